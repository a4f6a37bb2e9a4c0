from dataclasses import astuple

import pytest

from infragym.core.errors import InputError, NotModelledError
from infragym.envs.traffic.files import read_scenario
from infragym.envs.traffic.files.model import Stop

PLACES = (
    '<busStop id="west" lane="west1-A1_0" startPos="100" endPos="130"/>'
    '<trainStop id="east" lane="A1-east1_1" startPos="-50" endPos="999" friendlyPos="true"/>'
    '<containerStop id="west" lane="west1-A1_1"/>'
)
LOOP = 'edges="A1-B1 B1-B2 B2-A2 A2-A1"'


def vehicle(*stops, attributes='route="r"', tag="vehicle"):
    written = "".join(f"<stop {stop}/>" for stop in stops)
    return f'<{tag} id="v" depart="10" {attributes}>{written}</{tag}>'


def route_of(scenario):
    (route,) = scenario.departures[0].journey.routes.items
    return route


def assert_equal_to_sumos(scenario, sumo):
    """Compares the stops of each vehicle as SUMO inserts it."""
    entry, route = scenario.departures[0], route_of(scenario)
    for index, due in enumerate(entry.times):
        sumo.simulationStep(due + 1)
        name = f"{entry.id}.{index}" if entry.is_flow else entry.id
        expected = sumo.vehicle.getStops(name)
        assert len(expected) == len(route.stops) > 0
        for stop, theirs in zip(route.stops, expected, strict=True):
            assert stop.lane == (theirs.lane or stop.lane)  # it names none for a stop on an edge
            assert route.edges[stop.edge] == sumo.lane.getEdgeID(stop.lane)
            assert astuple(stop)[2:] == pytest.approx(
                (
                    theirs.startPos,
                    theirs.endPos,
                    max(theirs.duration, 0),
                    max(theirs.until - due, 0),
                )
            )


@pytest.mark.parametrize(
    "demand",
    [
        vehicle('busStop="west" duration="20"', 'busStop="east" until="0:02:00"'),
        vehicle('containerStop="west" duration="5"', 'trainStop="east" endPos="220" until="4"'),
        vehicle(
            'lane="west1-A1_1" endPos="-20" duration="5" until="90"', 'edge="A1-east1" until="99"'
        ),
        vehicle('lane="west1-A1_0" startPos="300" endPos="400" friendlyPos="1" duration="0"'),
        vehicle(
            'busStop="west" until="70"', attributes='from="west1-A1" to="A1-east1"', tag="trip"
        ),
        vehicle(
            'busStop="west" duration="1"', 'busStop="east" until="70"', attributes="", tag="trip"
        ),
        (
            '<vehicle id="v" depart="10"><route edges="west1-A1"><stop busStop="west" until="70"/>'
            "</route></vehicle>"
        ),
        '<route id="line" edges="west1-A1 A1-east1"><stop busStop="west" until="70"/></route>'
        + vehicle('busStop="east" until="170"', attributes='route="line"'),
        (
            '<route id="line" edges="west1-A1 A1-east1"><stop busStop="west" until="30"/></route>'
            '<flow id="f" route="line" begin="2" end="400" period="100">'
            '<stop busStop="east" until="90"/></flow>'
        ),
    ],
)
def test_stops_equal_sumos(demand, write_config, start_sumo):
    sumocfg = write_config(demand, additional=PLACES, options={"begin": 5})
    assert_equal_to_sumos(read_scenario(sumocfg=sumocfg), start_sumo("-c", sumocfg))


@pytest.fixture
def on_grid(write_config, junction_net):
    options = {"net-file": junction_net.parents[1] / "grid" / "grid.net.xml"}

    def write(demand, more_options=None):
        sumocfg = write_config(options=options | (more_options or {}))
        sumocfg.with_name("a.rou.xml").write_text(f"<routes>{demand}</routes>")
        return sumocfg

    return write


@pytest.mark.parametrize(
    ("demand", "indices"),
    [
        (
            f'<route id="loop" {LOOP} repeat="2" cycleTime="300"><stop edge="B1-B2" until="50"/>'
            "</route>" + vehicle(attributes='route="loop"'),
            [1, 5, 9],
        ),
        (
            f'<route id="loop" {LOOP} repeat="2"/>'
            + vehicle(
                *(f'edge="A1-B1" endPos="{end}" duration="1"' for end in (20, 60, 40)),
                attributes='route="loop" departPos="30"',
            ),
            [4, 4, 8],
        ),
        (
            vehicle('edge="B2-A2" duration="1"', attributes='from="A1-B1" to="A2-A1"', tag="trip"),
            [1],
        ),
        (
            vehicle(
                'edge="B2-A2" duration="1"',
                attributes='from="A1-B1" via="B1-B2 B2-A2" to="A2-A1"',
                tag="trip",
            ),
            [2],
        ),
    ],
)
def test_stops_find_their_place_in_the_route(demand, indices, on_grid, start_sumo):
    scenario = read_scenario(sumocfg=on_grid(demand))
    assert [stop.edge for stop in route_of(scenario).stops] == indices
    assert_equal_to_sumos(scenario, start_sumo("-c", on_grid(demand)))


