"""`check traffic`: its judgement on made-up figures, and the command."""

import json
import sys

import pytest

from infragym.cli import main
from infragym.envs.traffic.backends import connecting
from infragym.envs.traffic.jobs.agreement import (
    Gap,
    better_of,
    describe_ranking,
    judge,
    measure_gaps,
)

from support.traffic import built_in, write_routes

NET = built_in("junction")["net_file"]


def test_a_gap_is_between_medians_and_its_chance_two_standard_errors():
    gap = Gap.between([108, 110, 112], [98, 100, 102])
    assert gap == pytest.approx((0.1, 2 * 1.2533 * (8 / 3) ** 0.5 / 100), rel=1e-3)
    assert Gap.between([0.0], [0.0]) == (0, 0)


@pytest.mark.parametrize(
    ("durations", "trust", "words"),
    [
        ([104, 104, 104], "close", "arrivals 2%)."),
        ([80, 104, 120], "close", "but the seeds differ by more"),
        ([93, 93, 93], "rough", "7.0% off SUMO in duration, against a limit of 5%."),
        ([90, 93, 96], "rough", "raise --episodes"),
        ([100, 112, 124], "unclear", "raise --episodes"),
        ([111, 112, 113], "poor", "--backend sumo: under fixed it is 12.0% off"),
    ],
)
def test_trust_follows_the_worst_gap_and_the_spread(durations, trust, words):
    sumo = {"duration": [100] * 3, "time_loss": [40] * 3, "arrived": [1000] * 3, "due": [1000] * 3}
    fast = {"duration": durations, "time_loss": [43] * 3, "arrived": [990] * 3, "due": [1000] * 3}
    judged = judge({"fixed": measure_gaps(fast, sumo), "rule": measure_gaps(sumo, sumo)})
    assert judged[0] == trust
    assert words in judged[1]


@pytest.mark.parametrize(("due", "size"), [([1000, 1050, 1100], 0.0), ([450, 500, 550], -0.5)])
def test_arrivals_are_compared_on_equal_demand_unless_vehicles_are_missing(due, size):
    def figures(due):
        arrived = [0.9 * vehicles for vehicles in due]
        return {"duration": [9] * 3, "time_loss": [9] * 3, "arrived": arrived, "due": due}

    gaps = measure_gaps(figures(due), figures([950, 1000, 1050]))
    assert gaps["arrived"].size == pytest.approx(size)


def test_a_controller_is_better_only_beyond_the_spread():
    assert better_of({"a": [30, 31, 32], "b": [20, 21, 22]}) == "b"
    assert better_of({"a": [20, 31, 42], "b": [20, 28, 42]}) is None
    assert describe_ranking("b", "b") == "Both find that b has less delay."
    assert describe_ranking("a", "b").startswith("They disagree")


def run_json(capsys, command):
    assert main([*command.split(), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_the_figures_are_those_of_eval_on_each_back_end(capsys):
    site = "traffic --duration 400 --episodes 1 --seed 3"
    checked = run_json(capsys, f"check {site}")
    for backend, score in checked["scores"]["approaching"].items():
        alone = run_json(
            capsys, f"eval {site} --policy approaching --backend {backend} --no-report"
        )
        assert (score["delay"], score["by_seed"]["arrived"]) == (alone["delay"], [alone["arrived"]])
    fast, sumo = (score["duration"] for score in checked["scores"]["fixed"].values())
    assert checked["gaps"]["fixed"]["duration"]["size"] == pytest.approx(fast / sumo - 1)
    assert checked["better"] == {"fast": "approaching", "sumo": "approaching"}


def test_a_gridlock_in_sumo_is_named(capsys, tmp_path):
    routes = write_routes(tmp_path, '<trip id="t" depart="0" from="northA-A1" to="A1-southA"/>')
    phases = "".join(
        f'<phase duration="999" state="{state}"/>' for state in ("G" + "r" * 15, "r" + "G" * 15)
    )
    plan = tmp_path / "plan.add.xml"
    logic = f'<tlLogic id="A1" type="static" programID="1">{phases}</tlLogic>'
    plan.write_text(f"<additional>{logic}</additional>")
    files = f"--net {NET} --routes {routes} --additional {plan}"
    assert main(f"check traffic {files} --duration 400 --episodes 1".split()) == 0
    text = capsys.readouterr().out
    assert "SUMO itself gridlocks under fixed in 1 of 1 episodes (the fast simulator in 1)" in text
    assert text.index("fixed, fast ") < text.index("fixed, SUMO") < text.index("approaching, fast")


def test_files_that_the_fast_back_end_refuses_get_a_verdict(capsys, tmp_path):
    trip = '<trip id="t" type="idm" depart="0" from="northA-A1" to="A1-southA"/>'
    routes = write_routes(tmp_path, f'<vType id="idm" carFollowModel="IDM"/>{trip}')
    checked = run_json(capsys, f"check traffic --net {NET} --routes {routes}")
    assert (checked["trust"], checked["scores"]) == ("refused", {})
    assert "IDM" in checked["verdict"]
    assert "--backend sumo" in checked["verdict"]


def test_a_missing_extra_gives_the_install_command(capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "libsumo", None)
    assert main(["check", "traffic"]) == 2
    assert 'infragym check needs the sumo extra: pip install ".[sumo]"' in capsys.readouterr().err


def test_a_missing_system_library_is_named(capsys, monkeypatch, tmp_path):
    (tmp_path / "libsumo.py").write_text("raise ImportError('libGL.so.1: cannot open')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "libsumo")
    assert not connecting.has_sumo()  # so `train traffic` ends without its check
    assert main(["check", "traffic"]) == 2
    assert "(libGL.so.1: cannot open). On Debian or Ubuntu: apt" in capsys.readouterr().err
