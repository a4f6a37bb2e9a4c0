"""Runs an engine that was written for one nested dict on every row of a batch."""

from copy import deepcopy
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from infragym.core.errors import InputError
from infragym.observe.sight import Look, Sight
from infragym.observe.state import GameState, Key, by_group, by_key, label, listing


class Observer(Protocol):
    def observe(self, game_state: GameState) -> tuple[GameState, float]: ...

    def reset(self, seed: int | None = None) -> None: ...


def install_row_by_row(engine: Observer, sight: Sight) -> None:
    """A trial look tells which fields the engine shows. If it shows all, it counts as noise."""
    visible = {key: sight.read(key) for key in sight.spaces}
    trial = {
        key: np.clip(np.zeros(space.shape, space.dtype), space.low, space.high)
        for key, space in visible.items()
    }
    shown = list(by_key(deepcopy(engine).observe(by_group(trial, sight.groups))[0]))
    written = [key for key in shown if sight.encoded is None or key in sight.encoded]
    truth: dict[int, dict[Key, np.ndarray]] = {}
    stage = _RowByRow([deepcopy(engine) for _ in range(sight.rows)], sight.groups, written, truth)
    sight.stages.append(stage.remember)
    for key in written:
        sight.change(key)
    sight.stages.append(stage)
    sight.has_reward = True
    if set(shown) != set(visible):
        sight.keep(dict.fromkeys(shown))


@dataclass
class _RowByRow:
    engines: list[Observer]
    groups: list[str]
    written: list[Key]
    inputs: dict[int, dict[Key, np.ndarray]]  # by row, taken before whole numbers become floats

    def remember(self, look: Look) -> None:
        for row in look.rows():
            self.inputs[row] = {key: rows[row].copy() for key, rows in look.fields.items()}

    def __call__(self, look: Look) -> None:
        for row in look.rows():
            engine = self.engines[row]
            if look.is_first:
                engine.reset(look.draw_seed(row))
            observation, reward = engine.observe(by_group(self.inputs.pop(row), self.groups))
            seen = by_key(observation)
            for key in self.written:
                shape = look.fields[key].shape[1:]
                if key not in seen or np.shape(seen[key]) != shape:
                    raise InputError(
                        f"{type(engine).__name__}.observe must always return {label(key)} with "
                        f"the shape {shape}; it returned {listing(seen)}"
                    )
                look.fields[key][row] = seen[key]
            look.reward[row] += reward
