"""Trips take the fastest route of the moment."""

import pickle

import numpy as np
import pytest
from scipy.sparse.csgraph import dijkstra
from traffic_fidelity import sumo_trips

from infragym.core.errors import InputError
from infragym.envs.traffic import SumoEnvironment
from infragym.envs.traffic.roads import ARRIVAL, DEAD_END

from support.traffic import (
    STEADY,
    driving,
    final_info,
    lanes_driven,
    make,
    netconvert,
    netgenerate,
    play,
    random_trips,
    write_routes,
)

NODES = """<node id="a" x="0" y="0"/> <node id="b" x="200" y="0"/> <node id="c" x="500" y="0"/>
           <node id="d" x="700" y="0"/> <node id="top" x="350" y="150" type="traffic_light"/>
           <node id="side" x="350" y="300"/>"""
EDGES = """<edge id="in" from="a" to="b"/> <edge id="out" from="c" to="d"/>
           <edge id="direct" from="b" to="c" {}/> <edge id="side" from="side" to="top"/>
           <edge id="up" from="b" to="top"/> <edge id="down" from="top" to="c"/>"""
BREAKDOWN = """<vehicle id="broken" depart="0"><route edges="direct"/>
               <stop lane="direct_0" endPos="200" duration="400"/></vehicle>"""


def fork(folder, demand, options="", direct=""):
    """A short way and a long one, as the arguments of an environment."""
    netconvert(folder, NODES, EDGES.format(direct))
    write_routes(folder, STEADY + demand)
    config = folder / "fork.sumocfg"
    config.write_text(
        f"""<configuration><net-file value="plain.net.xml"/><route-files value="test.rou.xml"/>
            <end value="900"/>{options}</configuration>"""
    )
    return {"sumocfg": config, "fixed_ts": True}


def trips(*times, more=""):
    return "".join(f'<trip id="{t}" depart="{t}" from="in" to="out" {more}/>' for t in times)


def diverted(arguments):
    return {name for name, lanes in lanes_driven(make(**arguments)).items() if "up_0" in lanes}


def test_trips_avoid_a_jam_while_it_is_remembered_as_in_sumo(tmp_path):
    arguments = fork(tmp_path, BREAKDOWN + trips(1, 200, 300, 450, 700))
    files = {"net_file": tmp_path / "plain.net.xml", "route_file": tmp_path / "test.rou.xml"}
    records = sumo_trips(files | {"num_seconds": 900}, seed=1)
    in_sumo = {trip["id"] for trip in records if float(trip["routeLength"]) > 750}
    assert diverted(arguments) == in_sumo == {"200", "300", "450"}


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("", {"200"}),
        ('<device.rerouting.adaptation-interval value="0"/>', set()),
        ('<device.rerouting.probability value="1"/>', {"200", "routed"}),
    ],
)
def test_which_vehicles_are_routed(tmp_path, options, expected):
    routed = '<vehicle id="routed" depart="210"><route edges="in direct out"/></vehicle>'
    demand = BREAKDOWN + trips(1, 200) + routed + trips(220, more='via="direct"')
    assert diverted(fork(tmp_path, demand, options)) == expected


def test_a_trip_keeps_to_the_roads_that_its_class_may_use(tmp_path):
    demand = '<vType id="bus" vClass="bus"/>' + trips(0) + trips(5, more='type="bus"')
    assert diverted(fork(tmp_path, demand, direct='allow="bus"')) == {"0"}


def test_a_trip_without_a_route_is_an_error_or_else_charged_as_discarded(tmp_path):
    demand = trips(0) + '<trip id="back" depart="1" from="out" to="in"/>' + trips(2)
    with pytest.raises(InputError, match="'back': no route from edge 'out' to 'in'"):
        make(**fork(tmp_path, demand))
    info = final_info(make(**fork(tmp_path, demand, '<ignore-route-errors value="true"/>')))
    assert (info["due"], info["arrived"], info["discarded"]) == (3, 2, 1)
    assert info["delay"] == pytest.approx(899 / 3, abs=2)


