"""Each signal's reward. All but the time loss are sumo-rl's."""

from infragym.core.compile import rule
from infragym.envs.traffic.roads import Roads
from infragym.envs.traffic.state import Traffic

REWARDS = ("diff-waiting-time", "average-speed", "queue", "pressure", "time-loss")
DIFF_WAITING_TIME, AVERAGE_SPEED, QUEUE, PRESSURE, TIME_LOSS = range(len(REWARDS))

_SECONDS_PER_POINT = 100.0


@rule
def signal_reward(roads: Roads, sim: Traffic, signal_index: int) -> float:
    signal = roads.signals[signal_index]
    state = sim.signals[signal_index]
    kind = roads.settings.reward
    if kind == TIME_LOSS:
        lost, state.lost_time = state.lost_time, 0.0
        return -lost / _SECONDS_PER_POINT

    vehicles = halted = 0
    waiting = relative_speed = 0.0
    for index in range(signal.first_incoming, signal.end_incoming):
        detector = sim.detectors[roads.watches[index].detector]
        vehicles += detector.vehicles
        halted += detector.halted
        waiting += detector.waiting
        relative_speed += detector.relative_speed
    if kind == DIFF_WAITING_TIME:
        change, state.last_waiting = state.last_waiting - waiting, waiting
        return change / _SECONDS_PER_POINT
    if kind == AVERAGE_SPEED:
        return relative_speed / vehicles if vehicles else 1.0
    if kind == QUEUE:
        return -halted
    for index in range(signal.first_outgoing, signal.end_outgoing):
        vehicles -= sim.detectors[roads.watches[index].detector].vehicles
    return -vehicles
