import json
import os

import pytest

from infragym.bench import timing
from infragym.cli import main


def test_functions_take_turns_with_equal_numbers_of_calls(monkeypatch):
    costs = []
    monkeypatch.setattr(timing.time, "perf_counter", lambda: sum(costs))
    works = [lambda: costs.append(0.01), lambda: costs.append(0.02)]
    assert timing.calls_per_second(works, seconds=1) == pytest.approx([100, 50])
    assert costs.count(0.01) == costs.count(0.02)
    assert 2 <= sum(costs) < 2.5


@pytest.mark.skipif(not hasattr(os, "sched_getaffinity"), reason="needs CPU affinity")
def test_one_core_is_given_back():
    cores = os.sched_getaffinity(0)
    with timing.one_core():
        assert len(os.sched_getaffinity(0)) == 1
    assert os.sched_getaffinity(0) == cores


def test_bench_reports_every_world_beside_the_yardstick(capsys):
    assert main(["bench", "--seconds", "0.001", "--json"]) == 0
    results = json.loads(capsys.readouterr().out)
    speeds = results.pop("steps_per_second")
    assert (
        speeds["CartPole-v1"].keys() == speeds["infragym/Bandit-v0"].keys() == {"1", "64", "4096"}
    )
    assert speeds["infragym/Traffic-v0"].keys() == {"1", "64"}
    assert results.keys() == {"noisy_observations_per_second", "traffic_layers_cost_percent"}
