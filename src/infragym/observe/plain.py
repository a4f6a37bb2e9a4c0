"""Looks at game states that belong to no world: plain nested dicts, or batches of them."""

from collections.abc import Callable
from copy import deepcopy
from typing import Any

import numpy as np
from gymnasium.spaces import Box

from infragym.core.arguments import whole_number
from infragym.core.errors import InputError
from infragym.core.seeding import seeds_by_row, stream_state, unseeded_states
from infragym.observe.sight import Sight
from infragym.observe.state import GameState, Key, Rows, StateSpaces, by_group, by_key, label


class Viewer:
    """A sight, with the seeding and the episodes that a world's adapter would give it."""

    def __init__(self, sight: Sight, seed: int | None = None) -> None:
        self.sight = sight
        self.sight.streams["state"] = unseeded_states(sight.rows)
        self._every_row = np.ones(sight.rows, np.bool_)
        self.reset(seed)

    def reset(self, seed: int | None) -> None:
        self._is_first = True
        for row, row_seed in seeds_by_row(seed, self.sight.rows).items():
            self.sight.streams["state"][row] = stream_state(row_seed)

    def observe(self, game_state: GameState, *, batched: bool = False) -> tuple[GameState, Any]:
        sight, given = self.sight, by_key(game_state)
        truth = _as_rows(given, batched)
        for key in sight.changed:
            if truth[key].dtype.kind not in "biuf":
                raise InputError(f"{label(key)} must be numbers to be changed, not {given[key]!r}")
        fields = sight.look(truth, self._every_row, self._is_first, 0, sight.rows)
        self._is_first = False
        touched = sight.changed | sight.sliced
        seen = {
            key: deepcopy((rows if batched else rows[0]) if key in touched else given[key])
            for key, rows in fields.items()
        }
        return by_group(seen, sight.groups), sight.reward.copy() if batched else sight.reward.item()


class PlainViewer:
    """Takes its spaces from the first game state, and forgets the past if the layout changes."""

    def __init__(self, seed: int | None = None) -> None:
        self._seed = None if seed is None else whole_number("seed", seed, low=0)
        self._layout: object = None

    def observe(
        self, install: Callable[[Sight], None], game_state: GameState, batched: bool
    ) -> tuple[GameState, Any]:
        shapes = {key: rows.shape for key, rows in _as_rows(by_key(game_state), batched).items()}
        if (list(game_state), shapes) != self._layout:
            rows = {shape[:1] for shape in shapes.values()} or {(1,)}
            if len(rows) > 1 or rows == {()}:
                raise InputError(f"every field of a batch needs the same first axis, not {shapes}")
            sight = Sight(_unbounded(shapes, list(game_state)), rows.pop()[0], dtype=np.float64)
            install(sight)
            sight.settle()
            self._viewer, self._layout = Viewer(sight, self._seed), (list(game_state), shapes)
            if self._seed is not None:  # or the next layout would repeat this one's noise
                self._seed = stream_state(self._seed)
        return self._viewer.observe(game_state, batched=batched)


def _unbounded(shapes: dict[Key, tuple[int, ...]], groups: list[str]) -> StateSpaces:
    spaces = {key: Box(-np.inf, np.inf, shape[1:], np.float64) for key, shape in shapes.items()}
    return by_group(spaces, groups)


def _as_rows(fields: dict[Key, Any], batched: bool) -> dict[Key, Rows]:
    arrays = {}
    for key, value in fields.items():
        try:
            array = np.asarray(value)
        except ValueError:  # a ragged list, which a rule can still pass on
            array = np.fromiter(value, object)
        arrays[key] = array if batched else array[None]
    return arrays
