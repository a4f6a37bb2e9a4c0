"""How attacks unfold, and what responses do to them."""

import numpy as np
import pytest

from infragym.envs.iot import ATTACKERS, IoTEnv, IoTTask
from infragym.envs.iot.rules.state import BLOCK, MONITOR, RATE_LIMIT, SHUT_DOWN

BENIGN, SCAN, FOOTHOLD, BOTNET, FLOOD = range(5)
RELENTLESS = {"stage_steps": (1, 1, 1, 1000), "escalation": 1.0}


def in_stage(stage, action):
    return lambda stages: np.where(stages == stage, action, MONITOR)


@pytest.mark.parametrize(
    ("share", "attacker", "stages"),
    [
        (0.0, "noisy", range(5)),
        (0.3, "noisy", range(5)),
        (0.3, "persistent", range(5)),
        (0.1, "stealthy", [BENIGN, FOOTHOLD, FLOOD]),
        (0.98, "noisy", range(5)),
        (1.0, "noisy", range(5)),
    ],
)
def test_attack_probability_is_the_undefended_share(record, marked, share, attacker, stages):
    arguments = {"attack_probability": share, "attacker": attacker, "data": marked(stages)}
    run = record(lambda stages: MONITOR, 256, 1200, state_history_length=1, **arguments)
    tolerance = 0.1 * share * (1 - share)
    assert run.current_attack_active[200:].mean() == pytest.approx(share, abs=tolerance)
    assert set(np.unique(run.stage)) <= set(stages)
    assert not run.terminated.any()


def test_campaigns_last_and_escalate_in_order(record):
    run, task = record(lambda stages: MONITOR, 256, 400), IoTTask()
    for stage in range(SCAN, FLOOD + 1):
        after = run.next_stage[run.stage == stage]
        assert 1 / np.mean(after != stage) == pytest.approx(task.stage_steps[stage - 1], rel=0.12)
        assert set(after) <= {stage, stage + 1, BENIGN, SCAN}
    assert set(run.next_stage[run.stage == BENIGN]) == {BENIGN, SCAN}
    left_scan = run.next_stage[(run.stage == SCAN) & (run.next_stage != SCAN)]
    assert np.mean(left_scan == FOOTHOLD) == pytest.approx(task.escalation, abs=0.04)


def test_telemetry_shows_the_stage_unless_the_attacker_hides(record, marked):
    noisy = record(lambda stages: MONITOR, data=marked())
    np.testing.assert_array_equal(noisy.shown, noisy.stage)
    hidden = record(lambda stages: MONITOR, data=marked(), attacker="stealthy")
    scans = hidden.shown[hidden.stage == SCAN]
    assert set(scans) == {BENIGN, SCAN}
    assert scans.mean() == pytest.approx(ATTACKERS["stealthy"].visibility[0], abs=0.04)


def test_flows_are_drawn_by_their_weight(record, marked):
    telemetry = marked([0, 0, 0, 4], weights=[1, 6, 3, 1])
    telemetry.flows[:3, 0] = 0, 1, 2
    shown = record(lambda stages: MONITOR, data=telemetry, attack_probability=0).shown
    assert np.bincount(shown.ravel().astype(int)) / shown.size == pytest.approx(
        [0.1, 0.6, 0.3], abs=0.02
    )


def test_a_rate_limit_blunts_a_flood_but_not_a_foothold(record):
    free, limited = (record(lambda _, action=action: action) for action in (MONITOR, RATE_LIMIT))
    for stage, least, most in (FLOOD, 0.0, 0.35), (FOOTHOLD, 1.0, 1.0):
        ratio = (
            limited.attack_severity[limited.next_stage == stage].mean()
            / free.attack_severity[free.next_stage == stage].mean()
        )
        assert least - 0.05 <= ratio <= most + 0.05


