"""Scenarios made with SUMO's own tools, as users make them. A seed fixes each one."""

import math
import random
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import sumo

SUMO_HOME = Path(sumo.SUMO_HOME)
# The OpenStreetMap imports in SUMO's package, under tools/game.
IMPORTS = {
    "A10KW": "A10KW/osm.net.xml",
    "DRT": "DRT/osm.net.xml",
    "bs3d": "bs3d/bs.net.xml",
    "fkk_in": "fkk_in/ingolstadt.net.xml.gz",
    "fokr_bs": "fokr_bs_demo/fokr_bs.net.xml.gz",
}


def run_tool(*command: object) -> None:
    subprocess.run([str(part) for part in command], check=True, capture_output=True)


def netgenerate(folder: Path, options: str) -> str:
    net = folder / "generated.net.xml"
    run_tool(SUMO_HOME / "bin" / "netgenerate", *options.split(), "-o", net)
    return str(net)


def netconvert(folder: Path, nodes: str, edges: str, options: str = "") -> str:
    """A network from the elements of plain node and edge files."""
    (folder / "plain.nod.xml").write_text(f"<nodes>{nodes}</nodes>")
    (folder / "plain.edg.xml").write_text(f"<edges>{edges}</edges>")
    net = folder / "plain.net.xml"
    inputs = ["-n", folder / "plain.nod.xml", "-e", folder / "plain.edg.xml"]
    run_tool(SUMO_HOME / "bin" / "netconvert", *inputs, *options.split(), "-o", net)
    return str(net)


def random_trips(
    folder: Path, net: str, seconds: int, options: list[str], is_routed: bool = True
) -> dict[str, Any]:
    """The arguments of an environment with demand from `randomTrips.py`, and `duarouter`."""
    trips, routes = folder / "generated.trips.xml", folder / "generated.rou.xml"
    script = [sys.executable, SUMO_HOME / "tools" / "randomTrips.py", "--validate"]
    run_tool(*script, "-n", net, "-o", trips, "-r", routes, "-e", seconds, *options)
    demand = routes if is_routed else trips
    return {"net_file": net, "route_file": str(demand), "num_seconds": seconds}


def _style(draw: random.Random) -> str:
    options = [
        f"--tls.default-type {draw.choice(['static', 'static', 'actuated'])}",
        f"--tls.cycle.time {draw.choice([60, 90])}",
        f"--tls.allred.time {draw.choice([0, 0, 2])}",
        f"--default.speed {draw.choice([11.11, 13.89, 13.89, 19.44, 27.78])}",
    ]
    rare = ["--lefthand", "--no-turnarounds", "--sidewalks.guess --crossings.guess"]
    return " ".join(options + [option for option in rare if draw.random() < 0.25])


def _abstract(folder: Path, draw: random.Random, shape: str, lanes: int) -> str:
    turns = "--turn-lanes 1 --turn-lanes.length 40" * (draw.random() < 0.3)
    seed = f"--seed {draw.randrange(10**6)}"
    return netgenerate(folder, f"{shape} -L {lanes} {turns} {seed} {_style(draw)}")


def _grid(folder: Path, draw: random.Random, junctions: str, most_lanes: int) -> str:
    size = f"--grid.number {draw.randint(3, 5)} --grid.length {draw.randint(120, 300)}"
    shape = f"--grid {size} --grid.attach-length {draw.choice([0, 150])} {junctions}"
    return _abstract(folder, draw, shape, draw.randint(1, most_lanes))


def signal_grid(folder: Path, draw: random.Random) -> str:
    return _grid(folder, draw, "-j traffic_light --tls.half-offset B1,A2", most_lanes=3)


def mixed_grid(folder: Path, draw: random.Random) -> str:
    kind = draw.choice(["priority", "right_before_left", "priority_stop"])
    return _grid(folder, draw, f"-j {kind} --tls.set B1,C1", most_lanes=2)


def all_way_grid(folder: Path, draw: random.Random) -> str:
    return _grid(folder, draw, "-j allway_stop --tls.set B1", most_lanes=2)


def spider(folder: Path, draw: random.Random) -> str:
    size = f"--spider.arm-number {draw.randint(4, 6)} --spider.circle-number {draw.randint(2, 3)}"
    shape = f"--spider {size} --spider.space-radius 150 --spider.omit-center -j traffic_light"
    return _abstract(folder, draw, shape, draw.randint(1, 2))


def irregular(folder: Path, draw: random.Random) -> str:
    signals = draw.choice(["-j traffic_light --tls.join", "--tls.guess --tls.guess.threshold 80"])
    shape = f"--rand --rand.iterations {draw.randint(25, 60)} {signals}"
    return _abstract(folder, draw, shape + " --random-lanenumber" * draw.randint(0, 1), 2)


def _node(name: str, x: float, y: float, kind: str = "priority") -> str:
    return f'<node id="{name}" x="{x:.1f}" y="{y:.1f}" type="{kind}"/>'


