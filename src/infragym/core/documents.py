"""Reading the YAML and JSON files that people write."""

import json
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml

from infragym.core.errors import InputError


def read_document(path: Path) -> Any:
    """The plain data in a file: JSON if its name ends in `.json`, else YAML."""
    try:
        if is_json(path):
            return json.loads(path.read_bytes(), object_pairs_hook=_json_object)
        with path.open("rb") as file:
            return yaml.load(file, _Loader)
    except (OSError, ValueError, RecursionError, yaml.YAMLError) as error:
        raise InputError(f"{path}: {error}") from None


def is_json(path: Path) -> bool:
    return path.suffix.lower() == ".json"


class _Loader(yaml.SafeLoader):
    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        node = super().compose_mapping_node(anchor)
        _refuse_repeats(str(key.value) for key, _ in node.value)
        return node

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        """In YAML 1.1 the slice 1:4 would be the number 64."""
        is_slice = kind is yaml.ScalarNode and re.fullmatch(r"[-+\d_.]+(:[\d.]+)+", value)
        return self.DEFAULT_SCALAR_TAG if is_slice else super().resolve(kind, value, implicit)


# PyYAML follows YAML 1.1, in which 1e-3 is a string.
_Loader.add_implicit_resolver(
    "tag:yaml.org,2002:float", re.compile(r"[-+]?(\d+\.?\d*|\.\d+)[eE][-+]?\d+$"), "-+.0123456789"
)


def _json_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    _refuse_repeats(key for key, _ in pairs)
    return dict(pairs)


def _refuse_repeats(keys: Iterable[str]) -> None:
    """Both libraries would keep the last value without a word."""
    for key, count in Counter(keys).items():
        if count > 1:
            raise InputError(f"{key!r} is given {count} times in one mapping")
