import subprocess
from importlib.resources import files
from pathlib import Path
from xml.etree import ElementTree as ET

import pytest

from infragym.envs.traffic.files import read_scenario


@pytest.fixture(scope="session")
def junction_net():
    return Path(str(files("infragym.envs.traffic") / "scenarios/junction/junction.net.xml"))


@pytest.fixture(scope="session")
def sumo_home():
    return Path(pytest.importorskip("sumo").SUMO_HOME)


@pytest.fixture(scope="session")
def sumo_tool(sumo_home):
    """Runs one of SUMO's programs, and gives what it wrote to standard error."""

    def run(name, *arguments):
        command = [sumo_home / "bin" / name, "--xml-validation=never", *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
        assert done.returncode == 0, done.stderr
        return done.stderr

    return run


@pytest.fixture
def write_config(tmp_path, junction_net):
    """Writes a scenario on the built-in junction, where the route `r` runs from west to east."""

    def write(demand='<vehicle id="v" route="r" depart="0"/>', *, additional="", options=None):
        route = '<route id="r" edges="west1-A1 A1-east1"/>'
        (tmp_path / "a.rou.xml").write_text(f"<routes>{route}\n{demand}\n</routes>")
        (tmp_path / "a.add.xml").write_text(f"<additional>\n{additional}\n</additional>")
        inputs = {"net-file": junction_net, "route-files": "a.rou.xml"}
        settings = inputs | {"additional-files": "a.add.xml"} | (options or {})
        lines = "\n".join(f'<{name} value="{value}"/>' for name, value in settings.items())
        path = tmp_path / "a.sumocfg"
        path.write_text(f"<configuration>\n{lines}\n</configuration>")
        return path

    return write


@pytest.fixture
def read(write_config):
    return lambda *demand, **parts: read_scenario(sumocfg=write_config(*demand, **parts))


@pytest.fixture
def sumo_trips(sumo_tool, tmp_path):
    """The attributes of every trip that SUMO starts or has due."""

    def run(sumocfg):
        output = tmp_path / "trips.xml"
        unfinished = ("--tripinfo-output.write-unfinished", "--tripinfo-output.write-undeparted")
        sumo_tool("sumo", "-c", sumocfg, "--precision=3", "--tripinfo-output", output, *unfinished)
        return [trip.attrib for trip in ET.parse(output).getroot()]

    return run


@pytest.fixture
def start_sumo():
    libsumo = pytest.importorskip("libsumo")

    def start(*arguments):
        libsumo.start(["sumo", "--no-warnings", "--no-step-log", *map(str, arguments)])
        return libsumo

    yield start
    libsumo.close()
