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


def scenario_arguments(folder: Path) -> dict[str, Any]:
    """The first hour of a scenario. Of several route files, the last by name is used."""
    begin = ET.parse(next(folder.glob("*.sumocfg"))).find(".//begin")
    return {
        "net_file": str(next(folder.glob("*.net.xml"))),
        "route_file": str(max(folder.glob("*.rou.xml"))),
        "begin_time": 0 if begin is None else int(begin.attrib["value"]),
        "num_seconds": HOUR,
    }


def parser(description: str | None) -> argparse.ArgumentParser:
    made = argparse.ArgumentParser(description=description)
    made.add_argument("data", type=Path, help="the folder that holds the scenarios")
    made.add_argument("names", nargs="*", default=NAMES, help="the subfolders to run")
    return made
