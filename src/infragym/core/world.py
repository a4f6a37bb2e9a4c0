"""The contract between a world and the adapters."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
from gymnasium import Space
from numpy.typing import NDArray

from infragym.core.task import TaskRows


@dataclass(slots=True)
class Frame:
    """What one reset or step returns. Every array has the row as its first axis."""

    observation: Any  # an array, or a dict of arrays for a Dict space
    reward: NDArray[np.float64]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    info: dict[str, NDArray[Any]]


def chosen_rows(chosen: NDArray[np.bool_], start: int, stop: int) -> Any:
    """An index for the chosen rows of a range: a slice where it can be, which copies far faster."""
    part = chosen[start:stop]
    return slice(start, stop) if part.all() else start + np.flatnonzero(part)


class World(Protocol):
    """A batch of plain state and the compiled rules that advance it.

    A world is built as `World(rows, tasks=None, **arguments)`, and must survive `pickle`.
    `reset` and `step` touch only the rows in `range(start, stop)` where `chosen` is true, and write
    every field of the frame for those. Threads call them on disjoint ranges at once.
    A world with further streams may have `follow_seed(seeded)`, which is told the rows whose
    `streams` have just been seeded. One whose rows take microseconds each may set `has_slow_rows`,
    and threads then even out their work.
    """

    rows: int
    observation_space: Space[Any]  # of one row
    action_space: Space[Any]  # of one row
    streams: NDArray[np.void]  # one `Stream` record a row; the adapter seeds them
    tasks: TaskRows[Any]

    def new_frame(self) -> Frame:
        """Arrays for all rows, which nobody else holds. A single environment needs only one."""
        ...

    def reset(self, chosen: NDArray[np.bool_], frame: Frame, start: int, stop: int) -> None:
        """Begin new episodes, drawing on from each row's stream."""
        ...

    def step(
        self, chosen: NDArray[np.bool_], actions: NDArray[Any], frame: Frame, start: int, stop: int
    ) -> None:
        """Apply checked, C-ordered, writable actions: int64 if discrete, else the space's dtype."""
        ...


class TeamWorld(World, Protocol):
    """A world with named agents.

    With several agents the action space is `MultiDiscrete`, and the observation,
    `info["action_mask"]` and `info["agent_rewards"]` have the agent as their next axis, padded at
    the end with zeros. With one agent that axis is absent and the action space is `Discrete`.
    """

    agents: Sequence[str]
    agent_observation_spaces: Sequence[Space[Any]]  # without the padding
