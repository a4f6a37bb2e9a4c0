"""Writes each town's network, routes and configuration, by default into the package."""

import argparse
import re
import subprocess
import tempfile
from pathlib import Path
from xml.etree import ElementTree as ET

import sumo  # type: ignore[import-untyped]

from make_scenarios import documents
from make_scenarios.town import Town
from make_scenarios.towns import TOWNS

_PACKAGE_FOLDER = Path(__file__).parents[2] / "src/infragym/envs/traffic/scenarios"
_NETCONVERT = Path(sumo.SUMO_HOME) / "bin" / "netconvert"
_NETCONVERT_INPUTS = {
    "node-files": documents.nodes,
    "edge-files": documents.edges,
    "connection-files": documents.connections,
    "tllogic-files": documents.programs,
}


def write_town(town: Town, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{town.name}.net.xml").write_text(_network(town), encoding="utf-8")
    _write(documents.demand(town), folder / f"{town.name}.rou.xml")
    _write(documents.configuration(town), folder / f"{town.name}.sumocfg")


def _network(town: Town) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        output = Path(scratch, "net.xml")
        # It would warn of each left-turn lane, as only a lane change leads into one.
        command = [str(_NETCONVERT), "--no-warnings", "--no-turnarounds", f"--output-file={output}"]
        for option, describe in _NETCONVERT_INPUTS.items():
            path = Path(scratch, f"{option}.xml")
            _write(describe(town), path)
            command.append(f"--{option}={path}")
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        # The opening comment holds the date and the paths of this run.
        return re.sub(r"(?s)<!--.*?-->\s*", "", output.read_text(encoding="utf-8"), count=1)


def _write(root: ET.Element, path: Path) -> None:
    ET.indent(root, space="    ")
    path.write_text(ET.tostring(root, encoding="unicode") + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=_PACKAGE_FOLDER)
    folder = parser.parse_args().folder
    for town in TOWNS:
        write_town(town, folder / town.name)


if __name__ == "__main__":
    main()
