import gzip
import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from infragym.core.errors import InputError
from infragym.envs.traffic.files import limits, read_scenario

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