def test_rerouting_keeps_only_the_ends_the_stops_and_the_via_edges(on_grid):
    def rerouted(attributes):
        demand = f'<route id="loop" {LOOP} repeat="1"/>' + vehicle(
            'edge="B2-A2" duration="1"', attributes=f'route="loop" {attributes}'
        )
        sumocfg = on_grid(demand, {"device.rerouting.probability": 1})
        route = route_of(read_scenario(sumocfg=sumocfg))
        return " ".join(route.edges), route.complete, route.stops[0].edge

    assert rerouted("") == ("A1-B1 B2-A2 A2-A1", False, 1)
    assert rerouted('via="B1-B2"') == ("A1-B1 B1-B2 B2-A2 A2-A1", False, 2)
    with pytest.raises(InputError, match="via edge 'B1-A1' is not ahead"):
        rerouted('via="B1-A1"')
    with pytest.raises(NotModelledError, match="circles back"):
        rerouted('via="A2-A1"')


@pytest.fixture
def with_bus_lane(junction_net, tmp_path):
    lane, net = '<lane id="west1-A1_0"', tmp_path / "bus.net.xml"
    net.write_text(junction_net.read_text().replace(lane, lane + ' allow="bus"'))
    return {"net-file": net}


def test_a_stop_takes_a_lane_that_its_vehicle_may_use(read, with_bus_lane):
    scenario = read(vehicle('edge="west1-A1" endPos="50" duration="7"'), options=with_bus_lane)
    assert route_of(scenario).stops == (Stop(0, "west1-A1_1", 49.8, 50, 7, 0),)
    with pytest.raises(InputError, match="'west1-A1_0' is closed to its vehicle class"):
        read(vehicle('lane="west1-A1_0" duration="7"'), options=with_bus_lane)
    mixed = (
        '<vTypeDistribution id="m"><vType id="a"/><vType id="b" vClass="bus"/></vTypeDistribution>'
    )
    demand = mixed + vehicle('edge="west1-A1" duration="7"', attributes='route="r" type="m"')
    with pytest.raises(NotModelledError, match="depends on the type"):
        read(demand, options=with_bus_lane)


def test_ignoring_route_errors_leaves_out_a_stop_that_is_behind(write_config, start_sumo):
    demand = vehicle('busStop="east" duration="1"', 'busStop="west" duration="1"')
    sumocfg = write_config(demand, additional=PLACES, options={"ignore-route-errors": "true"})
    assert_equal_to_sumos(read_scenario(sumocfg=sumocfg), start_sumo("-c", sumocfg))


@pytest.mark.parametrize(
    ("demand", "cause"),
    [
        (vehicle('busStop="north" duration="1"'), "the busStop 'north' is not known"),
        (vehicle('lane="nowhere" duration="1"'), "the lane 'nowhere' is not known"),
        (vehicle('duration="1"'), "it needs a busStop, a lane or an edge"),
        (vehicle('busStop="west" duration="soon"'), "duration must be a time"),
        (vehicle('edge="west1-A1" endPos="300" until="1"'), "does not fit its lane of 251.4 m"),
        (vehicle('edge="A1-northA" until="1"'), "'A1-northA' is not ahead on its route"),
        (vehicle('busStop="east" until="1"', 'busStop="west" until="1"'), "is not ahead"),
        (vehicle('busStop="west" until="1"', attributes='route="r" departPos="-9"'), "not ahead"),
        (
            '<route id="l" edges="west1-A1" repeat="1"><stop busStop="west" until="9"/></route>',
            "cycleTime",
        ),
        ('<busStop id="east" lane="A1-east1_0"/>', "already in use"),
    ],
)
def test_a_wrong_stop_is_an_error(demand, cause, read):
    with pytest.raises(InputError, match=rf"a\.rou\.xml:2: .*{cause}") as caught:
        read(demand, additional=PLACES)
    assert not isinstance(caught.value, NotModelledError)


@pytest.mark.parametrize(
    ("demand", "name"),
    [
        *(
            (vehicle(f'busStop="west" duration="1" {name}="{value}"'), name)
            for name, value in {
                "parking": "true",
                "triggered": "person",
                "speed": 3,
                "jump": 0,
                "parkingArea": "p",
                "split": "w",
                "index": "fit",
                "onDemand": "true",
            }.items()
        ),
        (vehicle('busStop="west"'), "neither duration nor until"),
        (vehicle('lane=":A1_0_0" duration="1"'), "inside a junction"),
        (
            '<flow id="f" route="r" probability="0.1"><stop busStop="west" until="9"/></flow>',
            "until",
        ),
        (
            vehicle(
                'busStop="west" until="1"', attributes='from="west1-A1" departPos="200"', tag="trip"
            ),
            "circle back",
        ),
        (
            vehicle(
                'busStop="east" until="1"', attributes='from="west1-A1" via="A1-northA"', tag="trip"
            ),
            "via edges",
        ),
    ],
)
def test_other_stops_are_refused_by_name(demand, name, read):
    with pytest.raises(NotModelledError, match=rf"a\.rou\.xml:2: .*{name}"):
        read(demand, additional=PLACES)
