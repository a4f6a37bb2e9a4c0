"""Making traffic scenarios with SUMO's tools, and looking inside a running world."""

import subprocess
import sys
from pathlib import Path

import gymnasium as gym
import numpy as np
import sumo

import infragym

BUILT_IN = Path(infragym.__file__).parent / "envs" / "traffic" / "scenarios"
SHORT_CYCLE = Path(__file__).parent / "data" / "short-cycle.add.xml"
SUMO_HOME = Path(sumo.SUMO_HOME)
STEADY = '<vType id="DEFAULT_VEHTYPE" sigma="0" speedDev="0"/>'


def make(rows=1, **arguments):
    return gym.make_vec("infragym/Traffic-v0", num_envs=rows, **arguments)


def built_in(name, seconds=3600):
    folder = BUILT_IN / name
    files = {"net_file": folder / f"{name}.net.xml", "route_file": folder / f"{name}.rou.xml"}
    return {key: str(path) for key, path in files.items()} | {"num_seconds": seconds}


def run_tool(*command):
    subprocess.run([str(part) for part in command], check=True, capture_output=True)


def netgenerate(folder, options):
    net = folder / "generated.net.xml"
    run_tool(SUMO_HOME / "bin" / "netgenerate", *options.split(), "-o", net)
    return str(net)


def random_trips(net, seconds, period, seed):
    """Routed vehicles between random edges."""
    folder = Path(net).parent
    trips, routes = folder / "generated.trips.xml", folder / "generated.rou.xml"
    script = SUMO_HOME / "tools" / "randomTrips.py"
    options = f"-e {seconds} -p {period} --seed {seed} --no-validate"
    run_tool(sys.executable, script, "-n", net, "-o", trips, *options.split())
    router = SUMO_HOME / "bin" / "duarouter"
    run_tool(router, "-n", net, "-r", trips, "-o", routes, "--ignore-errors")
    return {"net_file": net, "route_file": str(routes), "num_seconds": seconds}


def netconvert(folder, nodes, edges, options=""):
    """A network from the elements of plain node and edge files."""
    (folder / "plain.nod.xml").write_text(f"<nodes>{nodes}</nodes>")
    (folder / "plain.edg.xml").write_text(f"<edges>{edges}</edges>")
    net = folder / "plain.net.xml"
    inputs = ["-n", folder / "plain.nod.xml", "-e", folder / "plain.edg.xml"]
    run_tool(SUMO_HOME / "bin" / "netconvert", *inputs, *options.split(), "-o", net)
    return str(net)


def write_routes(folder, elements):
    path = folder / "test.rou.xml"
    path.write_text(f"<routes>\n{elements}\n</routes>")
    return str(path)


def play(env, seed=0, act=None):
    """Yield the info of each step of an episode, by default under random actions."""
    env.reset(seed=seed)
    env.action_space.seed(seed)
    while True:
        *_, truncated, info = env.step(env.action_space.sample() if act is None else act)
        yield info
        if truncated.all():
            return


def final_info(env, seed=0, act=None):
    *_, info = play(env, seed, act)
    return info


def driving(world, row=0):
    """The fields of the vehicles on the road, each as an array."""
    cars = world.state["cars"][row]
    slots = np.flatnonzero(np.unpackbits(world.state["taken"][row].view("u1"), bitorder="little"))
    return {name: cars[name][slots // 8, slots % 8] for name in cars.dtype.names}
