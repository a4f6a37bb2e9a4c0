"""Reads the options that say how vehicles are routed."""

import math
from collections.abc import Mapping

from infragym.envs.traffic.files.element import Element
from infragym.envs.traffic.files.limits import MAX_AVERAGED_SECONDS

_DEVICE = "device.rerouting."


def travel_time_memory(options: Mapping[str, Element]) -> int:
    interval, steps = (options.get(f"{_DEVICE}adaptation-{name}") for name in ("interval", "steps"))
    seconds = math.ceil(interval.milliseconds("value") / 1000) if interval else 1
    # With no steps to average over, SUMO takes the latest speeds alone.
    samples = max(steps.integer("value"), 1) if steps else 180
    if seconds * samples > MAX_AVERAGED_SECONDS and (option := steps or interval):
        raise option.error(
            f"adaptation-interval times adaptation-steps is more than {MAX_AVERAGED_SECONDS:,} s"
        )
    return seconds * samples


def reroutes_all(options: Mapping[str, Element]) -> bool:
    option, quota = (options.get(_DEVICE + name) for name in ("probability", "deterministic"))
    probability = option.number("value") if option else -1
    if option and 0 < probability < 1:
        raise option.refusal("rerouting only some of the vehicles")
    if quota and quota.flag("value", False) and probability not in (0, 1):
        raise quota.refusal_of("value")
    return probability >= 1


def ignores_route_errors(options: Mapping[str, Element]) -> bool:
    option = options.get("ignore-route-errors")
    return option is not None and option.flag("value", False)
