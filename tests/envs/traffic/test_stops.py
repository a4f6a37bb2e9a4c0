"""Buses at their stops, and the traffic behind them."""

import numpy as np
import pytest
from traffic_fidelity import sumo_trips

from infragym.core.errors import NotModelledError

from support.traffic import (
    STEADY,
    driving,
    final_info,
    make,
    netconvert,
    play,
    write_additional,
    write_routes,
)

BUS = '<vType id="bus" vClass="bus" sigma="0" speedDev="0"/>'


def street(folder, demand, lanes=1):
    nodes = """<node id="a" x="0" y="0"/> <node id="b" x="400" y="0"/> <node id="c" x="800" y="0"/>
               <node id="d" x="900" y="0" type="traffic_light"/> <node id="e" x="999" y="0"/>
               <node id="side" x="900" y="100"/>"""
    edges = "".join(
        f'<edge id="{a}{b}" from="{a}" to="{b}" numLanes="{lanes}"/>'
        for a, b in ("ab", "bc", "cd", "de", ("side", "d"))
    )
    places = '<busStop id="market" lane="bc_0" startPos="100" endPos="130"/>'
    return {
        "net_file": netconvert(folder, nodes, edges),
        "route_file": write_routes(folder, STEADY + BUS + demand),
        "additional_file": write_additional(folder, places),
        "num_seconds": 400,
    }


def bus(stops, depart=0, more=""):
    return f"""<vehicle id="bus{depart}" type="bus" depart="{depart}" {more}>
               <route edges="ab bc"/>{stops}</vehicle>"""


MARKET = '<stop busStop="market" duration="40"/>'
CAR = '<trip id="car" depart="8" from="ab" to="bc" departLane="0"/>'


@pytest.mark.parametrize(
    ("demand", "lanes"),
    [
        pytest.param(bus(MARKET), 1, id="a duration"),
        pytest.param(bus('<stop busStop="market" until="150"/>', depart=20), 1, id="a timetable"),
        pytest.param(bus('<stop lane="ab_0" endPos="90" duration="9"/>' + MARKET), 1, id="two"),
        pytest.param(bus(MARKET) + bus(MARKET, depart=5), 1, id="two buses share it"),
        pytest.param(bus(MARKET) + CAR, 1, id="a car waits"),
        pytest.param(bus(MARKET) + CAR, 2, id="a car passes"),
        pytest.param(bus(MARKET, more='departLane="1"'), 2, id="from another lane"),
    ],
)
def test_trips_with_stops_take_as_long_as_in_sumo(tmp_path, demand, lanes):
    arguments = street(tmp_path, demand, lanes)
    trips, info = sumo_trips(arguments, seed=1), final_info(make(**arguments, fixed_ts=True))
    for ours, theirs in (("duration", "duration"), ("time_loss", "timeLoss")):
        assert info[ours] == pytest.approx(np.mean([float(t[theirs]) for t in trips]), abs=1.1)
    assert info["longest_wait"] == pytest.approx(
        max(float(trip["waitingTime"]) for trip in trips), abs=1.1
    )


def test_a_bus_stands_at_the_kerb_and_is_not_teleported_from_its_stop(tmp_path):
    arguments = street(tmp_path, bus(MARKET, more='departLane="1"'), lanes=2)
    env = make(**arguments, fixed_ts=True, time_to_teleport=10)
    world, stood = env.unwrapped.world, set()
    for info in play(env):
        cars = driving(world)
        if cars["leaves_at"].any():
            stood.add((world.blueprint.lanes[cars["lane"][0]], round(cars["position"][0])))
        assert info["teleported"] == 0
    assert stood == {("bc_0", 130)}


def test_a_stop_at_the_very_start_of_an_inner_lane(tmp_path):
    stop = '<stop lane="bc_1" startPos="0" endPos="0" friendlyPos="true" duration="30"/>'
    info = final_info(make(**street(tmp_path, bus(stop), lanes=2), fixed_ts=True))
    assert info["arrived"] == 1
    assert info["duration"] == pytest.approx(57 + 30 + 7, abs=3)


@pytest.mark.parametrize(
    "trip",
    [
        '<trip id="t" depart="0" from="bc" to="bc" departPos="100" arrivalPos="20"/>',
        f'<trip id="t" depart="0" from="ab" to="bc" arrivalPos="20">{MARKET}</trip>',
    ],
)
def test_a_trip_that_would_have_to_circle_back_is_refused(tmp_path, trip):
    with pytest.raises(NotModelledError, match="'t': a trip that must circle back"):
        make(**street(tmp_path, trip))


def test_nobody_yields_to_a_bus_that_will_stop_before_the_junction(tmp_path):
    """Each bus has a stop of its own, so one stop has the index of the link with priority."""
    nodes = """<node id="a" x="-99" y="0"/> <node id="b" x="0" y="0"/> <node id="n" x="0" y="60"/>
               <node id="c" x="200" y="0" type="traffic_light"/> <node id="d" x="299" y="0"/>
               <node id="s" x="200" y="99"/>"""
    edges = "".join(
        f'<edge id="{a}{b}" from="{a}" to="{b}" priority="{1 + (a != "n")}"/>'
        for a, b in ("ab", "bc", "cd", "nb", "sc")
    )
    demand = "".join(
        f"""<vehicle id="bus{index}" type="bus" depart="{60 * index}"><route edges="ab bc"/>
            <stop lane="ab_0" endPos="{90 - index / 10}" duration="30"/></vehicle>
            <trip id="car{index}" depart="{60 * index + 2}" from="nb" to="bc"/>"""
        for index in range(10)
    )
    net, routes = netconvert(tmp_path, nodes, edges), write_routes(tmp_path, STEADY + BUS + demand)
    info = final_info(make(net_file=net, route_file=routes, num_seconds=700, fixed_ts=True))
    assert (info["arrived"], info["longest_wait"]) == (20, 0)
