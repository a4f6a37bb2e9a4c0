"""Zippers, all-way stops, roundabouts and bans on changing lanes, loaded until they queue."""

import pytest
from traffic_fidelity import in_infragym, in_sumo

from support.traffic import lanes_driven, make, netconvert, write_routes

# A scenario needs a signal, so one stands apart.
SIGNAL_NODES = """<node id="x" x="0" y="900" type="traffic_light"/> <node id="x1" x="-99" y="900"/>
                  <node id="x2" x="0" y="999"/> <node id="x3" x="99" y="900"/>"""
SIGNAL_EDGES = """<edge id="x1" from="x1" to="x"/> <edge id="x2" from="x2" to="x"/>
                  <edge id="x3" from="x" to="x3"/>"""
ARMS = {"e": (1, 0), "n": (0, 1), "w": (-1, 0), "s": (0, -1)}


def scenario(folder, nodes, edges, flows, options=""):
    demand = "".join(
        f'<flow id="{a}-{b}" from="{a}" to="{b}" period="{period}" departLane="free"/>'
        for a, b, period in flows
    )
    return {
        "net_file": netconvert(folder, nodes + SIGNAL_NODES, edges + SIGNAL_EDGES, options),
        "route_file": write_routes(folder, demand),
        "num_seconds": 900,
    }


def arms(lanes, inner_end):
    nodes = "".join(f'<node id="{n}" x="{250 * x}" y="{250 * y}"/>' for n, (x, y) in ARMS.items())
    edges = "".join(
        f"""<edge id="from_{n}" from="{n}" to="{inner_end(n)}" numLanes="{lanes}"/>
            <edge id="to_{n}" from="{inner_end(n)}" to="{n}" numLanes="{lanes}"/>"""
        for n in ARMS
    )
    return nodes, edges


def every_turn(period):
    pairs = [(a, b) for a in ARMS for b in ARMS if a != b]
    return [(f"from_{a}", f"to_{b}", period + 0.37 * i) for i, (a, b) in enumerate(pairs)]


def zipper(folder, period, joins_roads):
    nodes = """<node id="a" x="0" y="0"/> <node id="z" x="400" y="0" type="zipper"/>
               <node id="b" x="600" y="0"/> <node id="r" x="100" y="-90"/>"""
    edges = f"""<edge id="in" from="a" to="z" numLanes="{2 - joins_roads}"/>
                <edge id="out" from="z" to="b"/>"""
    if joins_roads:
        flows = [("in", "out", 2 * period), ("ramp", "out", 2.1 * period)]
        return scenario(folder, nodes, edges + '<edge id="ramp" from="r" to="z"/>', flows)
    return scenario(folder, nodes, edges, [("in", "out", period)])


def zipper_after_a_junction(folder, period, metres):
    nodes = f"""<node id="a" x="0" y="0"/> <node id="p" x="{400 - metres}" y="0"/>
                <node id="z" x="400" y="0" type="zipper"/> <node id="b" x="600" y="0"/>"""
    edges = """<edge id="in" from="a" to="p" numLanes="2"/> <edge id="out" from="z" to="b"/>
               <edge id="last" from="p" to="z" numLanes="2"/>"""
    return scenario(folder, nodes, edges, [("in", "out", period)])


def crossing(folder, period, lanes, kind):
    nodes, edges = arms(lanes, lambda _: "c")
    nodes += f'<node id="c" x="0" y="0" type="{kind}"/>'
    return scenario(folder, nodes, edges, every_turn(period))


def all_way_stop(folder, period, lanes):
    return crossing(folder, period, lanes, "allway_stop")


def right_before_left(folder, period, lanes):
    return crossing(folder, period, lanes, "right_before_left")


def roundabout(folder, period, lanes):
    nodes, edges = arms(lanes, lambda arm: f"ring_{arm}")
    for (name, (x, y)), after in zip(ARMS.items(), "nwse", strict=True):
        nodes += f'<node id="ring_{name}" x="{35 * x}" y="{35 * y}"/>'
        edges += f'<edge id="r{name}" from="ring_{name}" to="ring_{after}" numLanes="{lanes}"/>'
    return scenario(folder, nodes, edges + '<roundabout edges="re rn rw rs"/>', every_turn(period))


# Light loads, and those beyond capacity. In between, seeds alone differ by a third.
CASES = [
    (zipper, 2.2, False),
    (zipper, 1.2, False),
    (zipper, 1.2, True),
    (zipper_after_a_junction, 1.2, 15),
    (all_way_stop, 40, 1),
    (all_way_stop, 10, 1),
    (roundabout, 28, 1),
    (roundabout, 12, 1),
    (roundabout, 12, 2),
    (roundabout, 8, 2),
]


@pytest.mark.parametrize(("build", "period", "variant"), CASES)
def test_trips_take_as_long_as_in_sumo(tmp_path, build, period, variant):
    arguments = build(tmp_path, period, variant)
    ours, theirs = in_infragym(arguments), in_sumo(arguments)
    assert ours["arrived"] == pytest.approx(theirs["arrived"], rel=0.05)
    assert ours["duration"] == pytest.approx(theirs["duration"], rel=0.10)


def test_drivers_who_yield_in_a_circle_get_about_as_many_through_as_in_sumo(tmp_path):
    arguments = right_before_left(tmp_path, period=10, lanes=1)
    assert in_infragym(arguments)["arrived"] == pytest.approx(
        in_sumo(arguments)["arrived"], rel=0.1
    )


@pytest.mark.parametrize("lefthand", ["", "--lefthand"])
@pytest.mark.parametrize(("banned", "lanes"), [(False, {"in_0", "in_1"}), (True, {"in_0"})])
def test_nobody_overtakes_across_a_solid_line(tmp_path, lefthand, banned, lanes):
    ban = f'<lane index="0" change{"Right" if lefthand else "Left"}="bus"/>' * banned
    nodes = '<node id="a" x="0" y="0"/> <node id="b" x="900" y="0"/>'
    edges = f'<edge id="in" from="a" to="b" numLanes="2">{ban}</edge>'
    arguments = scenario(tmp_path, nodes, edges, [], lefthand)
    write_routes(
        tmp_path,
        """<vType id="slow" maxSpeed="4"/>
           <trip id="slow" type="slow" depart="0" from="in" to="in" departLane="0"/>
           <trip id="car" depart="10" from="in" to="in" departLane="0"/>""",
    )
    assert lanes_driven(make(**arguments))["car"] == lanes
