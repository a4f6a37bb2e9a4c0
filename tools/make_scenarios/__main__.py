"""Writes each town's network, routes and configuration, by default into the package."""

import argparse
from pathlib import Path

from make_scenarios import documents
from make_scenarios.town import Town
from make_scenarios.towns import TOWNS
from make_scenarios.writing import netconvert, write

_PACKAGE_FOLDER = Path(__file__).parents[2] / "src/infragym/envs/traffic/scenarios"
_NETCONVERT_INPUTS = {
    "node-files": documents.nodes,
    "edge-files": documents.edges,
    "connection-files": documents.connections,
    "tllogic-files": documents.programs,
}


def write_town(town: Town, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    network = netconvert({name: describe(town) for name, describe in _NETCONVERT_INPUTS.items()})
    (folder / f"{town.name}.net.xml").write_text(network, encoding="utf-8")
    write(documents.demand(town), folder / f"{town.name}.rou.xml")
    write(documents.configuration(town), folder / f"{town.name}.sumocfg")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=_PACKAGE_FOLDER)
    folder = parser.parse_args().folder
    for town in TOWNS:
        write_town(town, folder / town.name)


if __name__ == "__main__":
    main()