@pytest.mark.parametrize(("evasion", "ended"), [(0.0, 0.9), (0.5, 0.45), (1.0, 0.0)])
def test_a_block_ends_a_scan_unless_it_is_evaded(record, evasion, ended):
    task = {"evasion": evasion, "stage_steps": (1000, 1, 1, 1)}
    run = record(lambda stages: BLOCK, 2000, 60, tasks=task, attack_probability=0.98)
    is_fresh = (run.stage[1:] == SCAN) & (run.stage[:-1] == BENIGN)
    assert np.mean(run.defence_reward[1:][is_fresh] > 0) == pytest.approx(1 - evasion, abs=0.03)
    assert np.mean(run.next_stage[1:][is_fresh] == BENIGN) == pytest.approx(ended, abs=0.05)
    was_evaded = (run.stage[:-1] == SCAN) & (run.defence_reward[:-1] < 0)
    assert np.mean(run.defence_reward[1:][was_evaded] > 0 if evasion else 0) < 0.01


def test_a_shutdown_clears_the_attack_and_costs_its_downtime():
    env = IoTEnv(attack_probability=1.0, tasks={"downtime": 3.5})
    assert env.reset(seed=0)[1]["attack_type"] == "reconnaissance"
    infos = [env.step(action)[4] for action in (SHUT_DOWN, MONITOR, MONITOR, MONITOR)]
    assert [info["impact_reward"] for info in infos] == [-1, -1, -1, -0.5]
    assert [info["current_attack_active"] for info in infos] == [False, False, False, True]
    assert (infos[-1]["downtime"], infos[-1]["missed_attacks"]) == (3.5, 0)


def test_only_a_severe_attack_that_meets_no_defence_terminates():
    env = IoTEnv(attack_probability=1.0, tasks=RELENTLESS, max_steps=30)
    env.reset(seed=0)
    severities, terminated = [], False
    while not terminated:
        severities.append(env.attack_severity)
        _, _, terminated, truncated, info = env.step(MONITOR)
    assert severities == pytest.approx([0.2, 0.4, 0.6, 0.8, 1.0])
    assert (info["attack_type"], info["network_lost"], info["missed_attacks"]) == ("ddos", True, 1)
    assert not truncated
    env.reset(seed=0)
    ends = [env.step(MONITOR if step < 4 else RATE_LIMIT)[2:4] for step in range(30)]
    assert ends == [(False, False)] * 29 + [(False, True)]


def test_an_attack_is_missed_if_it_ends_without_an_effective_response(record):
    ignored = record(lambda stages: MONITOR, tasks={"escalation": 0.0}, attack_probability=0.05)
    ends = ((ignored.stage != BENIGN) & (ignored.next_stage == BENIGN)).sum()
    assert ignored.missed_attacks[-1].sum() == pytest.approx(ends, abs=1)
    assert ends > 20
    np.testing.assert_array_equal(ignored.attack_steps[-1], (ignored.stage != BENIGN).sum(0))
    assert not record(in_stage(SCAN, SHUT_DOWN)).missed_attacks.any()


def test_a_replay_keeps_the_logs_order_whatever_the_defender_does(marked):
    stages = [0, 0, 3, 3, 0, 4, 1, 0]
    env = IoTEnv(data=marked(stages, is_log=True))
    shown, truncated = [env.reset(seed=0)[0]["current_state"][0]], False
    while not truncated:
        observation, _, _, truncated, info = env.step(SHUT_DOWN)
        shown.append(observation["current_state"][0])
        assert info["current_attack_active"] == bool(shown[-1])
    assert shown == stages


def test_a_network_lost_in_a_replay_forfeits_only_the_rest_of_the_log(marked):
    returns = []
    for max_steps in 19, 5000:
        env = IoTEnv(data=marked([FLOOD] * 20, is_log=True), max_steps=max_steps)
        env.reset(seed=0)
        *_, (_, reward, terminated, _, _) = [env.step(MONITOR) for _ in range(5)]
        assert terminated
        returns.append(reward)
    assert returns[0] == returns[1]


def test_a_long_replay_starts_where_the_seed_says(marked):
    telemetry = marked([0] * 6, is_log=True)
    telemetry.flows[:, 0] = range(6)
    env = IoTEnv(data=telemetry, max_steps=3)
    assert {env.reset(seed=seed)[0]["current_state"][0] for seed in range(30)} == {0, 1, 2}
