"""Waiting time as SUMO accumulates it, and as sumo-rl shares it out among lanes."""

from infragym.core.bits import count_bits
from infragym.core.blocks import block
from infragym.core.compile import inlined_rule
from infragym.core.vectors import where
from infragym.envs.traffic.roads import Roads
from infragym.envs.traffic.rules.slots import list_all, ordinal
from infragym.envs.traffic.state import Car, PastWaits, Traffic

_PAGE = 32  # seconds in one page of a vehicle's history


def history_pages(memory: int, seconds: int) -> int:
    """The pages that a vehicle needs for waits that may yet be forgotten."""
    return memory // _PAGE + 2 if memory < seconds else 1


@inlined_rule
def _page(roads: Roads, sim: Traffic, slot: int, page: int) -> PastWaits:
    pages = roads.settings.history_pages
    return sim.past_waits[ordinal(slot) * pages + page % pages]


@inlined_rule
def store_waits(roads: Roads, sim: Traffic) -> None:
    """Call after each second; at the end of a page, it files each vehicle's recent waits."""
    if sim.tally.time % _PAGE == 0:
        for index in range(list_all(sim)):
            car = sim.cars[sim.listed[index]]
            page = _page(roads, sim, car.slot, sim.tally.time // _PAGE - 1)
            page.recent_waits = car.recent_waits
            page.waited = car.waited


@inlined_rule
def _count_newest(bits: int, seconds: int) -> int:
    return count_bits(bits & ((1 << seconds) - 1))


@inlined_rule
def accumulated_wait(roads: Roads, sim: Traffic, car: Car) -> int:
    """The seconds that a vehicle stood within the waiting-time memory."""
    memory = roads.settings.waiting_memory
    remembered_from = sim.tally.time - memory
    if remembered_from <= car.entered_at:
        return car.waited
    if memory <= _PAGE:
        return _count_newest(car.recent_waits, memory)
    page = _page(roads, sim, car.slot, remembered_from // _PAGE)
    on_page = _count_newest(page.recent_waits, _PAGE - remembered_from % _PAGE)
    return car.waited - page.waited + on_page


@inlined_rule
def credit_waits(roads: Roads, sim: Traffic) -> None:
    """Give each incoming lane the part of a vehicle's wait that no other has been credited with."""
    for order in range(sim.tally.driving):
        car = sim.cars[sim.listed[order]]
        car.remembered_wait = accumulated_wait(roads, sim, car)
    for index in range(1, sim.tally.last_block + 1):
        car = block(sim.cars, index)
        detector, last, earlier = car.detector, car.credit_detector, car.earlier_detector
        is_incoming = (detector > 0) & (detector <= roads.settings.incoming_detectors)
        watched = is_incoming & (car.waited > 0)
        moved = watched & (detector != last)
        car.other_credit += (car.credit - car.earlier_credit * (detector == earlier)) * moved
        car.earlier_detector = where(moved, last, earlier)
        car.earlier_credit = where(moved, car.credit, car.earlier_credit)
        car.credit_detector = where(moved, detector, last)
        car.credit = where(watched, car.remembered_wait - car.other_credit, car.credit)
        car.credited = car.credit * watched
