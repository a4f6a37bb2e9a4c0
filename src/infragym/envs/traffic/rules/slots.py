"""Which slots hold a vehicle, and the lists in which vector passes name who needs closer work."""

from infragym.core.bits import count_bits, lowest_bit
from infragym.core.blocks import block_span, write_set_bits
from infragym.core.compile import inlined_rule
from infragym.core.tables import Table
from infragym.core.vectors import WIDTH, as_bits
from infragym.envs.traffic.state import NOBODY, Car, Traffic

_SPAN = block_span(Car.dtype)
_WHOLE_BLOCK = 2**WIDTH - 1


@inlined_rule
def _append(slots: Table[int], count: int, block: int, bits: int) -> int:
    write_set_bits(slots, count, block * _SPAN, bits)
    return count + count_bits(bits)


@inlined_rule
def enlist(sim: Traffic, slots: Table[int], count: int, block: int, flags: bool) -> int:
    """Add a block's flagged vehicles to a list of so many, and return its new length."""
    return _append(slots, count, block, as_bits(flags) & sim.taken[block])


@inlined_rule
def list_all(sim: Traffic) -> int:
    """Put every vehicle's slot in `sim.listed`, and return how many there are."""
    count = 0
    for block in range(1, sim.tally.last_block + 1):
        count = _append(sim.listed, count, block, sim.taken[block])
    return count


@inlined_rule
def ordinal(slot: int) -> int:
    """The slot's number, without the gaps between blocks."""
    return slot // _SPAN * WIDTH + slot % _SPAN


@inlined_rule
def free_slot(sim: Traffic) -> int:
    """The lowest one, which keeps the vehicles packed in few blocks, or NOBODY."""
    for block in range(sim.tally.full_blocks + 1, len(sim.cars)):
        if sim.taken[block] != _WHOLE_BLOCK:
            sim.tally.full_blocks = block - 1
            return block * _SPAN + lowest_bit(~sim.taken[block])
    return NOBODY


@inlined_rule
def take_slot(sim: Traffic, slot: int) -> None:
    sim.taken[slot // _SPAN] |= 1 << slot % _SPAN
    sim.tally.driving += 1
    sim.tally.last_block = max(sim.tally.last_block, slot // _SPAN)


@inlined_rule
def release_slot(sim: Traffic, slot: int) -> None:
    tally = sim.tally
    sim.taken[slot // _SPAN] &= ~(1 << slot % _SPAN)
    tally.driving -= 1
    tally.full_blocks = min(tally.full_blocks, slot // _SPAN - 1)
    while tally.last_block > 0 and sim.taken[tally.last_block] == 0:
        tally.last_block -= 1
