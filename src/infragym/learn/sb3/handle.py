"""What `get_attr`, `set_attr` and `env_method` reach, where a `DummyVecEnv` has an environment."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium.spaces import Space
from gymnasium.vector import SyncVectorEnv
from numpy.typing import NDArray

from infragym.core.errors import InputError
from infragym.core.vector import WorldVectorEnv

if TYPE_CHECKING:
    from infragym.learn.sb3.vec_env import BatchVecEnv


class Handle:
    """One seat. It also has its row's `task`, that task's parameters, and the world's data."""

    _vec: "BatchVecEnv"
    _seat: int
    _notes: set[str]  # the names of attributes that the user added
    task: Any
    row: int
    agent: int  # its place among the world's `agents`

    def __init__(self, vec: "BatchVecEnv", seat: int) -> None:
        row, agent = divmod(seat, vec.seats.per_row)
        vars(self).update(_vec=vec, _seat=seat, _notes=set(), row=row, agent=agent)

    @property
    def observation_space(self) -> Space[Any]:
        return self._vec.seats.observation_space

    @property
    def action_space(self) -> Space[Any]:
        return self._vec.seats.action_space

    def action_masks(self) -> NDArray[np.bool_]:
        """As sb3-contrib's `MaskablePPO` asks for them."""
        return self._vec.seats.action_mask(self._vec.latest_infos[self._seat])

    def reset(self, *, seed: int | None = None, options: Any = None) -> tuple[Any, dict[str, Any]]:
        """Begin an episode in this seat's row."""
        return self._vec.reset_seat(self._seat, seed, options)

    def render(self) -> Any:
        pictures = self._vec.env.render()
        return pictures and pictures[self.row]

    def get_episode_rewards(self) -> list[float]:
        return self._vec.episodes.of_seat(self._seat, "r")

    def get_episode_lengths(self) -> list[int]:
        return self._vec.episodes.of_seat(self._seat, "l")

    def get_episode_times(self) -> list[float]:
        return self._vec.episodes.of_seat(self._seat, "t")

    def get_total_steps(self) -> int:
        return self._vec.episodes.steps

    def has_wrapper_attr(self, name: str) -> bool:
        return hasattr(self, name)

    def get_wrapper_attr(self, name: str) -> Any:
        return getattr(self, name)

    def set_wrapper_attr(self, name: str, value: Any) -> None:
        setattr(self, name, value)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):  # as pickle asks of an empty object
            raise AttributeError(name)
        batch = self._vec.env.unwrapped
        if isinstance(batch, SyncVectorEnv):
            return batch.envs[self.row].get_wrapper_attr(name)
        if name == "task" and isinstance(batch, WorldVectorEnv):
            return batch.world.tasks[self.row]
        if name in self._parameters():
            return getattr(self.task, name)
        for owner in batch, getattr(batch, "world", batch):
            # Their methods would act on every row, and not on this one.
            if hasattr(owner, name) and not callable(value := getattr(owner, name)):
                return value
        raise AttributeError(f"a row of {batch} has no attribute {name!r}")

    def __setattr__(self, name: str, value: Any) -> None:
        batch = self._vec.env.unwrapped
        if name in self._notes:
            vars(self)[name] = value
        elif isinstance(batch, SyncVectorEnv):
            batch.envs[self.row].set_wrapper_attr(name, value)
        elif not isinstance(batch, WorldVectorEnv):
            raise InputError(f"{name} cannot be set in rows that run in other processes")
        elif name == "task":
            batch.world.tasks[self.row] = value
        elif name in self._parameters():
            self.task = replace(self.task, **{name: value})
        elif hasattr(self, name):
            changeable = ", ".join(["task", *self._parameters()])
            raise InputError(f"{name} is fixed once the batch is made; a row can set {changeable}")
        else:
            self._notes.add(name)
            vars(self)[name] = value

    def _parameters(self) -> tuple[str, ...]:
        batch = self._vec.env.unwrapped
        if not isinstance(batch, WorldVectorEnv):
            return ()
        return batch.world.tasks.records.dtype.names or ()
