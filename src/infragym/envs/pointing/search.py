"""The eye model as an observation engine: finding a target in a layout takes saccades."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from gymnasium.spaces import Box
from numpy.random import Generator

from infragym.core.errors import InputError
from infragym.envs.pointing.rules import FIELD
from infragym.envs.pointing.task import ChenEyePointingTask
from infragym.observe import Agent, Bundle, ProcessObservationEngine
from infragym.observe.state import GameState, Key, label


def eye_bundle(task: ChenEyePointingTask | None = None, max_saccades: int = 20) -> Bundle:
    """An eye that always aims at its belief, and cannot see the true target."""
    eye = Agent(Box(-FIELD, FIELD, (2,), np.float64), _aim, {"task_state": {"belief": "all"}})
    return Bundle(task or ChenEyePointingTask(), eye, max_rounds=max_saccades)


def eye_search(
    task: ChenEyePointingTask | None = None,
    targets: Key = ("task_state", "targets"),
    goal: Key = ("user_state", "goal"),
    gaze: Key = ("task_state", "cursor"),
) -> ProcessObservationEngine:
    """The eye starts at `gaze` and looks for `targets[goal]`, which is then seen where it believes.

    Points are in degrees. The layout sets the distance, so `task.distance` has no effect.
    """
    layout = _Layout(targets, goal, gaze)
    findings = {targets: layout.as_seen}
    return ProcessObservationEngine(eye_bundle(task), layout.start, findings, reads=(goal, gaze))


def _aim(observation: GameState, state: dict[str, Any], rng: Generator) -> Any:
    return observation["task_state"]["belief"]


@dataclass(frozen=True)
class _Layout:
    targets: Key
    goal: Key
    gaze: Key

    def start(self, state: GameState) -> GameState:
        targets, goal = self._targets_and_goal(state)
        return {"task_state": {"target": targets[goal], "gaze": state[self.gaze[0]][self.gaze[1]]}}

    def as_seen(self, state: GameState, inner: GameState) -> Any:
        targets, goal = self._targets_and_goal(state)
        targets[goal] = inner["task_state"]["belief"]
        return targets

    def _targets_and_goal(self, state: GameState) -> tuple[Any, int]:
        targets, goal = (np.array(state[group][name]) for group, name in (self.targets, self.goal))
        if targets.shape[1:] != (2,) or not np.all(np.abs(targets) <= FIELD):
            raise InputError(f"{label(self.targets)} must be points within {FIELD:g} degrees")
        if goal.size != 1 or goal.item() not in range(len(targets)):
            raise InputError(
                f"{label(self.goal)} must be one of {len(targets)} targets, not {goal}"
            )
        return targets, int(goal.item())
