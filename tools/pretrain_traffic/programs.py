"""Draws each signal's green phases and each town's clearance times."""

from collections import defaultdict
from random import Random
from xml.etree.ElementTree import Element

from make_scenarios.writing import add

from pretrain_traffic.streets import town_of

# The greens of one axis. Each gives the letters of (through and right, left) on its two approaches.
_PERMISSIVE, _THROUGH, _LEFTS = ("Gg", "Gg"), ("Gr", "Gr"), ("rG", "rG")
_FIRST, _SECOND = ("GG", "rr"), ("rr", "GG")
_SCHEMES = (
    (_PERMISSIVE,),
    (_PERMISSIVE, _LEFTS),
    (_PERMISSIVE, _FIRST),
    (_THROUGH, _LEFTS),
    (_FIRST, _SECOND),
    (_PERMISSIVE, _FIRST, _SECOND),
    (_THROUGH, _LEFTS, _FIRST, _SECOND),
)
_CLEARANCES = ((2, 0), (2, 0), (2, 0), (3, 0), (3, 0), (4, 0), (5, 0), (3, 1), (3, 2), (4, 2))
_GREEN = 20  # s; no controller here runs the fixed plan


def redraw_programs(network: Element, random: Random) -> None:
    """Replace the programs in a network that netconvert made. A third keep their green phases."""
    links = defaultdict(list)
    for link in network.iterfind("connection[@tl]"):
        links[link.attrib["tl"]].append(link)
    shapes = {lane.get("id"): lane.attrib["shape"] for lane in network.iter("lane")}
    habits: dict[str, tuple[tuple[int, int], bool]] = {}
    for logic in network.iter("tlLogic"):
        name = logic.attrib["id"]
        drawn = random.choice(_CLEARANCES), random.random() < 0.25
        (yellow, all_red), right_on_red = habits.setdefault(town_of(name), drawn)
        greens = [phase.attrib["state"] for phase in logic]
        if random.random() > 1 / 3:
            own = sorted(links[name], key=lambda link: int(link.attrib["linkIndex"]))
            ways = [(_heading(shapes[f"{link.get('from')}_0"]), link.attrib["dir"]) for link in own]
            greens = _greens(ways, right_on_red, random)
        logic[:] = []
        for state in dict.fromkeys(greens):
            if "y" not in state and "G" in state:
                add(logic, "phase", duration=_GREEN, state=state)
                add(logic, "phase", duration=yellow, state=_ending(state, "y"))
                if all_red:
                    add(logic, "phase", duration=all_red, state=_ending(state, "r"))


def _heading(shape: str) -> tuple[int, int]:
    """A lane's axis, and which way it runs along it."""
    first, *_, last = ([float(number) for number in point.split(",")] for point in shape.split())
    change = [end - start for start, end in zip(first, last, strict=True)]
    axis = int(abs(change[1]) > abs(change[0]))
    return axis, int(change[axis] > 0)


def _greens(
    ways: list[tuple[tuple[int, int], str]], right_on_red: bool, random: Random
) -> list[str]:
    """`ways` holds each link's heading and turn."""
    states, scheme = [], random.choice(_SCHEMES)
    for axis in range(2):
        scheme = random.choice((scheme, random.choice(_SCHEMES)))
        is_opposed = len({way for way, _ in ways if way[0] == axis}) > 1
        for letters in scheme if is_opposed else [("GG", "GG")]:
            state = ""
            for (own_axis, side), turn in ways:
                letter = letters[side][turn in "lL"] if own_axis == axis else "r"
                state += "s" if letter == "r" and turn == "r" and right_on_red else letter
            states.append(state)
    return states


def _ending(state: str, letter: str) -> str:
    return state.replace("G", letter).replace("g", letter)
