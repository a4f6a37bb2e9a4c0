"""Making traffic scenarios with SUMO's tools, and looking inside a running world."""

from pathlib import Path

import gymnasium as gym
import networks
import numpy as np
from networks import SUMO_HOME, netconvert, netgenerate, run_tool  # noqa: F401

import infragym

BUILT_IN = Path(infragym.__file__).parent / "envs" / "traffic" / "scenarios"
SHORT_CYCLE = Path(__file__).parent / "data" / "short-cycle.add.xml"
STEADY = '<vType id="DEFAULT_VEHTYPE" sigma="0" speedDev="0"/>'


def make(rows=1, **arguments):
    return gym.make_vec("infragym/Traffic-v0", num_envs=rows, **arguments)


def built_in(name, seconds=3600):
    folder = BUILT_IN / name
    files = {"net_file": folder / f"{name}.net.xml", "route_file": folder / f"{name}.rou.xml"}
    return {key: str(path) for key, path in files.items()} | {"num_seconds": seconds}


def random_trips(net, seconds, period, seed, is_routed=True):
    """Vehicles between random edges."""
    options = ["-p", period, "--seed", seed]
    return networks.random_trips(Path(net).parent, net, seconds, options, is_routed)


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
    slots = np.flatnonzero(np.unpackbits(world.state["taken"][row], bitorder="little"))
    return {name: cars[name][slots // 8, slots % 8] for name in cars.dtype.names}


def write_additional(folder, elements):
    path = folder / "test.add.xml"
    path.write_text(f"<additional>\n{elements}\n</additional>")
    return str(path)


def lanes_driven(env, seed=0):
    """For each element of the demand, by its id, the lanes that its vehicles were seen on."""
    world = env.unwrapped.world
    seen = {}
    for _ in play(env, seed):
        cars = driving(world)
        for origin, lane in zip(cars["origin"], cars["lane"], strict=True):
            name = world.blueprint.origins.ids[origin]
            seen.setdefault(name, set()).add(world.blueprint.lanes[lane])
    return seen
