"""Who is due, who gets in, what that is charged, and which scenarios cannot run."""

import numpy as np
import pytest

from infragym.core.errors import InputError

from support.traffic import (
    built_in,
    driving,
    final_info,
    make,
    netconvert,
    netgenerate,
    play,
    random_trips,
    write_routes,
)

ACROSS = 'from="northA-A1" to="A1-southA"'
EASTBOUND_GREEN = [0]


def junction(folder, elements, seconds=600):
    return built_in("junction", seconds) | {"route_file": write_routes(folder, elements)}


@pytest.mark.parametrize(
    ("rate", "variance"), [('probability="0.5"', 150), ('period="exp(0.5)"', 300)]
)
def test_random_flows_have_the_right_mean_and_spread(tmp_path, rate, variance):
    arguments = junction(tmp_path, f'<flow id="f" {ACROSS} end="600" {rate}/>')
    due = final_info(make(400, **arguments, delta_time=100))["due"]
    assert due.mean() == pytest.approx(300, abs=3)
    assert due.var() == pytest.approx(variance, rel=0.2)


def test_types_and_routes_are_drawn_by_their_shares(tmp_path):
    elements = """
        <vTypeDistribution id="t">
            <vType id="short" length="4" probability="3"/>
            <vType id="long" length="6" probability="1"/>
        </vTypeDistribution>
        <routeDistribution id="r">
            <route edges="northA-A1" probability="1"/> <route edges="southA-A1" probability="4"/>
        </routeDistribution>
        <vehicle id="v" type="t" route="r" depart="0"/>"""
    env = make(1000, **junction(tmp_path, elements, seconds=1))
    final_info(env)
    world = env.unwrapped.world
    cars = [driving(world, row) for row in range(1000)]
    assert np.mean([car["length"] == 4 for car in cars]) == pytest.approx(0.75, abs=0.04)
    lanes = [world.blueprint.lanes[car["lane"][0]] for car in cars]
    assert np.mean([lane.startswith("south") for lane in lanes]) == pytest.approx(0.8, abs=0.04)
    factors = np.concatenate([car["speed_factor"] for car in cars])
    assert (factors.mean(), factors.std()) == pytest.approx((1.0, 0.1), abs=0.01)


def test_a_starved_approach_shows_as_backlog_delay_and_gridlock(tmp_path):
    env = make(**junction(tmp_path, '<flow id="f" from="west1-A1" to="A1-northA" period="2"/>'))
    infos = list(play(env, act=EASTBOUND_GREEN))
    assert not infos[50]["gridlock"]
    last = infos[-1]
    assert (last["arrived"], last["due"], last["gridlock"]) == (0, 300, True)
    assert last["backlog"] > 200
    # Everybody has lost all the time since they fell due, but for the few seconds of driving in.
    assert 296 < last["delay"] < 301
    assert 570 < last["longest_wait"] < 600


def test_discarding_vehicles_never_improves_the_delay(tmp_path):
    arguments = junction(tmp_path, f'<flow id="f" {ACROSS} period="0.7"/>')
    kept = final_info(make(**arguments, fixed_ts=True))
    dropped = final_info(make(**arguments, fixed_ts=True, max_depart_delay=5))
    assert kept["discarded"] == 0
    assert dropped["discarded"] > 100
    assert dropped["delay"] >= 0.98 * kept["delay"]


def test_a_task_scales_and_tilts_the_demand(tmp_path):
    flows = f"""<flow id="y" {ACROSS} period="10"/>
                <flow id="x" from="west1-A1" to="A1-east1" period="20"/>"""
    tasks = [{}, {"demand_scale": 3}, {"imbalance": 1}, {"imbalance": -1}, {"demand_scale": 0}]
    info = final_info(make(5, **junction(tmp_path, flows), tasks=tasks))
    assert info["due"].tolist() == [90, 270, 60, 120, 0]


def test_a_lane_behind_a_closed_one_does_not_trap_a_driver(tmp_path):
    nodes = """<node id="a" x="0" y="0"/> <node id="b" x="200" y="0" type="traffic_light"/>
               <node id="left" x="200" y="100"/> <node id="on" x="400" y="0"/>
               <node id="side" x="200" y="-100"/>"""
    edges = """<edge id="in" from="a" to="b" numLanes="3"><lane index="1" allow="bus"/></edge>
               <edge id="left" from="b" to="left"/> <edge id="on" from="b" to="on" numLanes="2"/>
               <edge id="side" from="side" to="b"/>"""
    routes = write_routes(tmp_path, '<trip id="v" from="in" to="left" depart="0" departLane="0"/>')
    env = make(net_file=netconvert(tmp_path, nodes, edges), route_file=routes, fixed_ts=True)
    assert final_info(env)["arrived"] == 1


@pytest.mark.parametrize(
    ("element", "cause"),
    [
        (
            '<vehicle id="v" depart="0"><route edges="A1-east1 A1-west1"/></vehicle>',
            "test.rou.xml:2: 'v': no connection from edge 'A1-east1' to 'A1-west1'",
        ),
        ('<trip id="t" depart="0" from="A1-east1" to="A1-west1"/>', "'t': no route from edge"),
    ],
)
def test_an_impossible_route_is_refused(tmp_path, element, cause):
    with pytest.raises(InputError, match=cause):
        make(**junction(tmp_path, element))


def test_a_network_without_a_choice_of_phases_is_refused(tmp_path):
    net = netgenerate(tmp_path, "--grid --grid.number 2")
    with pytest.raises(InputError, match="no traffic signal has two green phases"):
        make(**random_trips(net, seconds=100, period=5, seed=0))


def test_a_seed_brings_the_same_vehicles_under_every_controller(tmp_path):
    flow = f'<flow id="f" {ACROSS} end="600" probability="0.3" departLane="random"/>'
    env = make(8, **junction(tmp_path, flow), tasks={"demand_scale": 1.3})
    starved, served = final_info(env, act=EASTBOUND_GREEN * 8), final_info(env)
    assert (starved["arrived"] < served["arrived"]).all()
    assert starved["due"].tolist() == served["due"].tolist()
    assert len(set(served["due"])) > 4
