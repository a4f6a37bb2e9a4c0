"""One episode of a contender in the fast simulator, watched between its decisions too."""

import math
from contextlib import closing
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from infragym.core.rendering import Columns
from infragym.envs.layers import bare_world
from infragym.envs.traffic.build.assemble import Blueprint
from infragym.envs.traffic.drawing.vehicles import Vehicles
from infragym.envs.traffic.jobs.approaches import ApproachTally
from infragym.envs.traffic.world import TrafficWorld
from infragym.learn.evaluation import play_batch
from infragym.learn.problem import Contender, Problem

_MOST_TICKS = 90_000  # at which the lights are read
_MOST_STAGES = 10_000_000  # summed over the ticks
_MOST_FRAMES = 1800  # at which the vehicles are read
_MOST_VEHICLES = 300_000  # summed over the frames
_LOOK_SECONDS = 5
_FIELDS = ("origin", "number", "lane", "position", "length", "standing")


@dataclass(frozen=True)
class Replay:
    blueprint: Blueprint
    seconds: int
    tick: int  # seconds between two rows of `stages`
    stages: NDArray[np.int32]  # (ticks, signals)
    every: int  # seconds between two frames
    frames: list[Columns]  # of `_FIELDS`
    look: int  # seconds between two looks, but for the last, which is at the end
    looks: NDArray[np.void]  # the `Metrics` at each
    tally: ApproachTally


def replay(problem: Problem, contender: Contender, seed: int) -> Replay:
    """It plays as it is scored, and then its actions are run again in shorter steps."""
    actions: list[NDArray[np.int64]] = []
    driving: list[int] = []
    with closing(problem.scoring_env(contender, 1)) as env:
        control = contender.start(env, seed)

        def note(observation: Any, info: dict[str, Any]) -> Any:
            action = control(observation, info)
            actions.append(np.array(action, np.int64).reshape(1, -1))
            driving.append(info["driving"][0])
            return action

        (episode,) = play_batch(env, note, [seed])
        env.reset(seed=seed)
        world = bare_world(vars(env.unwrapped)["world"])
        seconds = round(episode.final_info["step"]) - world.blueprint.begin
        return _watch(world, actions, seconds, float(np.mean(driving)))


def _watch(
    world: TrafficWorld, actions: list[NDArray[np.int64]], seconds: int, driving: float
) -> Replay:
    stage, step = world.state["signals"]["stage"][0], world.layout.options.delta_time
    tick = math.ceil(seconds * max(1 / _MOST_TICKS, len(stage) / _MOST_STAGES))
    while math.gcd(tick, step) > 1:  # in step with the decisions, it would never see a yellow
        tick += 1
    apart = seconds * max(1 / _MOST_FRAMES, driving / _MOST_VEHICLES)
    every, look = (tick * math.ceil(least / tick) for least in (apart, _LOOK_SECONDS))
    vehicles, tally, frame = Vehicles(world, 0), ApproachTally(world), world.new_frame()
    metrics = frame.outputs.metrics
    stages, frames, looks = [stage.copy()], [vehicles.read(*_FIELDS)], [bytes(metrics.nbytes)]
    time, chosen = 0, np.ones(1, np.bool_)
    while time < seconds:
        length = min(tick - time % tick, step - time % step, seconds - time)
        world.run(chosen, frame, 0, 1, length, None if time % step else actions[time // step])
        time += length
        if time % tick == 0:
            stages.append(stage.copy())
        if time % every == 0:
            frames.append(vehicles.read(*_FIELDS))
        if time % look == 0 or time == seconds:
            tally.look(time)
            looks.append(metrics.tobytes())
    measured = np.frombuffer(b"".join(looks), metrics.dtype)
    return Replay(
        world.blueprint, seconds, tick, np.array(stages), every, frames, look, measured, tally
    )
