"""The vehicles of one row, copied out of the simulator's state."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from infragym.core.canvas import BLUE, ORANGE, YELLOW
from infragym.core.rendering import Columns
from infragym.core.vectors import WIDTH
from infragym.envs.traffic.world import TrafficWorld

_LONG_STAND = 45  # seconds
MOODS = {"moving": BLUE, "standing": "#fff0c2", f"standing for {_LONG_STAND} s": ORANGE}
LIGHT_COLOURS = ("#3ddc84", "#1f9d5a", YELLOW, "#ff3b4e")  # by `LIGHT_KINDS`


class Vehicles:
    """It holds views of the world, and so must not be kept in anything that is copied."""

    def __init__(self, world: TrafficWorld, row: int) -> None:
        self._cars = world.state["cars"][row]
        self._taken = world.state["taken"][row]
        self._last_block = world.state["tally"]["last_block"][row]

    def read(self, *fields: str) -> Columns:
        """These fields of `Car`, for each vehicle that is driving, and its slot's `ordinal`."""
        blocks = self._last_block.item() + 1
        bits = np.unpackbits(self._taken, count=blocks * WIDTH, bitorder="little")
        cars, taken = self._cars[:blocks], bits.view(bool).reshape(blocks, WIDTH)
        return {field: cars[field][taken] for field in fields} | {"ordinal": np.flatnonzero(bits)}


def moods(standing: NDArray[Any]) -> NDArray[np.uint8]:
    """Places in `MOODS`, from the seconds since each vehicle last moved."""
    return np.digitize(standing, (1, _LONG_STAND)).astype(np.uint8)
