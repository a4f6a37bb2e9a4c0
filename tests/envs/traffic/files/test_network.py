import re
from itertools import accumulate

import pytest

from infragym.core.errors import InputError, NotModelledError
from infragym.envs.traffic.files.network import read_network

ALL_RED = "r" * 16
GRID = ("--grid", "--grid.number=3", "--grid.attach-length=50", "-L2")
CROSSINGS = ("--sidewalks.guess", "--crossings.guess")


def program(name, duration=9, extra=""):
    phase = f'<phase duration="{duration}" state="{ALL_RED}"/>'
    return f'<tlLogic id="A1" type="static" programID="{name}" {extra}>{phase}</tlLogic>'


@pytest.fixture
def generate(sumo_tool, tmp_path):
    def run(*options):
        path = tmp_path / "generated.net.xml"
        sumo_tool("netgenerate", *GRID, *options, "-o", path)
        return path

    return run


@pytest.mark.parametrize(
    "options",
    [
        ("-j", "traffic_light", *CROSSINGS),
        ("-j", "priority", *CROSSINGS),
        ("-j", "right_before_left", "--lefthand"),
        ("-j", "traffic_light_right_on_red", "--turn-lanes=1"),
    ],
)
def test_lanes_and_right_of_way_equal_sumos(options, generate, start_sumo):
    path = generate(*options)
    network, sumo = read_network(path, [], 0), start_sumo("-n", path)
    for lane in network.lanes.values():
        assert lane.length == sumo.lane.getLength(lane.id)
        assert lane.allowed - {"ignoring"} == set(sumo.lane.getAllowed(lane.id))
    yielding = 0
    for junction in network.junctions.values():
        for request in junction.requests:
            link = request.connection
            found = {junction.requests[index].connection.from_lane for index in request.yields_to}
            expected = set(sumo.lane.getFoes(link.from_lane, link.to_lane))
            assert found == {lane for lane in expected if not lane.startswith(":")}
            yielding += bool(found)
    assert yielding
    for point in network.waiting_points:
        assert {point.lane, *point.foe_incoming_lanes, *point.foe_internal_lanes} <= {
            *network.lanes
        }


@pytest.mark.parametrize("kind", ["unregulated", "traffic_light_unregulated"])
def test_junctions_without_rules_list_their_connections(kind, generate):
    requests = read_network(generate("-j", kind), [], 0).junctions["B1"].requests
    assert len(requests) == 20
    assert not any(request.yields_to for request in requests)


def test_a_network_without_internal_lanes_is_refused(generate):
    with pytest.raises(NotModelledError, match="without internal lanes"):
        read_network(generate("--no-internal-links"), [], 0)


def test_a_level_crossing_without_trains_is_open(sumo_tool, tmp_path):
    places = {"w": (-99, 0), "e": (99, 0), "s": (0, -99), "n": (0, 99)}
    nodes = "".join(f'<node id="{name}" x="{x}" y="{y}"/>' for name, (x, y) in places.items())
    ways = {"wc": "passenger", "ce": "passenger", "sc": "rail", "cn": "rail"}
    edges = "".join(f'<edge id="{e}" from="{e[0]}" to="{e[1]}" allow="{ways[e]}"/>' for e in ways)
    node_file, edge_file, net = (tmp_path / f"a.{kind}.xml" for kind in ("nod", "edg", "net"))
    node_file.write_text(f'<nodes>{nodes}<node id="c" x="0" y="0" type="rail_crossing"/></nodes>')
    edge_file.write_text(f"<edges>{edges}</edges>")
    sumo_tool("netconvert", "-n", node_file, "-e", edge_file, "-o", net)
    network = read_network(net, [], 0)
    assert not network.programs
    assert {(link.signal, link.state) for link in network.connections} == {(None, "M")}


