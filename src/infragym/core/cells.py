"""Turns a table's text cells into numbers, however they were spelled."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, TypeAlias

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]

MISSING = frozenset(
    {"", "nan", "-nan", "na", "n/a", "n.a.", "#n/a", "#nv", "<na>", "nat", "null", "none", "?"}
    | {"missing", ".", "-", "--", "---", "\N{EN DASH}", "\N{EM DASH}"}
)
GROUP_MARKS = "\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}\N{THIN SPACE} '\u2019"

_PLAIN = r"(?i)^[-+]?((\d+\.?\d*|\.\d+)(e[-+]?\d+)?|inf|infinity)$"
_USUAL_GAPS = ("", "NA", "#N/A", "-")  # which need not cost a column its quick conversion
_OTHER_MARK = {".": ",", ",": "."}
_WITH_UNIT = re.compile(r"(?P<number>.{0,40}\d) ?(?P<unit>[^\d\s.,:)-][^\d]{0,7})")


def to_floats(cells: Any, decimal: str = ".") -> Floats:
    """The numbers in a column of text: a list, a NumPy or Arrow array, or a pandas series.

    A cell that is missing or is no number gives NaN, and `is_missing` tells the two apart.
    `decimal` settles only what the column leaves open, such as 1,234.
    """
    text = as_text(cells)
    if pc.any(pc.match_substring(text, _OTHER_MARK[decimal])).as_py():
        return _respelled(text, decimal_mark(text, decimal))
    is_gap = pc.is_in(text, pa.array(_USUAL_GAPS))
    text = pc.if_else(is_gap, None, text) if pc.any(is_gap).as_py() else text
    pointed = text if decimal == "." else pc.replace_substring(text, ",", ".")
    with suppress(pa.ArrowInvalid):
        return _cast(pointed)
    numbers = _plain_numbers(pointed)
    odd = np.isnan(numbers)
    numbers[odd] = _respelled(text.filter(odd), decimal)
    return numbers


def is_missing(cells: Any) -> NDArray[np.bool_]:
    """Which cells are empty or say that there is no value."""
    text = pc.utf8_lower(pc.utf8_trim_whitespace(as_text(cells))).fill_null("")
    return np.array(pc.is_in(text, pa.array(MISSING)), dtype=bool)


def decimal_mark(cells: Any, default: str) -> str:
    """The mark that more cells prove to be the decimal one, or `default` if neither is."""
    text = pc.utf8_trim_whitespace(as_text(cells))
    proofs = {}
    for mark, other in _OTHER_MARK.items():
        decimals = rf"^[-+]?[\d{other}{GROUP_MARKS}]*[{mark}]\d+([eE][-+]?\d+)?$"
        thousands = rf"^[-+]?[1-9]\d{{0,2}}[{mark}]\d{{3}}$"
        proofs[mark] = _count(text, decimals) - _count(text, thousands)
    return max(proofs, key=lambda mark: (proofs[mark], mark == default))


def table_mark(columns: Sequence[Sequence[str]], default: str) -> str:
    """The decimal mark of a whole table, which settles the columns that leave it open."""
    for cells in columns:
        for mark, other in _OTHER_MARK.items():
            if _passes_a_thousand(cells, mark):
                default = other
    return decimal_mark([cell for cells in columns for cell in cells], default)


def without_unit(cells: Any, decimal: str) -> Floats | None:
    """The numbers of trimmed cells such as "12.5 mm", if most of the first share their unit."""
    top = cells[:200].filter(~is_missing(cells[:200])).to_pylist()
    found = [match for match in map(_WITH_UNIT.fullmatch, top) if match]
    numbers = to_floats([match["number"] for match in found], decimal)
    units = Counter(m["unit"] for m, x in zip(found, numbers, strict=True) if not np.isnan(x))
    for unit, count in units.most_common(1):
        if 2 * count > len(top):
            is_marked = pc.ends_with(cells, unit)
            bare = pc.if_else(is_marked, pc.utf8_slice_codeunits(cells, 0, -len(unit)), cells)
            return to_floats(bare, decimal)
    return None


def as_text(cells: Any) -> Any:
    """The cells as an Arrow array of strings."""
    if isinstance(cells, pa.Array | pa.ChunkedArray):
        return cells
    return pa.array(cells, pa.string(), from_pandas=True)


def _passes_a_thousand(cells: Sequence[str], mark: str) -> bool:
    """Whether these are whole numbers such as 998 and 1.002, which as decimals make no sense."""
    marked = [cell.strip() for cell in cells if mark in cell]
    is_grouped = re.compile(rf"[-+]?[1-9]\d?\d?([{mark}]\d{{3}})+").fullmatch
    if len(marked) < 5 or not all(map(is_grouped, marked)):
        return False
    is_hundreds = re.compile(r" *[-+]?[1-9]\d\d *").fullmatch
    is_low = any(cell.lstrip("-+").index(mark) == 1 for cell in marked)
    return is_low and any(map(is_hundreds, cells))


def _respelled(text: Any, decimal: str) -> Floats:
    text = pc.utf8_trim_whitespace(text)
    if pc.any(pc.match_substring_regex(text, r"[^ -~]|[-)]$")).as_py():
        text = pc.replace_substring(pc.utf8_normalize(text, "NFKC"), "\N{MINUS SIGN}", "-")
        text = pc.replace_substring_regex(text, r"^\((\d.*)\)$|^(\d.*)-$", r"-\1\2")  # accounting
    group = f"[{_OTHER_MARK[decimal]}{GROUP_MARKS}]"
    grouped = pc.match_substring_regex(text, rf"^[-+]?[1-9]\d?\d?({group}\d{{3}})+([{decimal}]|$)")
    if pc.any(grouped).as_py():
        text = pc.if_else(grouped, pc.replace_substring_regex(text, group, ""), text)
    return _plain_numbers(pc.replace_substring(text, ",", "."))


def _plain_numbers(text: Any) -> Floats:
    return _cast(pc.if_else(pc.match_substring_regex(text, _PLAIN), text, None))


def _cast(text: Any) -> Floats:
    return np.asarray(text.cast(pa.float64()), dtype=np.float64).copy()  # Arrow's is read-only


def _count(text: Any, pattern: str) -> int:
    return int(pc.sum(pc.match_substring_regex(text, pattern)).as_py() or 0)
