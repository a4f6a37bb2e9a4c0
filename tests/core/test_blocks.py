import numpy as np

from infragym.core.blocks import Slots, block, block_span, write_set_bits
from infragym.core.compile import kernel
from infragym.core.records import I32, Record
from infragym.core.tables import Packed, Table, opener


class Link(Record):
    next: I32
    place: I32
    place_of_next: I32


class Chain:
    listed: Table[I32]
    links: Slots[Link]


open_chain = opener(Chain)


@kernel
def list_bits(buffer, at, first, bits):
    write_set_bits(open_chain(buffer, 0).listed, at, first, bits)


@kernel
def number_links(buffer):
    links = open_chain(buffer, 0).links
    slot = 0
    for place in range(8 * len(links)):
        links[slot].place = place
        slot = links[slot].next
    for index in range(len(links)):
        eight = block(links, index)
        eight.place_of_next = links[eight.next].place


def test_the_set_bits_of_every_byte_are_listed_in_order():
    chain = Packed(Chain, {"listed": 11, "links": 1}, rows=1)
    for bits in range(256):
        list_bits(chain.buffer, 3, 40, bits)
        places = [40 + bit for bit in range(8) if bits >> bit & 1]
        assert chain["listed"][0, : 3 + len(places)].tolist() == [0, 0, 0, *places]


def test_slots_are_reached_one_by_one_and_eight_at_once():
    chain = Packed(Chain, {"listed": 1, "links": 3}, rows=1)
    order = np.array([0, *np.random.default_rng(0).permutation(np.arange(1, 24))])
    blocks, places = np.divmod(order, 8)
    links = chain["links"][0]
    links["next"][blocks, places] = np.roll(blocks * block_span(Link.dtype) + places, -1)
    number_links(chain.buffer)
    assert links["place"][blocks, places].tolist() == list(range(24))
    assert links["place_of_next"][blocks, places].tolist() == [*range(1, 24), 0]
