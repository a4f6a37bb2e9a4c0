"""The simulator beside real SUMO, and the decision problem beside sumo-rl."""

from contextlib import closing

import numpy as np
import pytest
from networks import generate
from scenarios import scenario_arguments
from traffic_fidelity import in_infragym, in_sumo, sumo_trips
from traffic_speed import make_peer

from support.traffic import (
    STEADY,
    built_in,
    final_info,
    make,
    netconvert,
    netgenerate,
    random_trips,
    write_routes,
)
from support.wizard import wizard_town

CROSSROADS = """
    <node id="c" x="0" y="0" type="traffic_light"/> <node id="w" x="-150" y="0"/>
    <node id="e" x="200" y="0"/> <node id="n" x="0" y="120"/> <node id="s" x="0" y="-90"/>"""
ROADS = "".join(
    f'<edge id="{a}{b}" from="{a}" to="{b}" speed="13.89"/>' for a, b in ("wc", "ce", "nc", "cs")
)


def assert_close(arguments, arrivals=0.02):
    ours, theirs = in_infragym(arguments, episodes=25), in_sumo(arguments)  # ours are cheap
    assert ours["duration"] == pytest.approx(theirs["duration"], rel=0.05)
    assert ours["time_loss"] == pytest.approx(theirs["time_loss"], rel=0.10)
    assert ours["arrived"] == pytest.approx(theirs["arrived"], rel=arrivals)


@pytest.mark.parametrize("name", ["2way", "cologne1", "ingolstadt1", "cologne8", "ingolstadt7"])
def test_fixed_plan_on_real_networks(shared_data, name):
    assert_close(scenario_arguments(shared_data / "traffic" / name))


@pytest.mark.parametrize("name", ["junction", "corridor"])
def test_fixed_plan_on_built_in_scenarios(name):
    # The demand is random, and a median of five Poisson counts varies by 1.2% on each side.
    assert_close(built_in(name), arrivals=0.05)


@pytest.mark.parametrize(
    "options",
    [
        "-L 2 -j traffic_light",
        "-j right_before_left --tls.set B1",
        "-L 2 -j priority --turn-lanes 1 --tls.set B1",
        "-j priority_stop --tls.set B1 --lefthand",
    ],
)
def test_fixed_plan_on_generated_grids(tmp_path, options):
    net = netgenerate(tmp_path, f"--grid --grid.number 3 --grid.length 150 {options}")
    assert_close(random_trips(net, seconds=1800, period=2.5, seed=7))


@pytest.mark.parametrize("seed", [32, 33, 34, 35, 44, 53, 54, 63])  # SUMO gridlocks on none
def test_fixed_plan_on_each_kind_of_generated_network(tmp_path, seed):
    assert_close(generate(tmp_path, seed, seconds=900)[1])


@pytest.fixture
def steady_crossroads(tmp_path):
    """With no randomness and no lane changes, both simulators must agree vehicle by vehicle."""
    flows = """<flow id="east" from="wc" to="ce" period="3.1"/>
               <flow id="south" from="nc" to="cs" period="9.1"/>"""
    return {
        "net_file": netconvert(tmp_path, CROSSROADS, ROADS),
        "route_file": write_routes(tmp_path, STEADY + flows),
        "num_seconds": 600,
    }


def test_measures_are_those_of_sumos_trip_records(steady_crossroads):
    trips = sumo_trips(steady_crossroads, seed=1)
    finished = [trip for trip in trips if float(trip["arrival"]) >= 0]
    info = final_info(make(**steady_crossroads, fixed_ts=True))

    def total(trip, *keys):
        return sum(float(trip[key]) for key in keys)

    assert info["backlog"] > 0
    assert (info["due"], info["arrived"]) == (len(trips), len(finished))
    expected = {
        "duration": np.mean([total(trip, "duration") for trip in finished]),
        "time_loss": np.mean([total(trip, "timeLoss") for trip in finished]),
        "delay": np.mean([total(trip, "timeLoss", "departDelay") for trip in trips]),
        "longest_wait": max(total(trip, "waitingTime", "departDelay") for trip in trips),
    }
    assert {key: info[key][0] for key in expected} == pytest.approx(expected, rel=1e-3)


