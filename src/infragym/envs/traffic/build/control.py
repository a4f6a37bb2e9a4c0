"""The tables and state that controlling signals needs, whichever back end moves the vehicles."""

import math
from collections.abc import Mapping
from typing import Any

from numpy.typing import NDArray

from infragym.envs.traffic.build.signals import Signals
from infragym.envs.traffic.build.table import Rows
from infragym.envs.traffic.options import Options
from infragym.envs.traffic.roads import Settings
from infragym.envs.traffic.rules.observations import OBSERVATIONS, SPACING
from infragym.envs.traffic.rules.rewards import REWARDS
from infragym.envs.traffic.rules.waiting import history_pages


def control_tables(
    signals: Signals, lane_lengths: Mapping[str, float], options: Options, begin: int, seconds: int
) -> dict[str, NDArray[Any]]:
    settings = Rows(Settings)
    settings.add(
        begin=begin,
        seconds=seconds,
        delta_time=options.delta_time,
        min_green=options.min_green,
        max_green=options.max_green if options.enforce_max_green else math.inf,
        waiting_memory=options.waiting_time_memory,
        history_pages=history_pages(options.waiting_time_memory, seconds + options.delta_time),
        max_depart_delay=options.max_depart_delay if options.max_depart_delay >= 0 else math.inf,
        time_to_teleport=max(int(options.time_to_teleport), 1) * (options.time_to_teleport > 0),
        spacing=SPACING,
        agents=len(signals.agents),
        incoming_detectors=signals.incoming_detectors,
        observation=OBSERVATIONS.index(options.observation),
        reward=REWARDS.index(options.reward_fn),
        reads_waiting=options.add_per_agent_info or options.reward_fn == "diff-waiting-time",
        counts_approaching=options.observation == "phase-counts",
    )
    return {"settings": settings.array(), **signals.tables(lane_lengths)}


def control_sizes(tables: Mapping[str, NDArray[Any]]) -> dict[str, int]:
    """Of the tables of `Traffic`."""
    return {
        "signals": len(tables["signals"]),
        "detectors": len(tables["detector_lengths"]),
        "approaching": len(tables["movements"]),
        "movement_backlog": len(tables["movements"]),
        "lights": int(tables["signals"]["end_link"].max()),
    }
