"""The episode's measures so far, which every step reports in `info`."""

from infragym.core.compile import rule
from infragym.core.records import F64, I64, Bool, Record
from infragym.envs.traffic.state import Traffic

_GRIDLOCK_SECONDS = 300  # of standing, after which SUMO by default gives a vehicle up as stuck


class Metrics(Record):
    delay: F64
    duration: F64
    time_loss: F64
    longest_wait: F64
    due: I64
    arrived: I64
    driving: I64
    backlog: I64
    discarded: I64
    gridlock: Bool


@rule
def measure(sim: Traffic, metrics: Metrics) -> None:
    """All vehicles must be in `sim.listed`."""
    tally = sim.tally
    metrics.duration = tally.arrived_duration / max(tally.arrived, 1)
    metrics.time_loss = tally.arrived_time_loss / max(tally.arrived, 1)
    metrics.due = tally.due
    metrics.arrived = tally.arrived
    metrics.driving = tally.driving
    metrics.backlog = tally.backlog
    metrics.discarded = tally.discarded

    longest_wait = tally.longest_wait
    if tally.busy_sources > 0:
        oldest = sim.pending[sim.sources[sim.busy_sources[0]].first]
        longest_wait = max(longest_wait, tally.time - oldest.due_at)
    longest_standing = 0
    time_loss = tally.arrived_time_loss
    for order in range(tally.driving):
        car = sim.cars[sim.listed[order]]
        longest_wait = max(longest_wait, car.waited + car.entry_wait)
        longest_standing = max(longest_standing, car.standing)
        time_loss += car.time_loss
    backlog_wait = tally.backlog * tally.time - tally.backlog_due_at
    metrics.delay = (time_loss + tally.entry_wait + backlog_wait) / max(tally.due, 1)
    metrics.longest_wait = longest_wait
    metrics.gridlock = longest_standing >= _GRIDLOCK_SECONDS
