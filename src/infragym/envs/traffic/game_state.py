"""Traffic's state under the names that observation engines use, and the way back from them."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import NDArray

from infragym.core.tables import Packed
from infragym.core.world import chosen_rows
from infragym.envs.traffic.build.assemble import Blueprint
from infragym.envs.traffic.layout import HIGHEST_COUNT, Layout, Outputs
from infragym.envs.traffic.rules.look_ahead import FEATURES, HIGHEST_VALUE, SENSED
from infragym.envs.traffic.rules.reporting import observe_rows
from infragym.envs.traffic.state import Traffic

Fields = dict[str, NDArray[Any]]

# Ten vehicles are about 1 in the look-ahead observation, and in the density of a short lane.
SCALES = dict.fromkeys(("vehicles", "halted", "approaching"), 10.0)

_ENCODED = {
    "default": ("density", "queue"),
    "phase-counts": ("vehicles", "halted", "approaching"),
    "look-ahead": ("look_ahead",),
    "roadside": ("look_ahead",),
}


class Sensors:
    def __init__(self, blueprint: Blueprint, layout: Layout, state: Packed) -> None:
        self.encoded = _ENCODED[layout.options.observation]
        self._blueprint, self._layout, self._state = blueprint, layout, state
        self._incoming = slice(1, 1 + blueprint.signals.incoming_detectors)
        rows, agents = len(state.buffer), len(layout.phases)
        sizes = {name: blueprint.state_sizes[name] for name in ("detectors", "approaching")}
        self._seen = Packed(Traffic, sizes, rows)
        self._look_ahead: Fields = {}
        if "look_ahead" in self.encoded:
            shape = (rows, agents, max(layout.phases), SENSED.stop - SENSED.start)
            self._look_ahead = {"look_ahead": np.zeros(shape, np.float32)}

    def views(self) -> dict[str, Fields]:
        state = self._state
        signals = state["signals"][:, : len(self._layout.phases)]
        return {
            "b_state": {"time": state["tally"]["time"][:, 0]},
            "task_state": self._readings(state) | self._look_ahead,
            "user_state": {
                "waiting": state["detectors"]["waiting"][:, self._incoming],
                "backlog": state["movement_backlog"],
            },
            "assistant_state": {
                "phase": signals["phase"],
                "min_green_left": signals["lock"],
                "time_in_phase": signals["since_change"],
            },
        }

    def spaces(self) -> dict[str, dict[str, Box]]:
        phases = np.array(self._layout.phases)
        is_phase = np.arange(phases.max()) < phases[:, None]
        seconds = self._blueprint.seconds
        highest = {
            "time": seconds,
            "density": 1,
            "queue": 1,
            "look_ahead": HIGHEST_VALUE * is_phase[..., None],  # so that padding stays 0
            "phase": phases - 1,
            "time_in_phase": seconds,
        }

        def space(name: str, rows: NDArray[Any]) -> Box:
            high = np.full(rows.shape[1:], highest.get(name, HIGHEST_COUNT), rows.dtype)
            return Box(np.zeros_like(high), high, high.shape, rows.dtype.type)

        return {
            group: {name: space(name, rows) for name, rows in fields.items()}
            for group, fields in self.views().items()
        }

    def keep_look_ahead(
        self, chosen: NDArray[np.bool_], outputs: Outputs, start: int, stop: int
    ) -> None:
        """The kernel sums vehicles straight into the observation, which does not last."""
        rows = chosen_rows(chosen, start, stop)
        self._look_ahead["look_ahead"][rows] = _sensed(outputs)[rows]

    def encode(
        self,
        chosen: NDArray[np.bool_],
        readings: Mapping[str, NDArray[Any]],
        outputs: Outputs,
        start: int,
        stop: int,
    ) -> None:
        if self._look_ahead:
            rows = chosen_rows(chosen, start, stop)
            _sensed(outputs)[rows] = readings["look_ahead"][rows]
            return
        for name in self.encoded:
            values, seen = readings[name][start:stop], self._seen_readings[name]
            seen[start:stop] = np.rint(values) if seen.dtype.kind == "i" else values
        buffers = (self._blueprint.roads.buffer, self._state.buffer, self._seen.buffer)
        observe_rows(*buffers, chosen, start, stop, outputs.observations, outputs.masks)

    @cached_property
    def _seen_readings(self) -> Fields:
        return self._readings(self._seen)

    def _readings(self, state: Packed) -> Fields:
        detectors = state["detectors"]
        return {
            name: detectors[name][:, self._incoming] for name in ("density", "queue", "halted")
        } | {
            "vehicles": detectors["vehicles"][:, 1:],
            "approaching": state["approaching"],
        }

    def __getstate__(self) -> dict[str, Any]:
        """Without the views, which a copy would cut off from their buffer."""
        return {name: value for name, value in vars(self).items() if name != "_seen_readings"}


def _sensed(outputs: Outputs) -> NDArray[np.float32]:
    observations = outputs.observations
    return observations.reshape(*observations.shape[:2], -1, FEATURES)[..., SENSED]
