"""OpenStreetMap imports: the web wizard's output, and the networks in SUMO's package."""

import subprocess
import sys
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree as ET

import pytest
import sumo

from infragym.core.errors import NotModelledError
from infragym.envs.traffic.files import read_scenario

from support.wizard import CARS, wizard_town

TOOLS = Path(sumo.SUMO_HOME) / "tools"
GAMES = sorted((TOOLS / "game").rglob("*.net.xml*"))
# The class whose edges the trips use, on the networks that are closed to cars.
NO_CARS = {"racing": "vip", "rail": "rail", "rail_demo": "rail"}
FEW = {"count": 3, "fringeFactor": 2}


def snapshot(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


def trips_in(sumocfg, mode="passenger"):
    return ET.parse(sumocfg.with_name(f"osm.{mode}.trips.xml")).findall("trip")


@pytest.mark.parametrize("left_hand", [False, True])
def test_the_wizards_default_output_is_read(left_hand, tmp_path, start_sumo):
    sumocfg = wizard_town(tmp_path, leftHand=left_hand)
    before = snapshot(tmp_path)
    scenario = read_scenario(sumocfg=sumocfg)
    assert snapshot(tmp_path) == before

    due = [float(trip.get("depart")) for trip in trips_in(sumocfg)]
    assert [entry.times[0] for entry in scenario.departures] == due
    assert scenario.seconds == pytest.approx(due[-1] + 3600, abs=1)
    assert (scenario.ends_when_served, scenario.skips_unroutable) == (True, True)
    assert scenario.travel_time_memory == 180

    network = scenario.network
    kinds = Counter(junction.kind for junction in network.junctions.values())
    assert (kinds["traffic_light"], kinds["rail_crossing"], kinds["rail_signal"]) == (3, 1, 1)
    assert [
        (program.kind, program.phases[0].limits, program.actuation.jam_threshold, program.refusal)
        for program in network.programs.values()
    ] == [("actuated", (5, 50), 30, None)] * 3
    assert sum(edge.roundabout for edge in network.edges.values()) == 4
    assert any("AddedOnRamp" in name for name in network.edges)
    theirs = start_sumo("-n", network.path).lane
    bans = [
        ("passenger" in barred, "passenger" not in theirs.getChangePermissions(lane.id, direction))
        for lane in network.edges["1003"].lanes
        for barred, direction in ((lane.no_inward_change, 1), (lane.no_outward_change, -1))
    ]
    assert Counter(bans) == {(True, True): 2, (False, False): 2}


def test_sidewalks_and_crossings_are_read_and_only_pedestrians_refused(tmp_path):
    sumocfg = wizard_town(tmp_path, vehicles=CARS | {"pedestrian": FEW})
    with pytest.raises(NotModelledError, match="<person> 'ped0'"):
        read_scenario(sumocfg=sumocfg)
    cars = read_scenario(sumocfg=sumocfg, route_file=sumocfg.with_name("osm.passenger.trips.xml"))
    assert len(cars.departures) == len(trips_in(sumocfg))
    for links in cars.network.signal_links.values():
        assert any(link.is_footway for link in links)


def test_the_wizards_road_vehicles_and_bus_lines_are_read_and_trains_refused(tmp_path):
    modes = dict.fromkeys(("passenger", "truck", "bus", "motorcycle", "bicycle"), FEW)
    sumocfg = wizard_town(tmp_path, vehicles=modes, publicTransport=True, ptModes={"bus": True})
    *trips, line = read_scenario(sumocfg=sumocfg).departures
    classes = Counter(entry.journey.types.items[0].vehicle_class for entry in trips)
    assert classes == {mode: len(trips_in(sumocfg, mode)) for mode in modes}
    timetable = ET.parse(sumocfg.with_name("osm_pt.rou.xml")).findall("route/stop")
    (route,) = line.journey.routes.items
    assert [stop.until for stop in route.stops] == [float(x.get("until")) for x in timetable]
    assert (len(route.stops), len(line.times)) == (3, 6)

    trains = tmp_path / "trains.rou.xml"
    trip = '<trip id="t" type="DEFAULT_RAILTYPE" depart="0" from="1017#0" to="1017#1"/>'
    trains.write_text(f"<routes>{trip}</routes>")
    with pytest.raises(NotModelledError, match="vClass='rail'"):
        read_scenario(sumocfg=sumocfg, route_file=trains)


@pytest.mark.parametrize("net", GAMES, ids=lambda net: net.parent.name)
def test_every_network_of_sumos_games_is_read(net, tmp_path):
    trips = tmp_path / "cars.trips.xml"
    command = [sys.executable, TOOLS / "randomTrips.py", "-n", net, "-o", trips, "-e", "5"]
    options = ["--no-validate", "--edge-permission", NO_CARS.get(net.parent.name, "passenger")]
    subprocess.run([*command, *options], cwd=tmp_path, check=True, capture_output=True)
    scenario = read_scenario(net_file=net, route_file=trips)
    assert [entry.times for entry in scenario.departures] == [(time,) for time in range(5)]
    assert not any(program.refusal for program in scenario.network.programs.values())
