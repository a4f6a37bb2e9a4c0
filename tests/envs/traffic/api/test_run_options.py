"""Teleports, discards, waiting memory and open ends: alike on both back ends, from any source."""

import json
from contextlib import closing

import gymnasium as gym
import pytest

from infragym.cli import main
from infragym.envs.traffic import SumoEnvironment, env, parallel_env
from infragym.envs.traffic.api.environment import LEFT_TO_THE_SCENARIO

from support.traffic import STEADY, built_in, final_info, write_routes

WORLD = "infragym/Traffic-v0"
RED_WAY = 'from="east1-A1" to="A1-southA"'  # a left turn, which the first green never serves
GREEN_WAY = 'from="east1-A1" to="A1-west1"'


@pytest.fixture
def site(tmp_path, backend):
    """The arguments for the junction with this demand, and these options in its configuration."""

    def write(demand, **options):
        files = {"net_file": built_in("junction")["net_file"]}
        files["route_files"] = write_routes(tmp_path, STEADY + demand)
        lines = [f'<{k.replace("_", "-")} value="{v}"/>' for k, v in (files | options).items()]
        (tmp_path / "site.sumocfg").write_text(f"<configuration>{''.join(lines)}</configuration>")
        return {"sumocfg": tmp_path / "site.sumocfg", "backend": backend, "sumo_warnings": False}

    return write


def hold_first_green(**arguments):
    with closing(gym.make_vec(WORLD, **arguments)) as batch:
        return {key: value[0].tolist() for key, value in final_info(batch, act=[0]).items()}


def test_a_teleported_vehicle_is_charged_to_the_end(site):
    trip = f'<trip id="t" depart="10" departLane="best" {RED_WAY}/>'
    stuck = hold_first_green(**site(trip, end=200))
    assert (stuck["teleported"], stuck["arrived"]) == (0, 0)
    lifted = hold_first_green(**site(trip, end=200, time_to_teleport=30))
    assert (lifted["teleported"], lifted["arrived"], lifted["due"]) == (1, 1, 1)
    assert stuck["delay"] < lifted["delay"] == pytest.approx(190, abs=3)
    assert hold_first_green(**site(trip, end=200), time_to_teleport=30) == lifted
    overridden = site(trip, end=200, time_to_teleport=30) | {"time_to_teleport": -1}
    assert hold_first_green(**overridden) == stuck


@pytest.mark.parametrize("backend", ["sumo"])
def test_a_vehicle_that_sumo_removes_is_charged_too(site):
    trip = f'<trip id="t" depart="10" departLane="best" {RED_WAY}/>'
    arguments = site(trip, end=200, time_to_teleport=30, **{"time_to_teleport.remove": "true"})
    removed = hold_first_green(**arguments)
    assert (removed["teleported"], removed["due"]) == (1, 1)
    assert removed["delay"] == pytest.approx(190, abs=1)


def test_a_discarded_vehicle_is_charged_to_the_end(site):
    # Each would start where the first stands at its red light.
    flow = f'<flow id="f" end="50" period="10" departLane="2" departPos="-1" {RED_WAY}/>'
    kept = hold_first_green(**site(flow, end=100))
    assert (kept["discarded"], kept["backlog"], kept["due"]) == (0, 4, 5)
    lost = hold_first_green(**site(flow, end=100, max_depart_delay=20))
    assert (lost["discarded"], lost["backlog"], lost["due"]) == (4, 0, 5)
    assert lost["delay"] == pytest.approx(kept["delay"]) == pytest.approx(80, abs=0.5)
    partly = hold_first_green(**site(flow, end=100, max_depart_delay=20), max_depart_delay=69)
    assert (partly["discarded"], partly["backlog"]) == (2, 2)


def test_waiting_is_remembered_for_so_long(site):
    trip = f'<trip id="t" depart="0" departLane="2" departPos="-1" {RED_WAY}/>'
    arguments = site(trip, end=100, waiting_time_memory=40)
    assert hold_first_green(**arguments)["A1_accumulated_waiting_time"] == 40
    info = hold_first_green(**arguments, waiting_time_memory=1000)
    assert info["A1_accumulated_waiting_time"] == 99


def test_every_interface_ends_when_the_demand_is_served(site):
    trips = "".join(f'<trip id="t{time}" depart="{time}" {GREEN_WAY}/>' for time in (0, 300))
    arguments = site(trips)
    info = hold_first_green(**arguments)
    assert (info["step"], info["arrived"]) == (340, 2)

    with closing(SumoEnvironment(**LEFT_TO_THE_SCENARIO | arguments)) as plain:
        for _ in range(2):
            plain.reset()
            assert [plain.step({})[2]["__all__"] for _ in range(68)] == [False] * 67 + [True]
        assert plain.sim_max_time == 3900
        plain.sim_max_time = 400
        plain.reset()
        assert [plain.step({})[2]["__all__"] for _ in range(80)] == [False] * 79 + [True]
    with closing(gym.make(WORLD, **arguments)) as single:
        single.reset()
        assert [single.step(0)[3] for _ in range(68)] == [False] * 67 + [True]
        with pytest.raises(gym.error.ResetNeeded):
            single.step(0)
    with closing(parallel_env(**arguments)) as parallel:
        parallel.reset()
        while parallel.agents:
            parallel.step({"A1": 0})
        assert parallel.env.sim_step == 340
    with closing(env(**arguments)) as turns:
        turns.reset()
        while not turns.truncations["A1"]:
            turns.step(0)
        assert turns.env.sim_step == 340


def test_eval_counts_throughput_over_the_time_that_serving_took(site, capsys, backend):
    sumocfg = site(f'<trip id="t" depart="0" {GREEN_WAY}/>')["sumocfg"]
    options = f"--sumocfg {sumocfg} --backend {backend} --policy approaching --episodes 1 --json"
    assert main(f"eval traffic {options} --no-report".split()) == 0
    score = json.loads(capsys.readouterr().out)
    assert score["throughput"] == pytest.approx(3600 / 40)
    assert "until the demand is served, for at most 3,600 s" in score["notes"][0]
