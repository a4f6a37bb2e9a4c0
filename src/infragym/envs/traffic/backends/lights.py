"""Running the signals' clocks for a back end that shows their lights itself."""

import numpy as np
from numpy.typing import NDArray

from infragym.core.compile import kernel
from infragym.envs.traffic.roads import open_roads
from infragym.envs.traffic.rules.signals import advance_signal
from infragym.envs.traffic.state import open_traffic


@kernel
def advance_to_change(
    roads_buffer: NDArray[np.uint8], traffic_buffer: NDArray[np.uint8], seconds: int
) -> tuple[int, bool]:
    """Let so many seconds pass, but stop when lights change. Return how many did, and whether."""
    roads, sim = open_roads(roads_buffer, 0), open_traffic(traffic_buffer, 0)
    passed, has_changed = 0, False
    while passed < seconds and not has_changed:
        passed += 1
        for index in range(len(sim.signals)):
            before = sim.signals[index].stage
            advance_signal(roads, sim, index)
            has_changed |= sim.signals[index].stage != before
    return passed, has_changed
