"""Finding the scenarios of a data folder: one subfolder each, with a `.sumocfg`."""

import argparse
import xml.etree.ElementTree as ET
from pathlib import Path
from typing import Any

HOUR = 3600
# Those with published figures that the simulator is held to.
NAMES = (
    "2way",
    "single",
    "cologne1",
    "ingolstadt1",
    "cologne3",
    "cologne8",
    "ingolstadt7",
    "grid4x4",
    "arterial4x4",
)
LARGE_NAMES = ("ingolstadt21", "bologna-acosta")


def scenario_arguments(folder: Path) -> dict[str, Any]:
    """A scenario's first hour. If its route file is missing, the last by name stands in."""
    config = ET.parse(next(folder.glob("*.sumocfg")))

    def files(option: str) -> list[Path]:
        names = [one.attrib["value"] for one in config.iter(option)]
        return [folder / name for listed in names for name in listed.split(",")]

    routes, begin = files("route-files"), config.find(".//begin")
    if not all(path.exists() for path in routes):
        routes = [max(folder.glob("*.rou.xml"))]
    arguments = {
        "net_file": str(next(folder.glob("*.net.xml"))),
        "route_file": ",".join(map(str, routes)),
        "begin_time": 0 if begin is None else int(begin.attrib["value"]),
        "num_seconds": HOUR,
    }
    additions = ",".join(map(str, files("additional-files")))
    return arguments | ({"additional_file": additions} if additions else {})


def parser(description: str | None, names: tuple[str, ...] = NAMES) -> argparse.ArgumentParser:
    made = argparse.ArgumentParser(description=description)
    made.add_argument("data", type=Path, help="the folder that holds the scenarios")
    made.add_argument("names", nargs="*", default=names, help="the subfolders to run")
    return made
