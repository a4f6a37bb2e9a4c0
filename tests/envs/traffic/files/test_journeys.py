import pytest

from infragym.envs.traffic.files import read_scenario
from infragym.envs.traffic.files.model import Route

THROUGH = ("west1-A1", "A1-east1")
LEFT = ("west1-A1", "A1-northA")


def journey_of(read, attributes, **parts):
    return (
        read(f'<vehicle id="v" route="r" depart="0" {attributes}/>', **parts).departures[0].journey
    )


def ends_of(journey):
    return (
        journey.depart_lane,
        journey.depart_position,
        journey.depart_speed,
        journey.arrival_position,
    )


@pytest.mark.parametrize(
    ("attributes", "options", "expected"),
    [
        ("", {}, ("best_prob", "base", "avg", None)),
        ("", {"default.departlane": 1, "default.departspeed": 0}, (1, "base", 0, None)),
        ('departLane="0" departPos="-5" departSpeed="3" arrivalPos="-1"', {}, (0, -5, 3, -1)),
        (
            'departLane="free" departPos="random" departSpeed="max" arrivalPos="max"',
            {"default.departlane": "first"},
            ("free", "random", "max", None),
        ),
    ],
)
def test_starts_and_ends(attributes, options, expected, read):
    assert ends_of(journey_of(read, attributes, options=options)) == expected


def test_a_vehicles_own_speed_factor_is_fixed(read):
    factor = journey_of(read, 'speedFactor="1.3"').types.items[0].speed_factor
    assert (factor.mean, factor.deviation) == (1.3, 0)


def test_a_trip_keeps_its_waypoints(read):
    scenario = read('<trip id="t" depart="0" from="west1-A1" via="A1-northA" to="A1-east1"/>')
    assert scenario.departures[0].journey.routes.items == (Route((*LEFT, "A1-east1"), False),)


def test_repeat_equals_sumos(tmp_path, start_sumo, junction_net):
    net, routes = junction_net.parents[1] / "grid" / "grid.net.xml", tmp_path / "loop.rou.xml"
    routes.write_text(
        '<routes><route id="loop" edges="A1-B1 B1-B2 B2-A2 A2-A1" repeat="2"/>'
        '<vehicle id="v" route="loop" depart="0"/></routes>'
    )
    (route,) = read_scenario(net_file=net, route_file=routes).departures[0].journey.routes.items
    assert route.edges == start_sumo("-n", net, "-r", routes).route.getEdges("loop")


@pytest.mark.parametrize(
    "demand",
    [
        (
            '<routeDistribution id="d" routes="r left" probabilities="3 1"/>'
            '<vehicle id="v" route="d" depart="0"/>'
        ),
        (
            '<vehicle id="v" depart="0"><routeDistribution><route refId="r" probability="3"/>'
            '<route edges="west1-A1 A1-northA"/></routeDistribution></vehicle>'
        ),
    ],
)
def test_route_distributions(demand, read):
    scenario = read('<route id="left" edges="west1-A1 A1-northA"/>' + demand)
    routes = scenario.departures[0].journey.routes
    assert [route.edges for route in routes.items] == [THROUGH, LEFT]
    assert routes.weights == (0.75, 0.25)


def test_equal_journeys_are_one_object(read):
    named, embedded, other = read(
        '<vehicle id="a" route="r" depart="0"/>'
        '<vehicle id="b" depart="1" departSpeed="avg"><route edges="west1-A1 A1-east1"/></vehicle>'
        '<vehicle id="c" route="r" depart="2" departSpeed="0"/>'
    ).departures
    assert named.journey is embedded.journey
    assert other.journey is not named.journey
    assert other.journey.routes is named.journey.routes
