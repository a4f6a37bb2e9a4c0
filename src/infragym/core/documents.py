"""Reading the YAML and JSON files that people write."""

import json
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml

from infragym.core.errors import InputError

MAX_YAML_BYTES = 2**22
MAX_JSON_BYTES = 2**26  # more, as it may hold a series and is far quicker to parse
MAX_ALIASED_VALUES = 1_000_000  # that a YAML file's aliases stand for
MAX_DEPTH = 32

_TAG = "tag:yaml.org,2002:"
_TOO_DEEP = f"values are nested more than {MAX_DEPTH} deep"
_BACKSLASHES = "write a path with / or with \\\\"
_ESCAPED = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff]")
# Text from a web page has no-break spaces in its indents and after its keys.
_LAYOUT = re.compile(r"^[ \xa0-]*(\w+:[ \xa0]+)?", re.MULTILINE)
# YAML 1.1 would make the slice 1:4 the number 64, and the ids 010 and 1_2 the numbers 8 and 12.
_PLAIN_INTEGER = re.compile(r"[-+]?(0|[1-9]\d*|[1-9]\d{0,2}(_\d{3})+)")


def read_document(path: Path) -> Any:
    """The plain data in a file: JSON if its name ends in `.json`, else YAML."""
    most = MAX_JSON_BYTES if is_json(path) else MAX_YAML_BYTES
    try:
        with path.open("rb") as file:
            content = file.read(most + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None
    if len(content) > most:
        raise InputError(f"{path}: larger than {most:,} bytes")
    try:
        return parse_json(content) if is_json(path) else _checked(yaml.load(content, _Loader))
    except (json.JSONDecodeError, yaml.MarkedYAMLError) as error:
        line, cause = _explain(error)
        raise InputError(f"{path}: line {line}: {cause}") from None
    except (UnicodeError, yaml.reader.ReaderError) as error:
        reason = getattr(error, "reason", error)
        raise InputError(f"{path}: is not plain text in UTF-8 ({reason}); save it so") from None
    except RecursionError:
        raise InputError(f"{path}: {_TOO_DEEP}") from None
    except ValueError as error:
        raise InputError(f"{path}: {error}") from None


def read_sections(path: Path) -> Any:
    """The same, with the top mapping's names in lower case, and without its empty sections."""
    data = read_document(path)
    if not isinstance(data, dict):
        return data
    sections = [(str(name).lower(), value) for name, value in data.items() if value is not None]
    for _, cause in _repeats(name for name, _ in sections):
        raise InputError(f"{path}: {cause}")
    return dict(sections)


def is_json(path: Path) -> bool:
    return path.suffix.lower() == ".json"


def parse_json(content: bytes) -> Any:
    """Raises `ValueError`, which does not name the file."""
    try:
        return _checked(json.loads(content, object_pairs_hook=_json_object))
    except RecursionError:
        raise ValueError(_TOO_DEEP) from None


def _explain(error: json.JSONDecodeError | yaml.MarkedYAMLError) -> tuple[int, str]:
    if isinstance(error, json.JSONDecodeError):
        line, cause = error.lineno, f"not valid JSON at column {error.colno}: {error.msg}"
        if error.msg.startswith(("Expecting value", "Expecting property")):
            cause += " (JSON allows no comments, and no comma after a last item)"
        if not error.doc.strip():
            cause = "the file is empty"
    else:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        cause = ", ".join(filter(None, (error.context, error.problem)))
    if "'\\t' that cannot start" in cause:
        cause = "YAML needs spaces here, and not a tab"
    return line, cause + f"; {_BACKSLASHES}" * ("escape" in cause)


def _checked(data: Any) -> Any:
    """Nothing that is left can upset a later recursion, or a call that opens a file."""
    level = [data]
    for _ in range(MAX_DEPTH + 1):
        for text in (value for value in level if isinstance(value, str)):
            if _ESCAPED.search(text):
                raise ValueError(f"{text[:80]!r} holds a control character; {_BACKSLASHES}")
        level = [part for value in level for part in _parts(value)]
    if level:
        raise ValueError(_TOO_DEEP)
    return data


def _parts(value: Any) -> Iterable[Any]:
    if isinstance(value, dict):
        return [*value, *value.values()]
    return value if isinstance(value, list | tuple) else ()


class _Loader(yaml.SafeLoader):
    def __init__(self, content: bytes) -> None:
        super().__init__(content)
        self.buffer: str = _LAYOUT.sub(lambda found: found[0].replace("\xa0", " "), self.buffer)
        self._values = self._aliased = 0
        self._sizes: dict[str, int] = {}  # of each anchor, once it is complete

    def compose_node(self, parent: Any, index: Any) -> Any:
        """Count what aliases expand to, since a few lines of them can fill any memory."""
        event, before = self.peek_event(), self._values  # type: ignore[no-untyped-call]
        node = super().compose_node(parent, index)
        if not isinstance(event, yaml.AliasEvent):
            self._values += 1
            self._sizes[event.anchor] = self._values - before
            return node
        if event.anchor not in self._sizes:
            raise _fault(event, f"the anchor &{event.anchor} contains itself")
        self._values += self._sizes[event.anchor]
        self._aliased += self._sizes[event.anchor]
        if self._aliased > MAX_ALIASED_VALUES:
            raise _fault(event, f"aliases expand to more than {MAX_ALIASED_VALUES:,} values")
        return node

    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        node = super().compose_mapping_node(anchor)
        keys = [key for key, _ in node.value if isinstance(key, yaml.ScalarNode)]
        for name, cause in _repeats(key.value for key in keys):
            raise _fault([key for key in keys if key.value == name][1], cause)
        return node

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        tag = super().resolve(kind, value, implicit)
        is_odd_integer = tag == _TAG + "int" and not _PLAIN_INTEGER.fullmatch(value)
        is_text = is_odd_integer or (tag == _TAG + "float" and ":" in value)
        return self.DEFAULT_SCALAR_TAG if is_text else tag

    def construct_object(self, node: Any, deep: bool = False) -> Any:
        try:
            return super().construct_object(node, deep)
        except (AttributeError, LookupError, ValueError):  # PyYAML trusts a value to suit its tag
            kind = node.tag.removeprefix(_TAG)
            raise _fault(node, f"{str(node.value)[:80]!r} is not a valid {kind}") from None


# PyYAML follows YAML 1.1, in which 1e-3 and -.5 are strings.
_Loader.add_implicit_resolver(
    _TAG + "float",
    re.compile(r"[-+]?((\d+(\.\d*)?|\.\d+)[eE][-+]?\d+|\.\d+)$"),
    "-+.0123456789",
)
# That is how `yaml.dump` writes a tuple.
_Loader.add_constructor(_TAG + "python/tuple", _Loader.yaml_constructors[_TAG + "seq"])


def _fault(place: Any, cause: str) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=cause, problem_mark=place.start_mark)


def _json_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    for _, cause in _repeats(key for key, _ in pairs):
        raise ValueError(cause)
    return dict(pairs)


def _repeats(keys: Iterable[str]) -> Iterable[tuple[str, str]]:
    """Both libraries would keep the last value without a word."""
    for key, count in Counter(keys).items():
        if count > 1:
            yield key, f"{key!r} is given {count} times in one mapping"