@pytest.mark.parametrize(
    "additional",
    [
        program("b") + program("a", 7, 'offset="2"'),
        program("b") + '<tlLogic id="A1" programID="0" offset="4"/>',
        '<tlLogic id="A1" programID="0" offset="11"/>',
        program("b", 9, 'offset="begin"'),
    ],
)
def test_the_running_program_equals_sumos(additional, read, write_config, start_sumo):
    demand, parts = '<vehicle id="v" route="r" depart="5"/>', {"options": {"begin": 5}}
    found = read(demand, additional=additional, **parts).network.programs["A1"]
    sumo = start_sumo("-c", write_config(demand, additional=additional, **parts)).trafficlight
    (logic,) = (x for x in sumo.getAllProgramLogics("A1") if x.programID == sumo.getProgram("A1"))
    assert [(p.duration, p.state) for p in found.phases] == [
        (p.duration, p.state) for p in logic.phases
    ]
    switches = list(accumulate(phase.duration for phase in found.phases))
    position = (5 - found.offset) % switches[-1]
    assert sumo.getNextSwitch("A1") == 5 + min(t for t in switches if t > position) - position


@pytest.fixture
def read_edited(junction_net, tmp_path):
    def run(pattern, replacement):
        text, count = re.subn(pattern, replacement, junction_net.read_text(), count=1)
        assert count
        path = tmp_path / "edited.net.xml"
        path.write_text(text)
        return read_network(path, [], 0)

    return run


@pytest.mark.parametrize(
    ("pattern", "replacement", "cause"),
    [
        (r'length="[\d.]+"', 'length="nan"', "length must be a number"),
        (r'speed="[\d.]+"', 'speed="0"', "speed must be a number"),
        (r'(<lane .*shape=)"[^"]+"', r'\1"1,inf 2,2"', "shape must be"),
        ("<lane ", '<lane allow="hovercraft" ', "'hovercraft' is not known"),
        ('<edge id="A1-west1"', '<edge id="A1-east1"', "already in use"),
        ('toLane="0"', 'toLane="9"', "toLane must be below"),
        ('via="[^"]+"', 'via="nowhere"', "'nowhere' is not known"),
        (r'(<connection from=":A1_0".*?) dir', r'\1 via=":A1_0_0" dir', "used twice"),
        (r'<connection from=":A1_0".*', "", "does not lead on"),
        ('tl="A1"', 'tl="B"', "signal 'B' is not known"),
        (r'linkIndex="\d+"', 'linkIndex="16"', "have only 16 letters"),
        ('state="GGG', 'state="GXG', "state must be 16 of the letters"),
        ('state="yyy', 'state="yy', "state must be 16 of the letters"),
        (r'duration="\d+"', 'duration="0"', "duration must be a time"),
        ('<request index="15".*', "", "15 requests for 16 connections"),
        ('response="0', 'response="', "16 zeros and ones"),
    ],
)
def test_a_broken_network_is_an_error(pattern, replacement, cause, read_edited):
    with pytest.raises(InputError, match=rf"edited\.net\.xml:\d+: .*{cause}"):
        read_edited(pattern, replacement)


@pytest.mark.parametrize("hand", [(), ("--lefthand",)])
def test_bans_on_changing_lanes_equal_sumos(hand, generate, start_sumo):
    path = generate(*hand)
    lane = '<lane id="A1B1_0"'
    bans = ' changeLeft="bus taxi" changeRight="ignoring" acceleration="1"'
    path.write_text(path.read_text().replace(lane, lane + bans))
    lanes, sumo = read_network(path, [], 0).lanes, start_sumo("-n", path)
    found = lanes["A1B1_0"]
    for barred, direction in ((found.no_inward_change, 1), (found.no_outward_change, -1)):
        permitted = set(sumo.lane.getChangePermissions(found.id, direction))
        assert barred == found.allowed - {"ignoring"} - permitted
    assert ("bus" in found.no_inward_change) == bool(hand)
    assert not lanes["A1B1_1"].no_inward_change | lanes["A1B1_1"].no_outward_change