def test_a_diverted_vehicle_knows_its_next_signal(tmp_path):
    arguments = fork(tmp_path, BREAKDOWN + trips(1, 200))
    env = SumoEnvironment(None, None, **arguments)
    env.reset(seed=0)
    for _ in range(41):
        env.step({})
    assert env.sumo.vehicle.getNextTLS("1") == ()
    assert [signal for signal, *_ in env.sumo.vehicle.getNextTLS("200")] == ["top"]


@pytest.fixture(scope="module")
def busy_grid(tmp_path_factory):
    options = "--grid --grid.number 4 --grid.length 120 -L 2 -j priority --tls.set B1,C2"
    net = netgenerate(tmp_path_factory.mktemp("grid"), options)
    return random_trips(net, seconds=900, period=1.0, seed=3, is_routed=False)


def ways_ahead(world, node):
    nodes = world.blueprint.roads["nodes"][0]
    way_lanes, ways = world.blueprint.roads["way_lanes"][0], world.blueprint.roads["ways"][0]
    way_of = np.repeat(range(len(ways)), ways["end_lane"] - ways["first_lane"])
    by_lane = dict(zip(way_lanes["lane"], way_of, strict=True))
    found = []
    while node != ARRIVAL:
        if nodes[node]["next"] == DEAD_END:
            node += nodes[node]["offset"]
        found += [by_lane[nodes[node]["lane"]]] if nodes[node]["lane"] in by_lane else []
        node = nodes[node]["next"]
    return found


def current_seconds(world):
    """From the end of each way to the end of each next one."""
    ways, turns = world.blueprint.roads["ways"][0], world.blueprint.roads["turns"][0]
    now = world.state["stretches"][0]["seconds"].ravel()
    after = ways[turns["way"]]
    inside = np.maximum(turns["seconds"], now[turns["stretch"]] + now[turns["second_stretch"]])
    seconds = np.zeros((len(ways), len(ways)))
    origins = np.repeat(range(len(ways)), ways["end_turn"] - ways["first_turn"])
    seconds[origins, turns["way"]] = inside + np.maximum(after["seconds"], now[after["stretch"]])
    return seconds


def test_each_route_is_the_fastest_when_the_vehicle_enters(busy_grid):
    env = make(**busy_grid, fixed_ts=True, delta_time=1)
    world, detours = env.unwrapped.world, 0
    for second, _ in enumerate(play(env)):
        cars = driving(world)
        is_new = (cars["entered_at"] == second) & (cars["entry_wait"] < 1) & (second % 10 != 9)
        for node, chunk in zip(cars["node"][is_new], cars["chunk"][is_new], strict=True):
            route, seconds = ways_ahead(world, node), current_seconds(world)
            best = dijkstra(seconds, indices=route[0])[route[-1]]
            assert seconds[route[:-1], route[1:]].sum() == pytest.approx(best, rel=2e-4)
            detours += chunk != 0
    assert detours > 10


def test_the_room_for_detours_is_used_again(busy_grid):
    env = make(**busy_grid, fixed_ts=True)
    world, diverted_ever, most_at_once = env.unwrapped.world, set(), 0
    for _ in play(env):
        cars = driving(world)
        diverted_ever |= set(cars["origin"][cars["chunk"] != 0])
        most_at_once = max(most_at_once, np.count_nonzero(cars["chunk"]))
    assert world.state["tally"]["used_chunks"].item() < 2 * most_at_once < len(diverted_ever)


def test_detours_survive_a_copy_and_a_reset(busy_grid):
    env = make(**busy_grid, fixed_ts=True)
    first, action = final_info(env)["delay"], env.action_space.sample()
    env.reset(seed=0)
    for _ in range(90):
        env.step(action)
    twin = pickle.loads(pickle.dumps(env))
    for _ in range(90):
        delays = [one.step(action)[-1]["delay"] for one in (env, twin)]
    assert delays == [first, first]
