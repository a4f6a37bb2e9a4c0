"""What only the SUMO back end does."""

import copy
import json
import os
import shutil
import subprocess
import sys
import xml.etree.ElementTree as ET
from contextlib import closing
from pathlib import Path

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode

from infragym.cli import main
from infragym.core.errors import InputError, NotModelledError

pytest.importorskip("libsumo", exc_type=ImportError)

import libsumo
import traci

from support.traffic import SUMO_HOME, built_in, write_routes


def test_the_module_traci_follows_the_environment_that_stepped_last(build):
    before = traci.simulation
    envs = build(backend="sumo"), build(backend="sumo", begin_time=500)
    for env in envs:
        env.reset(seed=0)
    for env in envs * 2:
        env.step({})
        assert traci.simulation.getTime() == env.sim_step
    assert [env.sumo is libsumo for env in envs] == [True, False]
    for env in envs:
        env.close()
    assert traci.simulation is before


def test_sumos_own_options_take_effect(build, play):
    cars = []
    for options in (None, "--scale 3 --step-length 0.5"):
        env = build(seconds=30, backend="sumo", additional_sumo_cmd=options)
        assert [step[-1]["step"] for step in play(env)] == [5, 10, 15, 20, 25, 30]
        cars.append(env.sumo.vehicle.getIDCount())
        env.close()
    assert cars[1] > 1.5 * cars[0]


def test_a_running_sumo_cannot_be_copied(build):
    env = build(backend="sumo")
    env.reset()
    with pytest.raises(NotModelledError, match="mid-episode"):
        copy.deepcopy(env)


def test_sumos_errors_name_their_cause_and_leave_libsumo_free(build, play, tmp_path):
    trips = "".join(
        f'<trip id="t{time}" depart="{time}" from="{edge}" to="A1-southA"/>'
        for time, edge in ((0, "northA-A1"), (250, "northA-A1"), (500, "nowhere"))
    )
    env = build(seconds=600, backend="sumo", route_file=write_routes(tmp_path, trips))
    with pytest.raises(InputError, match=r"SUMO stopped: .*nowhere"):
        play(env)
    env.close()
    with pytest.raises(InputError, match="SUMO could not start"):
        build(backend="sumo", additional_sumo_cmd="--no-such-option")
    env = build(backend="sumo")
    env.reset()
    assert env.sumo is libsumo


@pytest.mark.parametrize("options", [None, "--no-step-log", "--scale 2"])
def test_outputs_that_a_configuration_names_are_not_overwritten(build, play, tmp_path, options):
    files = built_in("junction")
    (tmp_path / "site.sumocfg").write_text(f"""<configuration>
        <net-file value="{files["net_file"]}"/> <route-files value="{files["route_file"]}"/>
        <summary-output value="summary.xml"/> <tripinfo-output value="{tmp_path}/trips.xml"/>
        <additional-files value="site.add.xml"/> <log value="sumo.log"/></configuration>""")
    (tmp_path / "site.add.xml").write_text(
        '<additional><edgeData id="d" file="edges.xml"/></additional>'
    )
    outputs = [tmp_path / name for name in ("summary.xml", "trips.xml", "edges.xml", "sumo.log")]
    for path in outputs:
        path.write_text("last week's")
    site = {"sumocfg": tmp_path / "site.sumocfg", "net_file": None, "route_file": None}
    env = build(seconds=20, backend="sumo", additional_sumo_cmd=options, **site)
    play(env), env.close()
    assert [path.read_text() for path in outputs] == ["last week's"] * 4
    assert len(list(tmp_path.iterdir())) == 6


def test_an_output_that_the_caller_asks_for_is_written_by_episodes_only(build, play, tmp_path):
    path = tmp_path / "summary.xml"
    site = {"scenario": "junction", "net_file": None, "route_file": None}
    env = build(seconds=20, backend="sumo", additional_sumo_cmd=f"--summary-output {path}", **site)
    assert not path.exists()
    play(env), env.close()
    assert len(ET.parse(path).findall("step")) == 20


@pytest.mark.parametrize("mode", list(AutoresetMode))
@pytest.mark.parametrize("rows", [1, 2])
def test_vector_environments_run_episode_after_episode(mode, rows):
    arguments = {"backend": "sumo", "num_seconds": 30, "sumo_warnings": False}
    actions = np.zeros(rows, int)
    with closing(gym.make("infragym/Traffic-v0", **arguments)) as single:
        single.reset(seed=7 + rows - 1)
        expected = [single.step(0)[0] for _ in range(5)]
    arguments |= {"autoreset_mode": mode, "start_method": "spawn"}
    with closing(gym.make_vec("infragym/Traffic-v0", rows, **arguments)) as env:
        for _ in range(2):
            env.reset(seed=7)
            steps = [env.step(actions) for _ in range(6)]
            assert [step[3].tolist() for step in steps] == [[False] * rows] * 5 + [[True] * rows]
            np.testing.assert_array_equal([step[0][-1] for step in steps[:5]], expected)
        if mode == AutoresetMode.DISABLED:
            env.reset(options={"reset_mask": np.ones(rows, bool)})
        clock = 0 if mode == AutoresetMode.NEXT_STEP else 5
        assert env.step(actions)[-1]["step"].tolist() == [clock] * rows


