"""Each signal's reward. All but the time loss are sumo-rl's."""

from infragym.core.compile import inlined_rule
from infragym.envs.traffic.rules.metrics import SignalMetrics
from infragym.envs.traffic.state import SignalState

REWARDS = ("diff-waiting-time", "average-speed", "queue", "pressure", "time-loss")
DIFF_WAITING_TIME, AVERAGE_SPEED, QUEUE, PRESSURE, TIME_LOSS = range(len(REWARDS))

SECONDS_PER_POINT = 100.0


@inlined_rule
def signal_reward(kind: int, state: SignalState, metrics: SignalMetrics) -> float:
    if kind == DIFF_WAITING_TIME:
        before = state.last_waiting
        state.last_waiting = metrics.accumulated_waiting_time / SECONDS_PER_POINT
        return before - state.last_waiting
    if kind == AVERAGE_SPEED:
        return metrics.average_speed
    if kind == QUEUE:
        return -metrics.stopped
    if kind == PRESSURE:
        return metrics.pressure
    return -metrics.lost_time / SECONDS_PER_POINT
