"""The figures that a step reports, from the tally and the detectors."""

from infragym.core.compile import inlined_rule
from infragym.core.records import F64, I64, Bool, Record
from infragym.envs.traffic.roads import Roads
from infragym.envs.traffic.state import Traffic

GRIDLOCK_SECONDS = 300  # of standing, after which SUMO by default gives a vehicle up as stuck


class Metrics(Record):
    """The episode's measures so far, and then sumo-rl's figures of the moment."""

    delay: F64
    duration: F64
    time_loss: F64
    longest_wait: F64
    due: I64
    arrived: I64
    driving: I64
    backlog: I64
    discarded: I64
    teleported: I64
    collisions: I64
    gridlock: Bool
    step: F64
    system_total_stopped: I64
    system_total_waiting_time: F64
    system_mean_waiting_time: F64
    system_mean_speed: F64
    agents_total_stopped: I64
    agents_total_accumulated_waiting_time: F64


class SignalMetrics(Record):
    """The first three are sumo-rl's, of the incoming lanes."""

    stopped: I64
    accumulated_waiting_time: F64
    average_speed: F64
    pressure: I64
    lost_time: F64
    reward: F64
    action_ignored: Bool


@inlined_rule
def measure(roads: Roads, sim: Traffic, metrics: Metrics) -> None:
    tally, census = sim.tally, sim.census
    backlog_wait = tally.backlog * tally.time - tally.backlog_due_at
    lost = tally.arrived_time_loss + census.time_loss + tally.entry_wait + backlog_wait
    metrics.delay = lost / max(tally.due, 1)
    metrics.duration = tally.arrived_duration / max(tally.arrived, 1)
    metrics.time_loss = tally.arrived_time_loss / max(tally.arrived, 1)
    metrics.longest_wait = max(tally.longest_wait, census.longest_wait)
    metrics.due = tally.due
    metrics.arrived = tally.arrived
    metrics.driving = tally.driving
    metrics.backlog = tally.backlog
    metrics.discarded = tally.discarded
    metrics.teleported = tally.teleported
    metrics.collisions = tally.collisions
    metrics.gridlock = census.longest_standing >= GRIDLOCK_SECONDS
    metrics.step = roads.settings.begin + tally.time
    metrics.system_total_stopped = census.halted
    metrics.system_total_waiting_time = census.standing
    metrics.system_mean_waiting_time = census.standing / max(census.vehicles, 1)
    metrics.system_mean_speed = census.speed / max(census.vehicles, 1)


@inlined_rule
def measure_signal(roads: Roads, sim: Traffic, signal_index: int, metrics: SignalMetrics) -> None:
    signal = roads.signals[signal_index]
    incoming = outgoing = halted = 0
    waiting = relative_speed = 0.0
    for index in range(signal.first_incoming, signal.end_incoming):
        detector = sim.detectors[roads.watches[index].detector]
        incoming += detector.vehicles
        halted += detector.halted
        waiting += detector.waiting
        relative_speed += detector.relative_speed
    for index in range(signal.first_outgoing, signal.end_outgoing):
        outgoing += sim.detectors[roads.watches[index].detector].vehicles
    metrics.stopped = halted
    metrics.accumulated_waiting_time = waiting
    metrics.average_speed = relative_speed / incoming if incoming else 1.0
    metrics.pressure = outgoing - incoming
    metrics.lost_time = sim.signals[signal_index].lost_time
    metrics.action_ignored = sim.signals[signal_index].ignored
