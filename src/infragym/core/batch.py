"""Drives a world for the adapters: seeds, threads, and which rows are in an episode."""

from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from infragym.core.seeding import Seed, seeds_by_row, stream_state, unseeded_states
from infragym.core.threads import run_ranges, split_rows
from infragym.core.world import Frame, World


class Batch:
    """A world that is never stepped before a reset or past the end of an episode."""

    def __init__(self, world: World, threads: int | None = 1) -> None:
        self.world = world
        self.every_row = np.ones(world.rows, np.bool_)
        self.ended = np.ones(world.rows, np.bool_)  # the rows that need a reset
        self.has_started = False
        self._ranges = split_rows(world.rows, threads, getattr(world, "has_slow_rows", False))

    def seed(self, seed: Seed, chosen: NDArray[np.bool_]) -> None:
        """Seed the chosen rows. A row without a seed keeps its stream, and so moves on."""
        seeds = seeds_by_row(seed, self.world.rows)
        states = self.world.streams["state"]
        if not self.has_started:  # not in the constructor, so that copies of a new batch differ
            states[:] = unseeded_states(self.world.rows)
        seeded = np.full(self.world.rows, not self.has_started)
        for row, row_seed in seeds.items():
            if chosen[row]:
                states[row], seeded[row] = stream_state(row_seed), True
        if hasattr(self.world, "follow_seed"):
            self.world.follow_seed(seeded)

    def reset(self, chosen: NDArray[np.bool_], frame: Frame) -> None:
        """Begin new episodes in the chosen rows, and write those rows of `frame`."""
        run_ranges(self.world.reset, (chosen, frame), self._ranges)
        self.ended = self.ended & ~chosen
        self.has_started = True

    def step(self, actions: NDArray[Any], *, restart_ended: bool = False) -> Frame:
        """Apply checked actions. With `restart_ended`, rows that have ended are reset instead."""
        frame = self.world.new_frame()
        running = self.every_row
        if np.count_nonzero(self.ended):
            if not (restart_ended and self.has_started):
                raise self.reset_needed()
            running = ~self.ended
            self.reset(self.ended, frame)
        run_ranges(self.world.step, (running, actions, frame), self._ranges)
        self.ended = frame.terminated | frame.truncated
        return frame

    def reset_needed(self) -> ResetNeeded:
        if not self.has_started:
            return ResetNeeded("call reset() before the first step()")
        place = f" in row {self.ended.argmax()}" if self.world.rows > 1 else ""
        return ResetNeeded(f"the episode{place} has ended: call reset() before the next step()")


def row_of(observation: Any, row: int) -> Any:
    """One row of a batched observation, as a view."""
    if isinstance(observation, dict):
        return {key: values[row] for key, values in observation.items()}
    return observation[row]