@pytest.mark.parametrize(
    "options",
    [
        {"reward_fn": "diff-waiting-time"},
        {"reward_fn": "diff-waiting-time", "waiting_time_memory": 20},
        {"reward_fn": "diff-waiting-time", "waiting_time_memory": 45},
        {"reward_fn": "average-speed", "delta_time": 4, "yellow_time": 3, "min_green": 9},
        {"reward_fn": "queue"},
        {"reward_fn": "pressure"},
    ],
    ids=str,
)
def test_observations_and_rewards_are_sumo_rls(steady_crossroads, options):
    ours, peer = make(**steady_crossroads, **options), make_peer(steady_crossroads | options)
    try:
        assert np.array_equal(ours.reset(seed=0)[0][0], peer.reset(seed=0)["c"])
        actions = np.random.default_rng(0).integers(2, size=20).repeat(6)
        for action in actions:
            observation, reward, _, truncated, _ = ours.step([action])
            expected, expected_reward, done, _ = peer.step({"c": action})
            assert observation[0] == pytest.approx(expected["c"], abs=1e-6)
            assert reward[0] == pytest.approx(expected_reward["c"], abs=1e-3)
            assert truncated[0] == done["__all__"]
    finally:
        peer.close()


def test_the_observation_of_2way_has_21_numbers(shared_data):
    env = make(**scenario_arguments(shared_data / "traffic" / "2way"))
    assert env.single_observation_space.shape == (21,)


@pytest.mark.parametrize(
    ("name", "duration", "time_loss", "arrived"),
    [("ingolstadt21", 285.0, 140.3, 4011), ("bologna-acosta", 267.6, 148.9, 7464)],
)
def test_fixed_plan_on_large_networks(shared_data, name, duration, time_loss, arrived):
    """The figures are SUMO 1.28's, which takes a minute for each."""
    ours = in_infragym(scenario_arguments(shared_data / "traffic" / name))
    assert ours["duration"] == pytest.approx(duration, rel=0.10)
    assert ours["time_loss"] == pytest.approx(time_loss, rel=0.20)
    assert ours["arrived"] == pytest.approx(arrived, rel=0.04)


@pytest.mark.parametrize(
    "settings", [{}, {"leftHand": True, "publicTransport": True, "ptModes": {"bus": True}}], ids=str
)
def test_the_web_wizards_output_runs_until_it_is_served_as_in_sumo(tmp_path, settings):
    sumocfg = wizard_town(tmp_path, **settings)
    arguments = {"sumocfg": sumocfg, "fixed_ts": True, "delta_time": 60, "sumo_warnings": False}
    ours = final_info(make(**arguments))
    with closing(make(**arguments, backend="sumo")) as env:
        theirs = final_info(env)
    assert ours["arrived"] == ours["due"] == theirs["arrived"]
    assert ours["step"] == pytest.approx(theirs["step"], abs=120)
    assert ours["duration"] == pytest.approx(theirs["duration"], rel=0.10)
    assert ours["time_loss"] == pytest.approx(theirs["time_loss"], rel=0.20)


def test_the_sumo_back_end_counts_bicycles(steady_crossroads, tmp_path):
    bicycles = """<vType id="bike" vClass="bicycle"/> <trip id="car" depart="0" from="wc" to="ce"/>
                  <trip id="bike" type="bike" depart="1" from="nc" to="cs"/>"""
    write_routes(tmp_path, bicycles)
    trips = sumo_trips(steady_crossroads, seed=1)
    with closing(make(**steady_crossroads, fixed_ts=True, backend="sumo")) as env:
        info = final_info(env, seed=1)
    assert info["arrived"] == info["due"] == 2
    for ours, theirs in (("duration", "duration"), ("time_loss", "timeLoss")):
        assert info[ours] == pytest.approx(np.mean([float(t[theirs]) for t in trips]), abs=0.01)


def test_vehicles_that_sumos_scale_leaves_out_are_not_due(steady_crossroads, tmp_path):
    trips = (f'<trip id="{t}" depart="{t}" from="wc" to="ce"/>' for t in range(0, 400, 20))
    write_routes(tmp_path, "".join(trips))
    on_sumo = {"backend": "sumo", "additional_sumo_cmd": "--scale 0.5"}
    with closing(make(**steady_crossroads, fixed_ts=True, **on_sumo)) as env:
        info = final_info(env)
    assert (info["due"], info["discarded"]) == (10, 0)
