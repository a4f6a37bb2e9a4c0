"""The parts of the reward, and that neither prolonging an attack nor ending early pays."""

import copy
from itertools import product

import numpy as np
import pytest

from infragym.envs.iot import ATTACKERS, IoTEnv
from infragym.envs.iot.baselines import by_stage, trial_returns, tune_oracle
from infragym.envs.iot.rules.state import BLOCK, MONITOR, RATE_LIMIT, SHUT_DOWN

CLEARING = [(MONITOR, MONITOR)] + [(BLOCK, SHUT_DOWN)] * 4


@pytest.fixture(scope="module", params=ATTACKERS)
def anything(request, record):
    """Mostly idle, so that every action meets every stage."""
    rng = np.random.default_rng(0)
    return record(
        lambda stages: rng.choice(4, len(stages), p=[0.88, 0.08, 0.03, 0.01]),
        rows=128,
        attacker=request.param,
        attack_probability=0.8,
        predictor=True,
    )


def test_the_reward_is_the_scale_times_three_weighted_parts(record):
    def run(**config):
        return record(lambda stages: stages % 4, 8, 100, predictor=True, **config)

    plain = run()
    changed = run(reward_scale=3, prediction_weight=0.5, defence_weight=0.2, impact_weight=4)
    for part, factor in {"prediction": 10, "defence": 2, "impact": 4}.items():
        before, after = (getattr(one, f"{part}_reward") for one in (plain, changed))
        assert before.any()
        np.testing.assert_allclose(after, factor * before)
    parts = changed.prediction_reward + changed.defence_reward + changed.impact_reward
    np.testing.assert_allclose(changed.reward, 3 * parts)


def test_the_prediction_that_the_defender_saw_is_judged(anything):
    risk, warned = anything.prediction[..., 0], anything.prediction[..., 2] > 0
    attacked, reward = anything.stage > 0, anything.prediction_reward / 0.05
    for outcome, expected in [
        (attacked & warned, risk),
        (attacked & ~warned, -risk),
        (~attacked & warned, -1.0),
        (~attacked & ~warned, 1.0),
    ]:
        assert outcome.any()
        np.testing.assert_allclose((reward - expected)[outcome], 0, atol=1e-6)


def test_without_a_predictor_its_part_is_absent():
    env = IoTEnv(predictor=False)
    env.reset(seed=0)
    observation, reward, _, _, info = env.step(BLOCK)
    assert "prediction_reward" not in info
    assert not observation["attack_prediction"].any()
    assert reward == info["defence_reward"] + info["impact_reward"]


def test_defence_pays_for_what_works_and_charges_for_needless_harshness(anything):
    def rewards(stage, action):
        return set(anything.defence_reward[(anything.stage == stage) & (anything.action == action)])

    assert [rewards(0, action).pop() for action in range(4)] == pytest.approx(
        [0, -0.1 / 3, -0.2 / 3, -0.1]
    )
    assert rewards(2, MONITOR) == rewards(2, RATE_LIMIT) == {-0.1}
    assert rewards(4, RATE_LIMIT) == rewards(2, SHUT_DOWN) == {0.1}
    assert rewards(1, BLOCK) == {0.1, -0.1}


def test_every_step_under_attack_costs_whatever_the_defender_does(anything):
    attacked = anything.stage > 0
    met = set(zip(anything.stage[attacked], anything.action[attacked], strict=True))
    assert met == set(product(range(1, 5), range(4)))
    assert anything.reward[attacked].max() < 0


@pytest.mark.parametrize("attacker", ["noisy", "persistent"])
def test_keeping_attacks_alive_pays_only_without_the_impact(attacker):
    keeping = [[(MONITOR, MONITOR)] + [(MONITOR, MONITOR)] * 3 + [(RATE_LIMIT, RATE_LIMIT)]]
    keeping += [[(MONITOR, MONITOR)] + [(RATE_LIMIT, RATE_LIMIT)] * 4]
    tables = np.array([CLEARING, *keeping])
    arguments = {"attacker": attacker, "max_steps": 400}
    clearing, *others = trial_returns(by_stage, tables, 32, 0, arguments)
    assert clearing > max(*others, 0)
    # An attacker whom a rate limit always blunts is the most tempting to keep.
    tame = {"tasks": vars(ATTACKERS[attacker]) | {"rate_limit_effect": [1] * 4}, "max_steps": 400}
    clearing, _, farming = trial_returns(by_stage, tables, 32, 0, tame)
    assert clearing > farming
    clearing, _, farming = trial_returns(by_stage, tables, 32, 0, tame | {"impact_weight": 0})
    assert farming > clearing


def test_clearing_still_pays_when_the_next_attack_comes_at_once():
    tables = np.array([CLEARING, [(MONITOR, MONITOR)] + [(RATE_LIMIT, RATE_LIMIT)] * 4])
    arguments = {"attack_probability": 0.9, "max_steps": 200}
    clearing, keeping = trial_returns(by_stage, tables, 32, 0, arguments)
    assert clearing > keeping


def test_the_best_of_all_stage_rules_ends_attacks_at_once():
    assert tune_oracle({"max_steps": 100})[1].tolist() == [BLOCK, SHUT_DOWN]


def test_no_step_is_as_bad_as_a_step_of_a_lost_network(anything):
    assert anything.reward.min() > -2


@pytest.mark.parametrize("max_steps", [5, 6, 40])
def test_ending_early_is_worse_than_going_on_in_any_constant_way(max_steps):
    task = {"stage_steps": (1, 1, 1, 1000), "escalation": 1.0}
    env = IoTEnv(attack_probability=1.0, tasks=task, max_steps=max_steps)
    env.reset(seed=0)
    for _ in range(4):
        env.step(MONITOR)
    _, ending, terminated, _, _ = copy.deepcopy(env).step(MONITOR)
    assert terminated
    for action in RATE_LIMIT, SHUT_DOWN:
        twin = copy.deepcopy(env)
        assert sum(twin.step(action)[1] for _ in range(max_steps - 4)) > ending
