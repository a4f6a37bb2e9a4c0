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
        quick = ["--no-report"] * command.startswith("eval")
        assert main([*command.split(), *quick, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_the_learned_policy_beats_every_baseline_and_runs_on_other_networks(run_json):
    trained = run_json("train traffic --steps 100000")
    delays = {name: score["delay"] for name, score in trained["scores"].items()}
    assert set(delays) == {"learned", *BASELINES}
    assert min(delays, key=delays.get) == "learned"
    assert [one["kept"] for one in trained["checkpoints"]].count(True) == 1
    assert trained["checkpoints"][0]["steps"] == 0  # the pretrained policy
    assert trained["sensors"] == "connected"
    assert trained["clearances"] == "yellow 4 s, all-red 2 s"
    assert run_json(f"eval traffic --policy {trained['out']}")["delay"] == delays["learned"]

    elsewhere = "eval traffic --scenario grid --duration 900 --policy"
    assert (
        run_json(f"{elsewhere} {trained['out']}")["delay"] < run_json(f"{elsewhere} fixed")["delay"]
    )

    policy = infragym.load_policy(trained["out"])
    env = gym.make(policy.world, **policy.environment)
    assert policy(env.reset(seed=0)[0]) == 0  # the first green is locked


@pytest.mark.parametrize(
    ("policy", "sensors"), [("pretrained", "connected"), ("pretrained-roadside", "roadside")]
)
def test_a_pretrained_policy_beats_the_best_rule_on_a_town_that_it_never_saw(
    run_json, policy, sensors
):
    site = "eval traffic --scenario grid --duration 1200 --policy"
    ours, rule = run_json(f"{site} {policy}"), run_json(f"{site} approaching")
    assert ours["delay"] < rule["delay"]
    assert (ours["sensors"], rule["sensors"]) == (sensors, None)


def test_a_named_algorithm_starts_afresh_and_train_says_that_no_checkpoint_wins(run_json):
    options = "--algorithm ppo --sensors roadside --steps 200 --duration 300 --episodes 2"
    trained = run_json(f"train traffic {options}")
    assert trained["notes"][-1].startswith("No checkpoint beats")
    assert infragym.load_policy(trained["out"]).environment["observation"] == "roadside"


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


def test_the_options_of_the_signals_take_effect_and_are_saved(run_json):
    site = "traffic --scenario corridor --duration 300 --episodes 1"
    usual = run_json(f"eval {site} --policy approaching")
    assert (usual["signals"], usual["greens"]) == ("all", "5 s or more")
    for option in ("--signals A1", "--min-green 30", "--max-green 8"):
        assert run_json(f"eval {site} --policy approaching {option}")["delay"] > usual["delay"]

    trained = run_json(f"train {site} --steps 2000 --signals B1,A1 --min-green 7 --max-green 40")
    assert run_json(f"eval {site} --policy {trained['out']}")["notes"][-2:] == [
        "The policy was trained with other greens: 7 to 40 s.",
        "The policy was trained with other signals: B1, A1.",
    ]


def test_additional_files_are_read(run_json, tmp_path):
    shift = '<additional><tlLogic id="A1" programID="0" offset="20"/></additional>'
    (tmp_path / "shift.add.xml").write_text(shift)
    fixed = "eval traffic --duration 300 --episodes 1 --policy fixed"
    assert run_json(f"{fixed} --additional shift.add.xml")["delay"] != run_json(fixed)["delay"]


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
        {"tasks": [{"demand_scale": 0.5}, {"demand_scale": 1}]},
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
    (tmp_path / "other.net.xml").write_text(net.replace('type="static"', 'type="delay_based"'))
    routes = str(BUILT_IN / "junction" / "junction.rou.xml")
    files = {"net_file": "other.net.xml", "route_file": routes}
    trained = train_briefly(run_json, tmp_path, {"environment": files, "tasks": {}})
    assert trained["scores"].keys() == {"learned", *BASELINES} - {"fixed", "actuated"}
    assert "delay_based" in trained["notes"][-1]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--net absent.net.xml --routes absent.rou.xml", "absent.net.xml"),
        ("--scenario motorway", "motorway"),
        ("--begin 90000 --duration 60", "no vehicle"),
        ("--yellow-time -1", "yellow"),
        ("--signals A1,", "--signals"),
        ("--signals Z9", "'z9' is no signal"),
        ("--min-green 9 --max-green 8", "below min_green"),
    ],
)
def test_bad_input_ends_with_one_line(capsys, options, cause):
    assert main(["eval", "traffic", "--policy", "fixed", *options.split()]) == 2
    output = capsys.readouterr()
    assert output.out == ""
    assert len(output.err.splitlines()) == 1
    assert cause in output.err.lower()
