"""Damage to an XML file that leaves it well formed."""

import copy
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random
from xml.etree import ElementTree as ET

from fuzz.damage import FACTORS, NUMBERS, odd_text

_NUMBER = re.compile(r"-?\d+(\.\d+)?")


def damage_markup(path: Path, random: Random, known: Mapping[str, Sequence[str]]) -> None:
    """`known` has values of attributes that mean something, besides those in the file."""
    tree = ET.parse(path)
    parents = {child: parent for parent in tree.iter() for child in parent}
    if not parents:
        return
    tag = random.choice(sorted({element.tag for element in parents}))
    alike = [element for element in parents if element.tag == tag]
    element = random.choice(alike)
    if random.random() < 0.15 or not element.attrib:
        _rearrange(element, parents, random)
    else:
        names = sorted({name for one in alike for name in one.attrib})
        name = random.choice(sorted(known) if random.random() < 0.1 else names)
        others = [one.attrib[name] for one in parents if name in one.attrib]
        value = _changed(element.get(name, ""), [*others, *known.get(name, ())], random)
        # The same fault in many places reaches what one alone does not.
        share = random.choice((0, 0, 0, 0.3, 1))
        for one in [element, *(one for one in alike if random.random() < share)]:
            one.attrib.pop(name, None)
            one.attrib.update({} if value is None else {name: value})
    tree.write(path, encoding="utf-8")


def _rearrange(element: ET.Element, parents: dict[ET.Element, ET.Element], random: Random) -> None:
    parent = parents[element]
    if random.random() < 0.6:
        parent.remove(element)
    if random.random() < 0.6:
        twin = copy.deepcopy(element)
        if "id" in twin.attrib and random.random() < 0.5:
            twin.attrib["id"] += "'"
        target = parent if random.random() < 0.7 else random.choice(list(parents))
        target.insert(random.randint(0, len(target)), twin)


def _changed(value: str, others: list[str], random: Random) -> str | None:
    numbers, words, draw = list(_NUMBER.finditer(value)), value.split(), random.random()
    if draw < 0.6 and numbers:
        old = random.choice(numbers)
        scaled = f"{float(old[0]) * random.choice(FACTORS):g}"
        new = scaled if random.random() < 0.6 else random.choice(NUMBERS)
        return value[: old.start()] + new + value[old.end() :]
    if draw < 0.3 and len(words) > 1:
        return " ".join(random.choices(words, k=random.randint(1, len(words) + 1)))
    if draw < 0.3 and value:
        place = random.randrange(len(value))
        return value[:place] + random.choice(random.choice(others) or " ") + value[place + 1 :]
    if draw < 0.85 and others:
        return random.choice(others)
    return odd_text(random) if draw < 0.95 else None
