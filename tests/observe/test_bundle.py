import warnings

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box, Discrete
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

from infragym.core.errors import InputError
from infragym.observe import (
    Agent,
    Bundle,
    BundleAEC,
    CostlyLookEngine,
    ProcessObservationEngine,
    Train,
)

# The agents have names and see different fields, which come as a Dict, and nothing is drawn.
FORCED_WARNINGS = (
    "We recommend agents to be named",
    "Agents are recommended to have numbered",
    "Agents have different observation space",
    "Observation space for each agent probably",
    "Observation is not a NumPy array",
)


class Counting:
    """Both sides add to a total until it reaches 5. Each action costs 1."""

    @property
    def state_spaces(self):
        return {"total": Box(0, 9, (), np.int64)}

    def begin(self, state, given, rng):
        if "task_state" not in given:
            state["task_state"]["total"][...] = rng.integers(2)

    def act(self, side, action, state, rng):
        state["task_state"]["total"] += action
        return -1, state["task_state"]["total"] >= 5


def add_one(observation, state, rng):
    state["acted"] += 1
    return 1


def agent(policy=add_one, engine=None):
    return Agent(Discrete(3), policy, engine, {"acted": Box(0, 100, (), np.int64)})


def starting_at(total):
    return {"task_state": {"total": total}}


def test_each_side_observes_after_the_other_has_acted_and_sees_only_its_own_state():
    log = []

    def noting(observation, state, rng):
        log.append((list(observation)[-1], observation["task_state"]["total"]))
        return 2

    bundle = Bundle(Counting(), agent(noting), agent(noting))
    assert bundle.play(start=starting_at(0)) == -3
    assert log == [("user_state", 0), ("assistant_state", 2), ("user_state", 4)]
    with pytest.raises(ResetNeeded):
        bundle.step()


def test_every_look_before_an_action_is_paid_for_and_rounds_run_out():
    bundle = Bundle(Counting(), agent(engine=CostlyLookEngine(10, 1)), agent(), max_rounds=2)
    assert bundle.play(start=starting_at(0)) == -4 - 2 * 10
    assert (bundle.terminated, bundle.truncated) == (False, True)
    assert bundle.game_state["user_state"]["acted"] == 2


def test_pettingzoo_accepts_it():
    def make():
        return BundleAEC(Bundle(Counting(), agent(engine={"faults": {"noise": 1}}), agent()))

    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        api_test(make(), num_cycles=30)
        seed_test(make)
    assert [str(w.message) for w in caught if not str(w.message).startswith(FORCED_WARNINGS)] == []


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("side", ["user", "assistant"])
def test_gymnasium_accepts_either_side(side):
    check_env(Train(Bundle(Counting(), agent(), agent()), side), skip_render_check=True)


def test_the_side_without_a_policy_is_trained_on_the_chosen_fields():
    env = Train(Bundle(Counting(), agent(), agent(policy=None))).squeeze_output("total")
    assert env.reset(options={"start": starting_at(0)})[0] == {"task_state/total": [1]}
    assert env.step(2)[:3] == ({"task_state/total": [4]}, -3, False)
    assert list(env.observation_space) == ["task_state/total"]


def test_an_episode_that_ends_before_the_first_turn_still_pays():
    env = Train(Bundle(Counting(), agent(), agent(policy=None)))
    env.reset(options={"start": starting_at(4)})
    assert env.step(2)[1:3] == (-1, True)


def test_a_process_plays_to_the_end_and_costs_its_turns():
    engine = ProcessObservationEngine(
        Bundle(Counting(), agent(), agent()),
        start=lambda state: starting_at(state["task_state"]["x"]),
        findings={("task_state", "x"): lambda state, inner: inner["user_state"]["acted"]},
    )
    seen, reward = engine.observe_batch({"task_state": {"x": [0, 3]}})
    assert (seen["task_state"]["x"].tolist(), reward.tolist()) == ([3, 1], [-5, -2])


@pytest.mark.parametrize(
    ("misuse", "message"),
    [
        (lambda bundle: bundle.step(3), "from 0 to 2"),
        (lambda bundle: bundle.step(), "user has no policy"),
        (lambda bundle: bundle.reset(start={"task_state": {"sum": 0}}), "task_state/total"),
        (lambda bundle: bundle.reset(start=starting_at([1, 2])), "shape"),
        (lambda bundle: bundle.reset(start=starting_at(10)), "task_state/total must lie in"),
        (lambda bundle: bundle.reset(start=starting_at(np.nan)), "task_state/total must lie in"),
        (lambda bundle: bundle.observation("judge"), "one of user, assistant"),
        (lambda bundle: Bundle({}, agent()), "task needs state_spaces"),
        (lambda bundle: Bundle(Counting(), add_one), "user must be an Agent"),
        (
            lambda bundle: Bundle(Counting(), Agent(Discrete(3), state_spaces={"a": Discrete(2)})),
            "'a' must be a Box",
        ),
        (lambda bundle: Train(bundle, "assistant"), "user needs a policy"),
        (lambda bundle: Train(bundle, "judge"), "one of user, assistant"),
        (lambda bundle: Train(bundle).squeeze_output("assistant_state"), "user_state/acted"),
        (lambda bundle: ProcessObservationEngine(bundle, dict, {}), "needs a policy"),
    ],
)
def test_misuse_is_refused(misuse, message):
    bundle = Bundle(Counting(), agent(policy=None), agent())
    bundle.reset()
    with pytest.raises(InputError, match=message):
        misuse(bundle)


@pytest.mark.parametrize(
    ("engine", "sees"), [({"faults": {"noise": 0.1}}, False), ("oracle", True)]
)
def test_only_a_rule_reveals_the_state_of_the_other_agent(engine, sees):
    bundle = Bundle(Counting(), agent(), agent(engine=engine))
    bundle.reset()
    assert ("user_state" in bundle.observation("assistant")) == sees