def _road(start: str, end: str, lanes: int, lanes_back: int = 0) -> str:
    ways = [(start, end, lanes), (end, start, lanes_back)]
    return "".join(
        f'<edge id="{a}-{b}" from="{a}" to="{b}" numLanes="{count}"/>'
        for a, b, count in ways
        if count
    )


def roundabout(folder: Path, draw: random.Random) -> str:
    """With a signalled crossing on one arm."""
    style, lanes, arms = _style(draw), draw.randint(1, 2), draw.randint(3, 5)
    radius, turn = draw.uniform(15, 25) * lanes, -1 if "--lefthand" in style else 1
    nodes = _node("side0", 250, 150) + _node("side1", 250, -150) + _node("far", 450, 0)
    edges = "".join(_road("end0", end, lanes, lanes) for end in ("side0", "side1", "far"))
    for arm in range(arms):
        x, y = (part(turn * math.tau * arm / arms) for part in (math.cos, math.sin))
        nodes += _node(f"ring{arm}", radius * x, radius * y)
        nodes += _node(f"end{arm}", 250 * x, 250 * y, "priority" if arm else "traffic_light")
        edges += _road(f"ring{arm}", f"end{arm}", lanes, lanes)
        edges += _road(f"ring{arm}", f"ring{(arm + 1) % arms}", lanes)
    ring = " ".join(f"ring{arm}-ring{(arm + 1) % arms}" for arm in range(arms))
    return netconvert(folder, nodes, f'{edges}<roundabout edges="{ring}"/>', style)


def zipper(folder: Path, draw: random.Random) -> str:
    """A signalled crossing whose roads each lose a lane on the way out."""
    nodes, edges, lanes = _node("c", 0, 0, "traffic_light"), "", draw.randint(2, 3)
    for arm, (x, y) in enumerate([(1, 0), (0, 1), (-1, 0), (0, -1)]):
        near = draw.uniform(80, 250)
        nodes += _node(f"z{arm}", near * x, near * y, "zipper") + _node(f"e{arm}", 450 * x, 450 * y)
        edges += _road("c", f"z{arm}", lanes, lanes) + _road(f"z{arm}", f"e{arm}", lanes - 1, lanes)
    return netconvert(folder, nodes, edges, _style(draw))


KINDS: list[Callable[[Path, random.Random], str]] = [
    signal_grid,
    mixed_grid,
    irregular,
    all_way_grid,
    spider,
    roundabout,
    irregular,
    zipper,
]


def _drivers(folder: Path, draw: random.Random) -> Path:
    """Cars of any `sigma` and `tau`, with some lorries or none."""
    manner = f'sigma="{draw.uniform(0, 1):.2f}" tau="{draw.uniform(0.8, 1.8):.2f}"'
    lorries = draw.choice([0, 0, 0.1])
    path = folder / "drivers.add.xml"
    path.write_text(
        f"""<additional><vTypeDistribution id="drivers">
        <vType id="car" {manner * (draw.random() < 0.5)} probability="{1 - lorries}"/>
        <vType id="lorry" length="12" accel="1.2" decel="4" maxSpeed="22" probability="{lorries}"/>
        </vTypeDistribution></additional>"""
    )
    return path


def _demand(
    folder: Path, net: str, draw: random.Random, period: float, seconds: int
) -> dict[str, Any]:
    starts = [
        f'departLane="{draw.choice(["best", "free", "random", "allowed", "first"])}"',
        f'departSpeed="{draw.choice(["max", "random", "0", "desired", "avg"])}"',
    ]
    attributes = " ".join(['type="drivers"', *(one for one in starts if draw.random() < 0.5)])
    drivers, is_routed = _drivers(folder, draw), draw.random() < 0.5
    options = f"-p {period:.2f} --seed {draw.randrange(10**6)} --min-distance 100".split()
    options += ["--fringe-factor", draw.choice(["1", "10"]), "--trip-attributes", attributes]
    options += ["--additional-files", str(drivers), "--vtype-output", str(folder / "unused.xml")]
    arguments = random_trips(folder, net, seconds, options, is_routed)
    return arguments | {"additional_file": str(drivers)}


def generate(folder: Path, seed: int, seconds: int) -> tuple[str, dict[str, Any]]:
    """The kind of network, and the environment's arguments."""
    draw, kind = random.Random(seed), KINDS[seed % len(KINDS)]
    net = kind(folder, draw)
    period = draw.uniform(1.0, 2.5) * {zipper: 0.6, roundabout: 1.4}.get(kind, 1.0)
    return kind.__name__, _demand(folder, net, draw, period, seconds)


def imported(folder: Path, name: str, seed: int, seconds: int) -> dict[str, Any]:
    """The game's signals wait for a player, so they get the programs that the wizard would give."""
    draw, net = random.Random(f"{name} {seed}"), folder / "imported.net.xml"
    options = ["--tls.rebuild", "--tls.default-type", draw.choice(["static", "actuated"])]
    source = SUMO_HOME / "tools" / "game" / IMPORTS[name]
    run_tool(SUMO_HOME / "bin" / "netconvert", "-s", source, *options, "-o", net)
    return _demand(folder, str(net), draw, draw.uniform(1.5, 4.0), seconds)