def run_json(capsys, command):
    assert main([*command.split(), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_eval_keeps_trip_records_that_agree_with_its_figures(capsys, tmp_path):
    flow = '<flow id="f" from="northA-A1" to="A1-southA" end="200" period="1"/>'
    files = f"--net {built_in('junction')['net_file']} --routes {write_routes(tmp_path, flow)}"
    options = f"--duration 200 --policy fixed --episodes 1 --seed 4 --tripinfo {tmp_path}/trips"
    score = run_json(capsys, f"eval traffic {files} {options} --backend sumo --no-report")
    trips = [one.attrib for one in ET.parse(tmp_path / "trips/tripinfo-seed-4.xml").getroot()]
    arrived = [trip for trip in trips if float(trip["arrival"]) >= 0]
    undeparted = [trip for trip in trips if float(trip["depart"]) < 0]
    assert 0 < len(arrived) < len(trips) - len(undeparted) < len(trips)
    assert (score["arrived"], score["due"]) == (len(arrived), len(trips))
    delays = [float(trip["timeLoss"]) + float(trip["departDelay"]) for trip in trips]
    assert score["delay"] == pytest.approx(np.mean(delays), abs=0.02)
    assert score["duration"] == pytest.approx(np.mean([float(t["duration"]) for t in arrived]))


def test_train_ends_with_a_check_in_sumo_where_the_policy_does_as_well(capsys, tmp_path):
    site = "traffic --duration 600 --episodes 2"
    trained = run_json(capsys, f"train {site} --steps 200000 --out {tmp_path}/run")
    checked = trained["checks"]["SUMO"]
    assert len(checked) == 2  # with the best baseline
    delay = trained["scores"]["learned"]["delay"]
    assert checked["learned"]["delay"] == pytest.approx(delay, rel=0.25)
    again = run_json(capsys, f"eval {site} --policy {tmp_path}/run --backend sumo --no-report")
    assert again["delay"] == checked["learned"]["delay"]


def test_a_policy_meets_one_baseline_in_sumo_which_leaves_its_trip_records_alone(capsys, tmp_path):
    options = f"--duration 200 --episodes 1 --tripinfo {tmp_path}/trips --out {tmp_path}/report"
    score = run_json(capsys, f"eval traffic --policy pretrained --backend sumo {options}")
    assert list(score["baselines"]) == ["approaching"]
    (records,) = (tmp_path / "trips").iterdir()
    trips = [one.attrib for one in ET.parse(records).getroot()]
    delay = np.mean([float(trip["timeLoss"]) + float(trip["departDelay"]) for trip in trips])
    assert score["delay"] == pytest.approx(delay, abs=0.02)
    assert score["baselines"]["approaching"]["delay"] != pytest.approx(delay, abs=0.02)


def test_the_window_is_rendered_on_a_virtual_display(build):
    pytest.importorskip("pyvirtualdisplay")
    gui = subprocess.run([SUMO_HOME / "bin/sumo-gui", "-V"], capture_output=True, check=False)
    if gui.returncode or not shutil.which("Xvfb"):
        pytest.skip("needs Xvfb and the libraries of sumo-gui")
    env = build(backend="sumo", render_mode="rgb_array", virtual_display=(640, 480))
    env.reset(seed=0)
    first = env.render()
    for _ in range(3):
        env.step({})
    frames = (env.render() for _ in range(200))  # the window is repainted in its own time
    frame = next((one for one in frames if not np.array_equal(one, first)), first)
    assert (frame.shape, frame.dtype) == ((480, 640, 3), np.uint8)
    assert len(np.unique(frame)) > 10
    assert not np.array_equal(frame, first)


def test_without_xvfb_the_error_says_what_to_install(build, monkeypatch):
    env = build(backend="sumo", render_mode="rgb_array")
    monkeypatch.setenv("PATH", "")
    with pytest.raises(InputError, match="needs the program Xvfb"):
        env.reset(seed=0)


def test_an_actuated_program_is_followed(build, tmp_path):
    text = Path(built_in("junction")["net_file"]).read_text().replace('"static"', '"actuated"')
    net = tmp_path / "actuated.net.xml"
    net.write_text(text.replace('duration="29"', 'duration="29" minDur="5" maxDur="40"'))
    env = build(net_file=net, backend="sumo", fixed_ts=True, single_agent=True, delta_time=1)
    env.reset(seed=0)
    seen = {
        (env.step(None)[0][:4].argmax(), env.sumo.trafficlight.getPhase("A1")) for _ in range(100)
    }
    assert seen == {(phase // 3, phase) for phase in range(12)}


def test_a_script_that_never_closes_exits_cleanly_and_keeps_its_csv_file(tmp_path):
    script = """
import gymnasium, infragym
env = gymnasium.make("infragym/Traffic-v0", backend="sumo", out_csv_name="run")
env.reset(seed=0)
env.step(0)
"""
    variables = os.environ | {"TMPDIR": str(tmp_path)}
    ran = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, env=variables, capture_output=True, check=True
    )
    assert b"Traceback" not in ran.stderr
    assert [file.name for file in tmp_path.iterdir()] == ["run_conn0_ep1.csv"]


def test_the_global_module_works_when_it_is_told_to_be_libsumo():
    script = """
import gymnasium, infragym
env = gymnasium.make("infragym/Traffic-v0", backend="sumo")
env.reset(seed=0)
env.step(0)
import traci
print(traci.simulation.getTime())
env.close()
"""
    variables = os.environ | {"LIBSUMO_AS_TRACI": "quiet"}
    ran = subprocess.run(
        [sys.executable, "-c", script], env=variables, stdout=subprocess.PIPE, check=True
    )
    assert float(ran.stdout) == 5
