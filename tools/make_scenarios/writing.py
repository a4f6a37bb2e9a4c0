"""Writes XML documents, and turns plain descriptions of roads into a SUMO network."""

import re
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path
from xml.etree import ElementTree as ET

import sumo  # type: ignore[import-untyped]

_NETCONVERT = Path(sumo.SUMO_HOME) / "bin" / "netconvert"


def add(parent: ET.Element, tag: str, **attributes: object) -> ET.Element:
    written = {name.rstrip("_"): str(value) for name, value in attributes.items()}
    return ET.SubElement(parent, tag, written)


def write(root: ET.Element, path: Path) -> None:
    ET.indent(root, space="    ")
    path.write_text(ET.tostring(root, encoding="unicode") + "\n", encoding="utf-8")


def netconvert(inputs: Mapping[str, ET.Element]) -> str:
    """The network's text, from a document for each of netconvert's input options."""
    with tempfile.TemporaryDirectory() as scratch:
        output = Path(scratch, "net.xml")
        # It would warn of each left-turn lane, as only a lane change leads into one.
        command = [str(_NETCONVERT), "--no-warnings", "--no-turnarounds", f"--output-file={output}"]
        for option, document in inputs.items():
            path = Path(scratch, f"{option}.xml")
            write(document, path)
            command.append(f"--{option}={path}")
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        # The opening comment holds the date and the paths of this run.
        return re.sub(r"(?s)<!--.*?-->\s*", "", output.read_text(encoding="utf-8"), count=1)
