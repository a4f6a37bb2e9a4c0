import gzip
import re
from xml.etree import ElementTree as ET

import gymnasium as gym
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from infragym.core.errors import InputError
from infragym.envs.traffic.files import limits, read_scenario

from support.traffic import make

VEHICLE = '<vehicle id="v" route="r" depart="0" {}/>'
ROUTES = '<routes><trip id="é" depart="0" from="west1-A1" to="A1-east1"/></routes>'


@pytest.fixture
def read_bytes(tmp_path):
    def read(content):
        path = tmp_path / "a.rou.xml"
        path.write_bytes(content)
        return read_scenario(scenario="junction", route_file=path)

    return read


@pytest.mark.parametrize(
    "content",
    [
        gzip.compress(ROUTES.encode()),
        ROUTES.encode("utf-8-sig"),
        ROUTES.encode("utf-16"),
        f'<?xml version="1.0" encoding="windows-1252"?>\r\n{ROUTES}'.encode("cp1252"),
    ],
    ids=["gzip", "mark", "utf-16", "windows"],
)
def test_files_may_be_saved_in_other_ways(content, read_bytes):
    assert read_bytes(content).departures[0].id == "é"


BAD_FILES = {
    "is empty": b"",
    "cut off inside <routes>": ROUTES.encode()[:30],
    "not valid XML": b"time,flow\n0,12\n",
    "not a SUMO route or additional file": b"<net/>",
    "no vehicles, trips or flows": b"<routes/>",
    "damaged gzip": gzip.compress(ROUTES.encode())[:-12],
    "expands more than": gzip.compress(b"<routes>" + b" " * 2**23),
    "entity declarations": b'<!DOCTYPE routes [<!ENTITY a "aaaa">]><routes>&a;</routes>',
    "attribute and entity": b'<!DOCTYPE routes [<!ATTLIST poi a CDATA "aaaa">]><routes/>',
    "column 19: .* not in the declared encoding": ROUTES.encode("cp1252"),
    "not even a blank line": b'\n<?xml version="1.0"?><routes/>',
    "nested more than": b"<routes>" + b"<interval>" * 99,
    "encoding cannot be read": b'<?xml version="1.0" encoding="morse"?><routes/>',
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_is_an_error(cause, read_bytes):
    with pytest.raises(InputError, match=rf"a\.rou\.xml\b.*{cause}"):
        read_bytes(BAD_FILES[cause])


@pytest.mark.parametrize("limit", ["MAX_FILE_BYTES", "MAX_ELEMENT_BYTES", "MAX_ELEMENTS"])
def test_a_file_past_a_limit_is_an_error(limit, read_bytes, monkeypatch):
    monkeypatch.setattr(limits, limit, 50_000)
    with pytest.raises(InputError, match=r"a\.rou\.xml\b.* than 50,000"):
        read_bytes(b"<routes><interval>" + b"<poi/>" * 60_000)


@pytest.mark.parametrize(
    ("demand", "cause"),
    [
        ('<vehicle id="v" route="r" depart="nan"/>', "depart must be a time"),
        ('<vehicle id="v" route="r" depart="-1"/>', "depart must be a time"),
        ('<vehicle id="v" route="r" depart="1:20"/>', "depart must be a time"),
        ('<vehicle id="v" route="q" depart="0"/>', "route 'q' is not known"),
        ('<vehicle id="v" depart="0"/>', "needs a route"),
        ('<vehicle route="r" depart="0"/>', "id is missing"),
        ('<route id="q" edges="west1-A1 :A1_0"/>', "':A1_0' is not in the network"),
        ('<route id="r" edges="west1-A1"/>', "already in use"),
        ('<route id="q" edges="west1-A1" repeat="2000000000"/>', "repeat adds more"),
        ('<routeDistribution id="d" routes="r" probabilities="0"/>', "positive probability"),
        ('<routeDistribution id="d" routes="r" probabilities="1 2"/>', "must be 1 numbers"),
        (VEHICLE.format("") * 2, "already in use"),
        (VEHICLE.format('type="t"'), "type 't' is not known"),
        (VEHICLE.format('departLane="3"'), "departLane must be below 3"),
        (VEHICLE.format('departSpeed="99"'), "departSpeed must be from 0"),
        ('<vType id="t" accel="2,6"/>', "accel must be a number"),
        ('<vType id="t" tau="0"/>', "tau must be a number"),
        ('<vType id="t" length="inf"/>', "length must be a number"),
        ('<vType id="t" speedFactor="3"/>', "hardly ever"),
        ('<flow id="f" route="r" end="9"/>', "needs one of"),
        ('<flow id="f" route="r" period="1" probability="1"/>', "both period and probability"),
        ('<flow id="f" route="r" period="1" end="9" number="2"/>', "end or number but not both"),
        ('<flow id="f" route="r" begin="9" end="3" period="1"/>', "before it begins"),
        ('<flow id="f" route="r" probability="1.5"/>', "probability must be a number"),
        ('<flow id="f" route="r" end="9" number="2000000000"/>', "vehicles are due"),
        ('<flow id="f" route="r" period="exp(1e6)"/>', "vehicles are due"),
    ],
)
def test_bad_demand_is_an_error(demand, cause, read):
    with pytest.raises(InputError, match=rf"a\.rou\.xml:2: .*{cause}"):
        read(demand)


def test_too_many_types_and_routes_to_draw_from_are_an_error(read, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ALTERNATIVES", 5)
    fleet = '<vTypeDistribution id="t"><vType id="a"/><vType id="b"/></vTypeDistribution>'
    vehicle = '<vehicle id="{}" type="t" route="r" depart="0" departPos="{}"/>'
    assert len(read(fleet + vehicle.format("v", 1) + vehicle.format("w", 1)).departures) == 2
    with pytest.raises(InputError, match="'w': the vehicles draw from more than 5 types"):
        read(fleet + vehicle.format("v", 1) + vehicle.format("w", 2))


@pytest.mark.parametrize("name", ["interval", "steps"])
def test_speeds_are_averaged_over_a_day_at_most(read, name):
    with pytest.raises(InputError, match=r"a\.sumocfg:5: .* more than 86,400 s"):
        read(options={f"device.rerouting.adaptation-{name}": "1e8"})


def test_an_option_may_stand_between_its_tags(write_config):
    path = write_config()
    text = re.sub(r'<([\w-]+) value="(.*)"/>', r"<\1>\n  \2\n</\1>", path.read_text())
    path.write_text(text.replace("</conf", "<time><end>70</end></time></conf"))
    assert read_scenario(sumocfg=path).seconds == 70
    path.write_text(text.replace("</conf", "<lateral-resolution>0.8</lateral-resolution></conf"))
    with pytest.raises(InputError, match=r"<lateral-resolution>: value='0\.8' is not modelled"):
        read_scenario(sumocfg=path)


def test_an_internal_lane_that_leads_nowhere_is_an_error(junction_net, tmp_path):
    network = ET.parse(junction_net)
    edge = network.find("edge[@function='internal']")
    ET.SubElement(edge, "lane", edge[0].attrib | {"id": "stray"})
    network.write(path := tmp_path / "a.net.xml")
    with pytest.raises(InputError, match=r"a\.net\.xml:\d+: <lane> 'stray': no connection leaves"):
        read_scenario(net_file=path, route_file=junction_net.with_name("junction.rou.xml"))


def test_a_name_that_the_system_refuses_is_an_error():
    with pytest.raises(InputError, match="cannot be read"):
        gym.make("infragym/Traffic-v0", scenario="junction", route_file="a" * 5000)


def test_absurdly_wide_lanes_can_be_drawn(junction_net, tmp_path):
    path = tmp_path / "a.net.xml"
    path.write_text(junction_net.read_text().replace('_3_0" index', '_3_0" width="1e9" index'))
    routes = junction_net.with_name("junction.rou.xml")
    env = make(net_file=path, route_file=routes, num_seconds=60, render_mode="rgb_array")
    env.reset(seed=0)
    assert env.render()[0].std() > 0


def test_a_route_over_unconnected_edges_is_an_error(write_config):
    demand = '<vehicle id="v" depart="0"><route edges="A1-east1 west1-A1"/></vehicle>'
    with pytest.raises(InputError, match=r"a\.rou\.xml:2: 'v': no connection from edge 'A1-east1'"):
        make(sumocfg=write_config(demand))


HOSTILE = ["", " ", "0", "-1", "0.5", "99", "1e400", "nan", "x&#10;y", "exp()", "norm()", ":A1_0_0"]


@settings(
    max_examples=150,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(st.sampled_from(["net.xml", "rou.xml", "sumocfg"]), st.randoms(), st.sampled_from(HOSTILE))
def test_a_damaged_value_gives_one_line_or_a_sound_network(
    junction_net, tmp_path, suffix, random, value
):
    for source in junction_net.parent.iterdir():
        text = source.read_text()
        if source.name.endswith(suffix):
            start, end = random.choice(list(re.finditer(r'="([^"]*)"', text))).span(1)
            text = text[:start] + value + text[end:]
        (tmp_path / source.name).write_text(text)
    try:
        network = read_scenario(sumocfg=tmp_path / "junction.sumocfg").network
    except InputError as error:
        message = str(error)
    else:
        for link in network.connections:
            assert {link.from_lane, link.to_lane, link.via} - {None} <= network.lanes.keys()
        assert all(0 < lane.length * lane.speed < 1e18 for lane in network.lanes.values())
        return
    assert message.startswith(str(tmp_path))
    assert "\n" not in message
