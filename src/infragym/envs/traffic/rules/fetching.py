"""A large batch outgrows the processor's cache, so the next row is fetched while this one runs."""

from typing import Any, NamedTuple

from infragym.core.compile import inlined_rule, rule
from infragym.core.tables import Table, prefetch
from infragym.envs.traffic.state import Traffic

_PARTS = 4  # of each second. The processor stalls if it is asked for too much at once.


class Ahead(NamedTuple):
    row: Traffic
    blocks: int  # of vehicles that it is likely to have
    seconds: int  # over which to fetch it, or 0 for not at all


@inlined_rule
def _fetch_share(table: Table[Any], size: int, share: float, part: int) -> None:
    prefetch(table, int(size * share * part), int(size * share * (part + 1)))


@rule
def _fetch(row: Traffic, blocks: int, share: float, part: int) -> None:
    _fetch_share(row.cars, blocks, share, part)
    _fetch_share(row.lanes, len(row.lanes), share, part)
    _fetch_share(row.detectors, len(row.detectors), share, part)
    _fetch_share(row.stretches, len(row.stretches), share, part)
    if part == 1:
        prefetch(row.signals, 0, len(row.signals))
        prefetch(row.lights, 0, len(row.lights))
        prefetch(row.taken, 0, 1)
        prefetch(row.listed, 0, 8 * blocks)


@inlined_rule
def fetch_part(ahead: Ahead, second: int, part: int) -> None:
    if ahead.seconds > 0:
        _fetch(ahead.row, ahead.blocks, 1.0 / (_PARTS * ahead.seconds), _PARTS * second + part)
