"""A made-up town in OpenStreetMap's format, and the web wizard's own output for it."""

import json
import math
import os
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree as ET

import sumo

METRES_PER_DEGREE = 111_320
CARS = {"passenger": {"count": 12, "fringeFactor": 5}}
# What the wizard's page sends by default, with no area to download and no background images.
DEFAULTS = {
    "poly": True,
    "duration": 3600,
    "publicTransport": False,
    "leftHand": False,
    "decal": False,
    "carOnlyNetwork": False,
    "vehicles": CARS,
}
BUILD = """
import json, sys, osmWebWizard
builder = osmWebWizard.Builder(json.loads(sys.argv[1]), True)
builder.build()
builder.makeConfigFile()
"""


class Map:
    """Points are metres east and north of the town's middle. Equal points are one node."""

    def __init__(self):
        self.nodes, self.ways, self.relations = {}, [], []

    def node(self, point, **tags):
        if point not in self.nodes:
            lon, lat = (metres / METRES_PER_DEGREE for metres in point)
            place = {"lon": f"{3 + lon:.7f}", "lat": f"{1 + lat:.7f}"}
            self.nodes[point] = ET.Element("node", id=str(len(self.nodes) + 1), **place)
        return tagged(self.nodes[point], tags)

    def way(self, *points, **tags):
        way = ET.Element("way", id=str(1001 + len(self.ways)))
        for point in points:
            ET.SubElement(way, "nd", ref=self.node(point).get("id"))
        self.ways.append(way)
        return tagged(way, tags)

    def relation(self, members, **tags):
        relation = ET.Element("relation", id=str(2001 + len(self.relations)))
        for member in members:
            role = "stop" if member.tag == "node" else ""
            ET.SubElement(relation, "member", type=member.tag, ref=member.get("id"), role=role)
        self.relations.append(tagged(relation, tags))

    def write(self, path):
        root = ET.Element("osm", version="0.6")
        root.extend([*self.nodes.values(), *self.ways, *self.relations])
        ET.indent(root)
        ET.ElementTree(root).write(path, encoding="UTF-8", xml_declaration=True)


def tagged(element, tags):
    """A double underscore in a key stands for a colon."""
    for key, value in tags.items():
        ET.SubElement(element, "tag", k=key.replace("__", ":"), v=str(value))
    return element


def on_ring(degrees):
    angle = math.radians(degrees)
    return (round(500 + 22 * math.cos(angle)), round(22 * math.sin(angle)))


def add_streets(town):
    """A high street with two signals, a bus line and a roundabout, and a block on either side."""
    high = {"highway": "primary", "lanes": 4, "maxspeed": 50, "sidewalk": "both"}
    turning = {
        "turn__lanes__forward": "left;through|through;right",
        "change__lanes__forward": "not_right|not_left",
    }
    line = [
        town.way((-600, 0), (-450, 0), (-300, 0), **high),
        town.way((-300, 0), (-80, 0), **high),
        town.way((-80, 0), (0, 0), **high, **turning),
        town.way((0, 0), (120, 0), (250, 0), (360, 0), on_ring(180), **high),
    ]
    halt = {"public_transport": "stop_position", "bus": "yes"}
    halts = [town.node((x, 0), name=f"Halt {x}", **halt) for x in (-450, 120, 360)]
    town.relation(halts + line, type="route", route="bus", ref="1", name="High Street")
    ring = [on_ring(degrees % 360) for degrees in range(0, 361, 30)]
    town.way(*ring, highway="primary", junction="roundabout", lanes=1)
    town.way(on_ring(0), (800, 0), highway="primary")
    town.way(on_ring(90), (500, 250), highway="tertiary", cycleway="lane")
    town.way(on_ring(270), (500, -250), highway="tertiary")
    town.way((0, 500), (0, 380), (0, 250), (0, 0), (0, -250), (0, -400), highway="secondary")
    town.way((-300, 250), (-300, 0), (-300, -250), highway="tertiary")
    for y in (250, -250):
        town.way((-300, y), (0, y), (250, y), (500, y), highway="residential", maxspeed=30)
    town.way((250, 250), (250, 0), (250, -250), highway="residential", oneway="yes")
    for x in (-300, 0):
        town.node((x, 0), highway="traffic_signals")


def add_motorway(town):
    town.way((-900, -500), (-300, -500), (300, -500), (1000, -500), highway="motorway", lanes=2)
    town.way((-300, -500), (-120, -470), (0, -400), highway="motorway_link", oneway="yes")
    town.way((0, -400), (120, -470), (300, -500), highway="motorway_link", oneway="yes")


def add_railway(town):
    both_ways = {"railway__preferred_direction": "both", "usage": "main"}
    town.way((-700, 380), (-200, 380), (0, 380), (700, 380), railway="rail", **both_ways)
    town.node((0, 380), railway="level_crossing", crossing__barrier="half", crossing__light="yes")
    town.node((-200, 380), railway="signal", railway__signal__main="yes")


def add_footways_and_buildings(town):
    town.way((120, 120), (120, 0), (120, -120), (250, -250), highway="footway")
    town.node((120, 0), highway="crossing", crossing="traffic_signals")
    town.way((-300, 250), (-450, 120), (-450, 0), highway="cycleway")
    for x, y in ((-200, 60), (40, 60), (300, -120)):
        town.way((x, y), (x + 40, y), (x + 40, y + 30), (x, y + 30), (x, y), building="yes")


def write_town(path):
    town = Map()
    for add in (add_streets, add_motorway, add_railway, add_footways_and_buildings):
        add(town)
    town.write(path)


def wizard_town(folder, **settings):
    """The wizard's .sumocfg for the town, made offline. `settings` replace those in `DEFAULTS`."""
    osm, output = Path(folder) / "town.osm.xml", Path(folder) / "wizard"
    write_town(osm)
    data = DEFAULTS | settings | {"osm": str(osm), "outputDir": str(output)}
    tools = {"SUMO_HOME": sumo.SUMO_HOME, "PYTHONPATH": str(Path(sumo.SUMO_HOME) / "tools")}
    command = [sys.executable, "-c", BUILD, json.dumps(data)]
    done = subprocess.run(
        command, cwd=folder, env=os.environ | tools, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return output / "osm.sumocfg"
