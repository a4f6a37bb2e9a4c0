"""Waiting time as SUMO accumulates it, and as sumo-rl shares it out among lanes."""

from infragym.core.bits import count_bits
from infragym.core.compile import inlined_rule, rule
from infragym.envs.traffic.roads import Roads
from infragym.envs.traffic.rules.slots import list_marked
from infragym.envs.traffic.state import Car, Traffic

WORD_SECONDS = 32  # in one word of a vehicle's history


def history_words(memory: int, seconds: int) -> int:
    """The words a vehicle needs for waits that may yet be forgotten."""
    return min(memory, seconds) // WORD_SECONDS + 2


@inlined_rule
def _word_index(sim: Traffic, slot: int, word: int) -> int:
    words = len(sim.past_waits) // len(sim.listed)
    return slot * words + word % words


@rule
def store_waits(sim: Traffic) -> None:
    """Call after each second; every 32nd, it files each vehicle's recent waits."""
    if sim.tally.time % WORD_SECONDS == 0:
        for order in range(list_marked(sim, sim.taken)):
            slot = sim.listed[order]
            index = _word_index(sim, slot, sim.tally.time // WORD_SECONDS - 1)
            sim.past_waits[index] = sim.cars[slot].recent_waits


@inlined_rule
def _count_newest(bits: int, seconds: int) -> int:
    return count_bits(bits & ((1 << min(seconds, WORD_SECONDS)) - 1))


@rule
def _remembered_wait(sim: Traffic, slot: int, memory: int) -> int:
    unfiled = sim.tally.time % WORD_SECONDS
    total = _count_newest(sim.cars[slot].recent_waits, min(unfiled, memory))
    word = sim.tally.time // WORD_SECONDS
    for seconds in range(memory - unfiled, 0, -WORD_SECONDS):
        word -= 1
        total += _count_newest(sim.past_waits[_word_index(sim, slot, word)], seconds)
    return total


@inlined_rule
def accumulated_wait(roads: Roads, sim: Traffic, slot: int) -> int:
    """The seconds that a vehicle stood within the waiting-time memory."""
    car = sim.cars[slot]
    memory = roads.settings.waiting_memory
    if sim.tally.time - car.entered_at <= memory:
        return car.waited
    return _remembered_wait(sim, slot, memory)


@inlined_rule
def credit_wait(car: Car, detector: int, wait: int) -> int:
    """The part of a wait that no other watched lane has been credited with."""
    if detector != car.credit_detector:
        returned = detector == car.earlier_detector
        car.other_credit += car.credit - (car.earlier_credit if returned else 0)
        car.earlier_detector, car.earlier_credit = car.credit_detector, car.credit
        car.credit_detector = detector
    car.credit = wait - car.other_credit
    return car.credit
