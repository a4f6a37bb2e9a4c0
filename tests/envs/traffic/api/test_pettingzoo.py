import pytest
from pettingzoo.test import api_test, parallel_api_test

from infragym.core.errors import InputError
from infragym.envs import traffic

# The interface forces these: signals have their files' names and their own sizes.
FORCED = pytest.mark.filterwarnings(
    "error",
    "ignore:We recommend agents to be named",
    "ignore:Agents have different (observation|action) space sizes",
    "ignore:Observations are different shapes",
)


@FORCED
def test_the_turn_taking_form_passes_pettingzoos_checks(make, capsys):
    api_test(make("corridor", 50, traffic.env), num_cycles=20)
    assert "Passed API test" in capsys.readouterr().out


@FORCED
def test_the_parallel_form_passes_pettingzoos_checks(make):
    env = make("corridor", 50, traffic.parallel_env)
    parallel_api_test(env, num_cycles=20)
    assert env.agents == []


def test_both_forms_give_what_the_environment_does(make):
    def action(step):
        return step // 2 % 3

    plain = make("corridor", 60)
    plain.reset(seed=1)
    expected = [plain.step(dict.fromkeys(plain.ts_ids, action(step)))[1] for step in range(12)]
    plain.close()

    parallel = make("corridor", 60, traffic.parallel_env)
    parallel.reset(seed=1)
    steps = [parallel.step(dict.fromkeys(parallel.agents, action(step))) for step in range(12)]
    assert [step[1] for step in steps] == expected
    assert {"system_mean_speed", "A1_stopped", "action_ignored"} < set(steps[-1][4]["A1"])
    assert "B1_stopped" not in steps[-1][4]["A1"]
    parallel.close()

    turns, rewards = make("corridor", 60, traffic.env), {}
    turns.reset(seed=1)
    for agent in turns.agent_iter():
        _, reward, _, truncated, _ = turns.last()
        rewards.setdefault(agent, []).append(reward)
        turns.step(None if truncated else action(len(rewards[agent]) - 1))
    assert rewards == {name: [0, *(step[name] for step in expected)] for name in plain.ts_ids}


def test_single_agent_is_refused(build):
    with pytest.raises(InputError, match="ts_ids"):
        build(maker=traffic.parallel_env, single_agent=True)
