"""A world as a native Gymnasium vector environment."""

from functools import lru_cache
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from infragym.core.actions import ActionChecker
from infragym.core.batch import Batch, row_of
from infragym.core.errors import InputError
from infragym.core.rendering import film_of
from infragym.core.seeding import Seed
from infragym.core.world import Frame, World

Flags = NDArray[np.bool_]
Info = dict[str, Any]


class WorldVectorEnv(VectorEnv[Any, Any, NDArray[Any]]):
    """Returns what `SyncVectorEnv` would over single environments, from one kernel call a step."""

    def __init__(
        self,
        world: World,
        threads: int | None = 1,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        first_seed: int | None = None,  # for the first reset, if that gives none
        render_mode: str | None = None,
    ) -> None:
        self.world = world
        self._first_seed = first_seed
        self.num_envs = world.rows
        self.autoreset_mode = parse_autoreset_mode(autoreset_mode)
        self.render_mode = render_mode
        self._film, metadata = film_of(world, render_mode)
        self.metadata = {"autoreset_mode": self.autoreset_mode, **metadata}
        self.single_observation_space = world.observation_space
        self.single_action_space = world.action_space
        self.observation_space = batch_space(world.observation_space, world.rows)
        self.action_space = batch_space(world.action_space, world.rows)
        self._batch = Batch(self._film or world, threads)
        self._actions = ActionChecker(world.action_space, leading=(world.rows,))
        self._restarts_next_step = self.autoreset_mode is AutoresetMode.NEXT_STEP
        self._restarts_same_step = self.autoreset_mode is AutoresetMode.SAME_STEP
        # For the rows that a partial reset leaves alone. A copy, as callers may edit their own.
        self._last_observation: Any = None

    def reset(self, *, seed: Seed = None, options: Info | None = None) -> tuple[Any, Info]:
        """Begin episodes in every row, or only in those of `options["reset_mask"]`."""
        chosen = self._rows_to_reset(options or {})
        if seed is None and not self._batch.has_started:
            seed = self._first_seed
        self._batch.seed(seed, chosen)
        if isinstance(seed, int):
            super().reset(seed=seed)
        frame = self.world.new_frame()
        self._batch.reset(chosen, frame)
        if not chosen.all():
            _copy_rows(frame.observation, self._last_observation, ~chosen)
        self._last_observation = _copy(frame.observation)
        return frame.observation, _info_of_rows(frame, chosen)

    def step(self, actions: Any) -> tuple[Any, NDArray[np.float64], Flags, Flags, Info]:
        batch = self._batch
        frame = batch.step(self._actions.check(actions), restart_ended=self._restarts_next_step)
        reward, terminated, truncated = frame.reward, frame.terminated, frame.truncated
        info = _with_masks(frame.info, batch.every_row)
        if self._restarts_same_step and np.count_nonzero(batch.ended):
            reward, terminated, truncated = reward.copy(), terminated.copy(), truncated.copy()
            info |= _final_info(frame, batch.ended)
            batch.reset(batch.ended, frame)
        self._last_observation = _copy(frame.observation)
        return frame.observation, reward, terminated, truncated, info

    def render(self) -> Any:
        """With `render_mode="rgb_array"`, a tuple with a picture of each row."""
        return tuple(map(self._film.paint, range(self.num_envs))) if self._film else None

    def _rows_to_reset(self, options: Info) -> Flags:
        chosen = np.array(options.get("reset_mask", self._batch.every_row))
        if chosen.dtype != np.bool_ or chosen.shape != (self.num_envs,):
            raise InputError(
                f"reset_mask must be {self.num_envs} booleans, "
                f"not {chosen.dtype} of shape {chosen.shape}"
            )
        if not (self._batch.has_started or chosen.all()):
            raise ResetNeeded("the first reset() must cover every row: leave out reset_mask")
        return chosen


def parse_autoreset_mode(mode: AutoresetMode | str) -> AutoresetMode:
    try:
        return AutoresetMode(mode)
    except ValueError:
        known = ", ".join(known.value for known in AutoresetMode)
        raise InputError(f"autoreset_mode must be one of {known}, not {mode!r}") from None


def _with_masks(values: Info, present: Flags) -> Info:
    """Pair each `key` with Gymnasium's `_key`, which tells the rows that have a value."""
    info = dict.fromkeys(_keys_and_masks(tuple(values)), present.copy())
    info.update(values)
    return info


@lru_cache(maxsize=64)
def _keys_and_masks(keys: tuple[str, ...]) -> dict[str, None]:
    """As a dict, from which another is made at its full size at once."""
    return dict.fromkeys([*keys, *("_" + key for key in keys)])


def _info_of_rows(frame: Frame, chosen: Flags) -> Info:
    values = {
        key: np.full_like(rows, None if rows.dtype == object else 0)  # as Gymnasium fills them
        for key, rows in frame.info.items()
    }
    _copy_rows(values, frame.info, chosen)
    return _with_masks(values, chosen)


def _final_info(frame: Frame, ended: Flags) -> Info:
    """The last observations and infos of the ended rows, safe from the reset that follows."""
    observation = _copy(frame.observation)
    final = np.full(len(ended), None, object)
    for row in np.flatnonzero(ended).tolist():
        final[row] = row_of(observation, row)
    return _with_masks({"final_obs": final, "final_info": _info_of_rows(frame, ended)}, ended)


def _copy(arrays: Any) -> Any:
    if isinstance(arrays, dict):
        return {key: values.copy() for key, values in arrays.items()}
    return arrays.copy()


def _copy_rows(target: Any, source: Any, chosen: Flags) -> None:
    if isinstance(target, dict):
        for key in target:
            _copy_rows(target[key], source[key], chosen)
    else:
        target[chosen] = source[chosen]
