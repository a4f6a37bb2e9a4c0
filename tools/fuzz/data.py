"""Damage to the plain data of a YAML or JSON file that leaves it well formed."""

import copy
import datetime as dt
import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any

import yaml

from fuzz.damage import FACTORS, NUMBERS, WORDS, damage_bytes

_NUMBERS = [float(text) for text in NUMBERS if "," not in text]
_NUMBERS += [int(text) for text in NUMBERS if text.lstrip("-").isdigit()]
_OTHERS = (None, True, False, [], {}, [[]], [None], [1, 2], {"a": 1}, {1: 2}, "all", "1:3", "::0")
_SYNTAX = (*"\t:-[]{},&*!|>'\"%#?\\", "\n---\n", "&a ", "*a", "<<: ", "!!set ", "!!bool ", "!!int ")


def damage_file(path: Path, random: Random, names: Sequence[str] = ()) -> None:
    """`names` are keys that mean something, besides those in the file."""
    is_json = path.suffix == ".json"
    data = (json.loads if is_json else yaml.safe_load)(path.read_text(encoding="utf-8"))
    for _ in range(random.choice((1, 1, 1, 2))):
        damage_data(data, random, names)
    text = json.dumps(data, default=str) if is_json else yaml.safe_dump(data, sort_keys=False)
    if random.random() < 0.1:
        place = random.choice([at + 1 for at, letter in enumerate(text) if letter == " "] or [0])
        text = text[:place] + random.choice(_SYNTAX) + text[place:]
    path.write_text(text, encoding="utf-8")
    if random.random() < 0.05:
        damage_bytes(path, random)


def damage_data(data: Any, random: Random, names: Sequence[str] = ()) -> None:
    """Change, drop or add one value, in place."""
    slots = list(_slots(data))
    if not slots:
        return
    holder, key = random.choice(slots)
    donor, donor_key = random.choice(slots)
    old, draw = holder[key], random.random()
    if draw < 0.1:
        del holder[key]
        return
    if draw < 0.3 and isinstance(holder, dict):
        key = random.choice(names) if names and random.random() < 0.7 else donor_key
    odd = (*_OTHERS, *WORDS, dt.date(2024, 1, 2))
    kinds = [_NUMBERS, odd, [donor[donor_key]], [[old], [old, old], str(old), {"a": old}]]
    shares = [1, 3, 1, 1]
    if type(old) in (int, float) and abs(old) < 1e30:
        kinds.append([type(old)(old * factor) for factor in FACTORS])
        shares = [6, 2, 1, 1, 10]
    (kind,) = random.choices(kinds, shares)
    holder[key] = copy.deepcopy(random.choice(kind))


def _slots(data: Any) -> Iterator[tuple[Any, Any]]:
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for key in keys:
        yield data, key
        yield from _slots(data[key])
