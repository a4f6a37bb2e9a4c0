"""A world of one row as a Gymnasium environment."""

from functools import cached_property
from typing import Any

import gymnasium

from infragym.core.actions import ActionChecker
from infragym.core.arguments import whole_number
from infragym.core.batch import Batch
from infragym.core.errors import InputError
from infragym.core.rendering import film_of, metadata_of
from infragym.core.world import Frame, World


class WorldEnv(gymnasium.Env[Any, Any]):
    """A batch of one, with the row axis taken off."""

    metadata = metadata_of(None)  # `gymnasium.make` reads this before there is a world

    def __init__(
        self, world: World, first_seed: int | None = None, render_mode: str | None = None
    ) -> None:
        if world.rows != 1:
            raise InputError(f"a single environment needs a world of 1 row, not {world.rows}")
        self.world = world
        self.observation_space = world.observation_space
        self.action_space = world.action_space
        self._next_seed = first_seed  # for the next reset, if that gives none
        self.render_mode = render_mode
        self._film, self.metadata = film_of(world, render_mode)
        self._stepped: World = self._film or world
        self._batch = Batch(self._stepped)
        self._actions = ActionChecker(world.action_space, leading=())
        self._is_running = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """Begin an episode. `options` has no effect."""
        seed = self._next_seed if seed is None else whole_number("seed", seed, low=0)
        self._next_seed = None
        super().reset(seed=seed)
        self._batch.seed(seed, self._batch.every_row)
        self._batch.reset(self._batch.every_row, self._frame)
        self._is_running = True
        return self._observation(), self._info()

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        actions, frame = self._actions.check(action), self._frame
        if not self._is_running:
            raise self._batch.reset_needed()
        self._stepped.step(self._batch.every_row, actions, frame, 0, 1)
        terminated, truncated = frame.terminated.item(), frame.truncated.item()
        self._is_running = not (terminated or truncated)
        return self._observation(), frame.reward.item(), terminated, truncated, self._info()

    def render(self) -> Any:
        """With `render_mode="rgb_array"`, a picture of the present state."""
        return self._film.paint(0) if self._film else None

    def __getstate__(self) -> dict[str, Any]:
        """Without the frame, whose views a copy would cut off from their arrays."""
        return {name: value for name, value in vars(self).items() if name != "_frame"}

    @cached_property
    def _frame(self) -> Frame:
        """One for all steps: copying the few arrays that leave costs less than making them all."""
        return self.world.new_frame()

    def _observation(self) -> Any:
        observation = self._frame.observation
        if isinstance(observation, dict):
            return {key: rows[0].copy() for key, rows in observation.items()}
        return observation[0] if observation.ndim == 1 else observation[0].copy()

    def _info(self) -> dict[str, Any]:
        items = self._frame.info.items()
        return {key: rows.item() if rows.ndim == 1 else rows[0].copy() for key, rows in items}
