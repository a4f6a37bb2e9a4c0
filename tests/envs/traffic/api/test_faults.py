"""What goes wrong in sumo-rl, and must not here."""

import copy
import os
import subprocess
import sys
import warnings
from itertools import groupby
from pathlib import Path

import numpy as np
import pytest

from infragym.core.errors import InputError


def test_sumo_home_is_not_needed(backend):
    script = f"""
from infragym.envs.traffic import parallel_env
env = parallel_env(backend={backend!r})
env.reset()
env.step({{"A1": 0}})
print(env.env.sim_step)"""
    variables = {name: value for name, value in os.environ.items() if "SUMO" not in name}
    done = subprocess.run(
        [sys.executable, "-c", script], env=variables, capture_output=True, text=True, check=True
    )
    assert done.stdout == "5.0\n"


def test_two_environments_run_side_by_side(make, play):
    envs = make(), make()
    alone = [step[-1] for step in play(envs[0], seed=4)]
    for env in envs:
        env.reset(seed=4)
    random = np.random.default_rng(0)
    for expected in alone:
        action = {"A1": random.integers(4)}
        assert [env.step(action)[-1] for env in envs] == [expected, expected]


def test_encode_gives_the_phase_the_flag_and_tenths(make):
    env = make()
    assert env.encode(env.reset(seed=0)["A1"], "A1") == (0,) * (env.observation_space.shape[0] - 3)
    assert env.encode(np.float32([0, 0, 1, 0, 1, 0.09, 0.35, 1]), "A1") == (2, 1, 0, 3, 9)
    with pytest.raises(InputError, match="one-hot"):
        env.encode(np.zeros(9), "A1")


@pytest.mark.parametrize("sumo_seed", [5, "5"])
def test_reset_without_a_seed_moves_on_reproducibly(make, play, sumo_seed):
    def episodes(env, seed):
        infos = [play(env, one)[-1][-1] for one in (seed, None, None)]
        env.close()
        return infos

    first, second, third = by_reset = episodes(make(seconds=60), 5)
    assert first != second != third != first
    assert episodes(make(seconds=60, sumo_seed=sumo_seed), None) == by_reset


def test_close_saves_the_last_episode(make, play, tmp_path):
    env = make(seconds=20, out_csv_name=str(tmp_path / "run"))
    play(env), play(env), env.close()
    files = sorted(tmp_path.iterdir())
    assert [file.name for file in files] == [f"run_conn{env.label}_ep{n}.csv" for n in (1, 2)]
    assert [len(file.read_text().splitlines()) for file in files] == [5, 5]


def test_a_copy_keeps_its_own_csv_files(make, play, tmp_path):
    env = make(seconds=20, out_csv_name=str(tmp_path / "run"))
    for one in (copy.deepcopy(env), env):
        play(one), one.close()
    assert len(list(tmp_path.iterdir())) == 2


def test_a_wrong_action_raises_and_changes_nothing(make):
    env = make("corridor", min_green=0, yellow_time=0)
    env.reset(seed=0)
    for wrong in (-1, 4, 1.5, float("nan"), "1", [0, 1], None):
        with pytest.raises(InputError, match="'B1' must be a whole number from 0 to 3"):
            env.step({"A1": 1, "B1": wrong})
    with pytest.raises(InputError, match="'Z9'"):
        env.step({"A1": 1, "Z9": 0})
    with pytest.raises(InputError, match="dict by signal"):
        env.step(1)
    assert (env.sim_step, env.traffic_signals["A1"].green_phase) == (0, 0)
    env.step({"A1": np.array(1), "B1": np.array([2]), "C1": 1.0})
    assert [ts.green_phase for ts in env.traffic_signals.values()] == [1, 2, 1, 0]


def test_the_one_hot_follows_a_fixed_plan(make):
    env = make(seconds=90, fixed_ts=True, single_agent=True, delta_time=1)
    env.reset(seed=0)
    phases, ages = [], []
    for _ in range(90):
        phases.append(env.step(None)[0][:4].argmax())
        ages.append(env.traffic_signals["A1"].time_since_last_phase_change)
    runs = [(phase, len(list(run))) for phase, run in groupby(phases)]
    assert runs == [(0, 34), (1, 20), (2, 20), (3, 15), (0, 1)]
    assert ages[:56] == [*range(1, 35), *range(20), 0, 1]


def test_out_lanes_are_in_the_order_of_the_links(make):
    env = make()
    env.reset()
    lanes = [link[0][1] for link in env.sumo.trafficlight.getControlledLinks("A1")]
    assert env.traffic_signals["A1"].out_lanes == list(dict.fromkeys(lanes))


def test_max_green_alone_warns_once(make):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        make(), make(max_green=20, enforce_max_green=True)
        env = make(max_green=50)
        env.reset(), env.reset()
    assert [
        (one.filename.endswith("conftest.py"), "max_green" in str(one.message)) for one in caught
    ] == [(True, True)]


def test_enforce_max_green_moves_to_the_next_phase(make):
    env = make(single_agent=True, max_green=15, enforce_max_green=True)
    env.reset(seed=0)
    steps = [env.step(0) for _ in range(4)]
    assert [step[0][:4].argmax() for step in steps] == [0, 0, 0, 1]
    assert [step[-1]["action_ignored"] for step in steps] == [False, False, False, True]


@pytest.mark.parametrize(
    "arguments", [{"ts_ids": ["A1"]}, {"reward_fn": {"A1": "queue"}}, {"single_agent": True}]
)
def test_signals_that_nobody_controls_keep_their_program(make, arguments):
    def lights(env):
        env.reset(seed=0)
        shown = []
        for _ in range(18):
            env.step(0 if env.single_agent else {"A1": 0})
            shown.append(env.sumo.trafficlight.getRedYellowGreenState("B1"))
        env.close()
        return shown

    planned = lights(make("corridor", fixed_ts=True))
    assert len(set(planned)) > 4
    assert lights(make("corridor", **arguments)) == planned


def test_an_ignored_action_is_reported(make):
    env = make()
    env.reset(seed=0)
    steps = [env.step({"A1": action}) for action in (1, 0, 1, 2, 1)]
    assert [step[-1]["action_ignored"]["A1"] for step in steps] == [True, False, False, True, False]


def test_a_fixed_plan_reports_the_actions_that_it_ignores(make):
    env = make(fixed_ts=True)
    env.reset(seed=0)
    steps = [env.step(action) for action in ({"A1": 2}, {}, None, 0)]
    assert [step[-1]["action_ignored"]["A1"] for step in steps] == [True, False, False, False]


@pytest.mark.parametrize("name", ["=A1", "x;=A1"])
def test_a_signal_cannot_put_a_formula_into_the_csv_file(make, play, tmp_path, name):
    net = tmp_path / "renamed.net.xml"
    text = Path(make()._net).read_text().replace('tl="A1"', f'tl="{name}"')
    net.write_text(text.replace('Logic id="A1"', f'Logic id="{name}"'))
    env = make(seconds=5, net_file=net, out_csv_name=str(tmp_path / "run"))
    play(env), env.close()
    assert f",{name}_stopped,".replace("=", "'=") in next(tmp_path.glob("*.csv")).read_text()
