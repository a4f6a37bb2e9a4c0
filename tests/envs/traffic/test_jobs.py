"""`train traffic` and `eval traffic`, from the command line."""

import json

import gymnasium as gym
import pytest

import infragym
from infragym.cli import main
from infragym.envs.traffic.baselines import BASELINES

from support.traffic import BUILT_IN


@pytest.fixture
def run_json(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(command):
        assert main([*command.split(), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_the_learned_policy_beats_every_baseline_and_runs_on_other_networks(run_json):
    trained = run_json("train traffic --steps 700000")
    delays = {name: score["delay"] for name, score in trained["scores"].items()}
    assert set(delays) == {"learned", *BASELINES}
    assert min(delays, key=delays.get) == "learned"
    assert trained["clearances"] == "yellow 4 s, all-red 2 s"
    assert run_json(f"eval traffic --policy {trained['out']}")["delay"] == delays["learned"]

    elsewhere = "eval traffic --scenario grid --duration 900 --policy"
    assert (
        run_json(f"{elsewhere} {trained['out']}")["delay"] < run_json(f"{elsewhere} fixed")["delay"]
    )

    policy = infragym.load_policy(trained["out"])
    env = gym.make(policy.world, **policy.environment)
    assert policy(env.reset(seed=0)[0]) == 0  # the first green is locked


def test_eval_reads_files_and_honours_the_period_and_the_yellow(run_json):
    folder = BUILT_IN / "corridor"
    period = "--begin 600 --duration 600 --policy approaching --episodes 3"
    by_config = run_json(f"eval traffic --sumocfg {folder}/corridor.sumocfg {period}")
    files = f"--net {folder}/corridor.net.xml --routes {folder}/corridor.rou.xml"
    by_files = run_json(f"eval traffic {files} {period}")
    keys = ("delay", "duration", "time_loss", "arrived", "due", "longest_wait", "throughput")
    assert [by_config[key] for key in keys] == [by_files[key] for key in keys]
    assert by_files["throughput"] == 6 * by_files["arrived"]

    hurried = run_json(f"eval traffic {files} {period} --yellow-time 2")
    assert hurried["clearances"] == "yellow 2 s, all-red 0 s"
    assert hurried["delay"] < by_files["delay"]


def train_briefly(run_json, tmp_path, config):
    (tmp_path / "brief.json").write_text(json.dumps(config))
    return run_json("train traffic --config brief.json --steps 2000 --duration 300 --episodes 2")


@pytest.mark.parametrize(
    "config",
    [
        {
            "tasks": {"ranges": {"demand_scale": [0.5, 1]}},
            "environment": {"task_obs": "parameters"},
        },
        {"observation_engine": "TaskObservationRule"},
        {"observation_engine": {"faults": {"dropout": 0.2}}},
    ],
)
def test_train_takes_tasks_and_engines(run_json, tmp_path, config):
    trained = train_briefly(run_json, tmp_path, config)
    again = run_json(
        f"eval traffic --config brief.json --duration 300 --episodes 2 --policy {trained['out']}"
    )
    assert again["delay"] == trained["scores"]["learned"]["delay"]


def test_train_leaves_out_a_fixed_plan_that_it_cannot_run(run_json, tmp_path):
    net = (BUILT_IN / "junction" / "junction.net.xml").read_text()
    (tmp_path / "actuated.net.xml").write_text(net.replace('type="static"', 'type="actuated"'))
    routes = str(BUILT_IN / "junction" / "junction.rou.xml")
    files = {"net_file": "actuated.net.xml", "route_file": routes}
    trained = train_briefly(run_json, tmp_path, {"environment": files, "tasks": {}})
    assert trained["scores"].keys() == {"learned", *BASELINES} - {"fixed"}
    assert "actuated" in trained["notes"][-1]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--net absent.net.xml --routes absent.rou.xml", "absent.net.xml"),
        ("--scenario motorway", "motorway"),
        ("--begin 90000 --duration 60", "no vehicle"),
        ("--yellow-time -1", "yellow"),
    ],
)
def test_bad_input_ends_with_one_line(capsys, options, cause):
    assert main(["eval", "traffic", "--policy", "fixed", *options.split()]) == 2
    output = capsys.readouterr()
    assert output.out == ""
    assert len(output.err.splitlines()) == 1
    assert cause in output.err.lower()
