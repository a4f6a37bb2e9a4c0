"""Sets of vehicles as bits, one a slot. Vector passes mark in them whoever needs closer work."""

from infragym.core.bits import lowest_bit
from infragym.core.compile import inlined_rule
from infragym.core.tables import Table
from infragym.core.vectors import WIDTH
from infragym.envs.traffic.state import Traffic

SLOTS_IN_WORD = 64
_BLOCKS_IN_WORD = SLOTS_IN_WORD // WIDTH
_WHOLE_BLOCK = 2**WIDTH - 1


@inlined_rule
def mark(marks: Table[int], block: int, bits: int) -> None:
    """Write one block of a set. A pass must write the blocks in order, from the first."""
    shift = WIDTH * (block % _BLOCKS_IN_WORD)
    word = block // _BLOCKS_IN_WORD
    marks[word] = (marks[word] & ((1 << shift) - 1)) | (bits << shift)


@inlined_rule
def mark_one(marks: Table[int], slot: int, is_marked: bool) -> None:
    word, shift = slot // SLOTS_IN_WORD, slot % SLOTS_IN_WORD
    marks[word] = (marks[word] & ~(1 << shift)) | (is_marked << shift)


@inlined_rule
def list_marked(sim: Traffic, marks: Table[int]) -> int:
    """Put the marked slots that hold a vehicle in `sim.listed`, and return how many there are."""
    count = 0
    for word in range(sim.tally.last_block // _BLOCKS_IN_WORD + 1):
        bits = marks[word] & sim.taken[word]
        while bits != 0:
            sim.listed[count] = SLOTS_IN_WORD * word + lowest_bit(bits)
            bits &= bits - 1
            count += 1
    return count


@inlined_rule
def free_slot(sim: Traffic) -> int:
    """The lowest one, which keeps the vehicles packed in few blocks."""
    word, free = 0, ~sim.taken[0] & ~_WHOLE_BLOCK
    while free == 0:
        word += 1
        free = ~sim.taken[word]
    return SLOTS_IN_WORD * word + lowest_bit(free)


@inlined_rule
def take_slot(sim: Traffic, slot: int) -> None:
    sim.taken[slot // SLOTS_IN_WORD] |= 1 << (slot % SLOTS_IN_WORD)
    sim.tally.driving += 1
    sim.tally.last_block = max(sim.tally.last_block, slot // WIDTH)


@inlined_rule
def release_slot(sim: Traffic, slot: int) -> None:
    sim.taken[slot // SLOTS_IN_WORD] &= ~(1 << (slot % SLOTS_IN_WORD))
    tally = sim.tally
    tally.driving -= 1
    while tally.last_block > 0:
        word = sim.taken[tally.last_block // _BLOCKS_IN_WORD]
        if (word >> WIDTH * (tally.last_block % _BLOCKS_IN_WORD)) & _WHOLE_BLOCK:
            break
        tally.last_block -= 1
