"""A world of one row as a Gymnasium environment."""

from typing import Any

import gymnasium

from infragym.core.actions import ActionChecker
from infragym.core.arguments import whole_number
from infragym.core.batch import Batch, row_of
from infragym.core.errors import InputError
from infragym.core.world import Frame, World


class WorldEnv(gymnasium.Env[Any, Any]):
    """A batch of one, with the row axis taken off."""

    def __init__(self, world: World, first_seed: int | None = None) -> None:
        if world.rows != 1:
            raise InputError(f"a single environment needs a world of 1 row, not {world.rows}")
        self.world = world
        self.observation_space = world.observation_space
        self.action_space = world.action_space
        self._first_seed = first_seed  # for the first reset, if that gives none
        self._batch = Batch(world)
        self._actions = ActionChecker(world.action_space, leading=())

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """Begin an episode. `options` has no effect."""
        if seed is None and not self._batch.has_started:
            seed = self._first_seed
        seed = None if seed is None else whole_number("seed", seed, low=0)
        super().reset(seed=seed)
        frame = self.world.new_frame()
        self._batch.seed(seed, self._batch.every_row)
        self._batch.reset(self._batch.every_row, frame)
        return row_of(frame.observation, 0), _info_of(frame)

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        frame = self._batch.step(self._actions.check(action))
        return (
            row_of(frame.observation, 0),
            frame.reward.item(),
            frame.terminated.item(),
            frame.truncated.item(),
            _info_of(frame),
        )


def _info_of(frame: Frame) -> dict[str, Any]:
    return {key: rows.item() if rows.ndim == 1 else rows[0] for key, rows in frame.info.items()}
