import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from infragym.core.errors import InputError
from infragym.envs.traffic.files import BUILT_IN_SCENARIOS, read_scenario

FLOW = '<flow id="f" route="r" begin="0" end="9000" period="10"/>'


@pytest.mark.parametrize(
    ("options", "arguments", "expected"),
    [
        ({}, {"num_seconds": 3600}, (0, 3600)),
        ({"begin": 100, "end": "0:10:00"}, {}, (100, 500)),
        ({"b": 100, "e": 200}, {}, (100, 100)),
        ({"begin": 100, "end": 600}, {"begin_time": np.int64(0)}, (0, 600)),
        ({"begin": 100, "end": 600}, {"num_seconds": 5000.0}, (100, 5000)),
    ],
)
def test_arguments_override_the_episode(options, arguments, expected, write_config):
    scenario = read_scenario(sumocfg=write_config(FLOW, options=options), **arguments)
    assert (scenario.begin, scenario.seconds) == expected
    assert scenario.departures[0].times == tuple(range(expected[0], sum(expected), 10))


@pytest.mark.parametrize("join", [list, lambda paths: ", ".join(map(str, paths))])
def test_several_route_files_replace_the_configurations(join, write_config, tmp_path):
    paths = [tmp_path / "late.rou.xml", tmp_path / "early.rou.xml"]
    for path, depart in zip(paths, (9, 1), strict=True):
        trip = f'<trip id="{depart}" depart="{depart}" from="west1-A1" to="A1-east1"/>'
        path.write_text(f"<routes>{trip}</routes>")
    scenario = read_scenario(sumocfg=write_config(), route_file=join(paths))
    assert [entry.id for entry in scenario.departures] == ["9", "1"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"scenario": "town"}, "scenario must be one of junction, corridor, grid"),
        ({"scenario": "grid", "sumocfg": "a"}, "either scenario or sumocfg"),
        ({"scenario": "grid", "net_file": "a"}, "either scenario or net_file"),
        ({"route_file": "a"}, "route_file needs a net_file"),
        ({"net_file": "a"}, "give a route_file"),
        ({"net_file": 3}, "net_file must be a path"),
        ({"additional_file": [None]}, "additional_file must be a path"),
        ({"sumocfg": "absent.sumocfg"}, "absent.sumocfg: cannot be read"),
        ({"begin_time": -1}, "begin_time must be"),
        ({"begin_time": "0"}, "begin_time must be"),
        ({"begin_time": 4000}, "after the begin time of 4000 s"),
        ({"num_seconds": 0}, "num_seconds must be"),
        ({"num_seconds": 1.5}, "num_seconds must be"),
        ({"num_seconds": True}, "num_seconds must be"),
        ({"num_seconds": float("nan")}, "num_seconds must be"),
    ],
)
def test_wrong_arguments_are_named(arguments, cause):
    with pytest.raises(InputError, match=cause):
        read_scenario(**arguments)


@pytest.mark.parametrize(
    ("name", "greens"), [(None, [4]), ("corridor", [3, 4, 3, 3]), ("grid", [3] * 9)]
)
def test_built_in_scenarios_have_their_green_phases(name, greens):
    programs = read_scenario(scenario=name).network.programs.values()
    assert [sum("G" in phase.state for phase in each.phases) for each in programs] == greens


@pytest.mark.parametrize("name", BUILT_IN_SCENARIOS)
def test_built_in_scenarios_run_cleanly_in_sumo(name, sumo_tool):
    sumocfg = read_scenario(scenario=name).network.path.with_name(f"{name}.sumocfg")
    assert sumo_tool("sumo", "-c", sumocfg, "--collision.check-junctions") == ""


@pytest.mark.usefixtures("sumo_home")
def test_the_script_rebuilds_the_built_in_scenarios(junction_net, tmp_path, pytestconfig):
    def contents(folder):
        return {path.name: path.read_text() for path in Path(folder).glob("*/*")}

    command = [sys.executable, "-m", "make_scenarios", tmp_path]
    subprocess.run(command, cwd=pytestconfig.rootpath / "tools", check=True)
    assert contents(tmp_path) == contents(junction_net.parents[1])


@pytest.mark.parametrize(
    ("name", "vehicles", "signals"),
    [("cologne3", 2856, 3), ("cologne8", 2046, 8), ("ingolstadt7", 3031, 7), ("grid4x4", 1473, 16)],
)
def test_real_scenarios_are_read(name, vehicles, signals, shared_data):
    scenario = read_scenario(sumocfg=shared_data / "traffic" / name / f"{name}.sumocfg")
    assert (len(scenario.departures), len(scenario.network.programs)) == (vehicles, signals)


def test_an_old_network_is_read_with_its_buses(shared_data):
    scenario = read_scenario(sumocfg=shared_data / "traffic" / "bologna-acosta" / "run.sumocfg")
    assert all("acosta_tls" in program.place for program in scenario.network.programs.values())
    routes = [route for entry in scenario.departures for route in entry.journey.routes.items]
    assert sum(len(route.stops) for route in routes) == 542
