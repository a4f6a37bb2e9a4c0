"""Tells from a column's values that it would give the label away, or says nothing."""

import re

import numpy as np
from numpy.typing import NDArray

from infragym.envs.iot.flows.columns import UNSET, Column, Indices, Words, plain_values, squashed
from infragym.envs.iot.flows.names import ADDRESS, IDENTIFIER, LABEL, PORT, TIME, is_measurement
from infragym.envs.iot.flows.scaling import Floats
from infragym.envs.iot.flows.times import epoch_unit, looks_like_date
from infragym.envs.iot.flows.vocabulary import BENIGN, stage_by_keyword

CONSTANT = "constant"
RESTATES = "restates the label"
_ENOUGH_ROWS = 20  # for a pattern to be more than chance
_MAX_CODES = 64
_ADDRESS = re.compile(
    r"(\d{1,3}\.){3}\d{1,3}([:/]\d+)?|([0-9a-f]{2}[:-]){5}[0-9a-f]{2}"
    r"|[0-9a-f:]*::[0-9a-f:.]*|([0-9a-f]{1,4}:){7}[0-9a-f]{1,4}",
    re.IGNORECASE,
)
_WITH_UNIT = re.compile(r"[-+$€£]?[\d.,]+ ?[^\d]{0,6}")
_SERVICE_PORTS = (21, 22, 23, 25, 53, 80, 123, 443, 445, 1883, 1900, 2323, 5353, 5683, 6667, 8080)
_FIRST_EPHEMERAL_PORT = 32768


def leak_by_content(
    name: str, column: Column, positions: Indices, classes: Indices, benign: NDArray[np.bool_]
) -> str | None:
    """Why the column is no feature, if it is none. `benign` has an entry a class."""
    values = plain_values(column)
    if values.min() == values.max():
        return CONSTANT
    if isinstance(column, Words):
        reason = _text_leak(column)
    else:
        reason = _number_leak(name, column, positions, classes)
    if reason is None and _restates_label(column, classes, benign):
        return RESTATES
    return reason


def _text_leak(column: Words) -> str | None:
    counts = np.bincount(column.codes, minlength=len(column.words))
    common = [column.words[code] for code in np.argsort(-counts)[:50] if counts[code]]
    common = [word for word in common if word not in {UNSET, "0", "0.0"}]
    if 2 * sum(bool(_ADDRESS.fullmatch(word)) for word in common) > len(common):
        return ADDRESS
    if 2 * sum(map(looks_like_date, common)) > len(common):
        return TIME
    if len(common) > 10 and all(map(_WITH_UNIT.fullmatch, common)):
        return "numbers with units; take the units out to use it"
    stages = [stage for stage in map(stage_by_keyword, common) if stage]
    if 2 * len(stages) > len(common) and BENIGN in stages and len(set(stages)) > 1:
        return LABEL
    if np.count_nonzero(counts) > max(_ENOUGH_ROWS, len(column.codes) // 5):
        return "an identifier or free text"
    return None


def _number_leak(name: str, values: Floats, positions: Indices, classes: Indices) -> str | None:
    if epoch_unit(values):
        return TIME
    known = np.isfinite(values) & (np.abs(values) < 1e30)
    values, positions, classes = values[known], positions[known], classes[known]
    if len(values) < _ENOUGH_ROWS:
        return None
    if squashed(name) == "iat" and np.median(values) > 1e7:
        return "a clock reading: too large for a gap between packets"
    is_whole = bool((values == values.round()).all())
    if is_whole and (_counts_rows(values, positions) or _is_shuffled_counter(values, classes)):
        return IDENTIFIER
    if is_measurement(name):  # a table may be sorted by one, and a size may equal a port
        return None
    if _keeps_rising(values, classes):
        return IDENTIFIER
    return PORT if is_whole and _looks_like_ports(values) else None


def _counts_rows(values: Floats, positions: Indices) -> bool:
    return bool((np.diff(values) == np.diff(positions)).mean() > 0.8)


def _keeps_rising(values: Floats, classes: Indices) -> bool:
    """Counters and clocks move one way from row to row, though they may pause or restart."""
    for series in (values, values[np.argsort(classes, kind="stable")]):
        steps = np.diff(series)
        fewer, more = sorted([(steps > 0).sum(), (steps < 0).sum()])
        if more >= _ENOUGH_ROWS and more > 9 * fewer:
            return True
    return False


def _is_shuffled_counter(values: Floats, classes: Indices) -> bool:
    """Whether no class has a value twice, though chance would repeat many."""
    repeats = expected = 0.0
    for index in np.unique(classes):
        own = values[classes == index]
        repeats += len(own) - len(np.unique(own))
        expected += len(own) * (len(own) - 1) / 2 / (np.ptp(own) + 1)
    return expected > _ENOUGH_ROWS and repeats < 0.01 * min(expected, len(values))


def _looks_like_ports(values: Floats) -> bool:
    if values.min() < 0 or values.max() > 65535 or values.max() < 443:
        return False
    distinct, counts = np.unique(values, return_counts=True)
    is_service = np.isin(distinct, _SERVICE_PORTS)
    if is_service.sum() >= 3 and 2 * counts[is_service].sum() > len(values):
        return True
    # A window size is often as large, but takes few values. Bytes have no step at 32768.
    above = np.count_nonzero(distinct >= _FIRST_EPHEMERAL_PORT)
    is_spread = values.max() > 60000 and above > min(1000, len(values) // 3)
    return bool(is_spread and above > 0.8 * len(distinct))


def _restates_label(column: Column, classes: Indices, benign: NDArray[np.bool_]) -> bool:
    """Whether a few values tell benign from attack without fail, as another label would.

    A measurement may do that too, but it varies among benign rows. A code is one value a class,
    or one a stretch of the file.
    """
    distinct, codes = np.unique(plain_values(column), return_inverse=True)
    is_text = isinstance(column, Words)
    if len(distinct) > min(len(codes) // 5, 16 * _MAX_CODES if is_text else _MAX_CODES):
        return False
    cells = np.bincount(classes * len(distinct) + codes, minlength=len(benign) * len(distinct))
    table = cells.reshape(len(benign), -1)
    calm, hostile = table[benign].sum(axis=0), table[~benign].sum(axis=0)
    overlap = np.minimum(calm / max(calm.sum(), 1), hostile / max(hostile.sum(), 1)).sum()
    is_code = table[benign].max(axis=1).sum() >= 0.99 * calm.sum()
    is_code |= np.count_nonzero(np.diff(codes)) < len(distinct)
    names_classes = len(distinct) > 2 and table.max(axis=1).sum() == len(codes)
    return bool(names_classes or (overlap < 0.01 and (is_text or is_code)))
