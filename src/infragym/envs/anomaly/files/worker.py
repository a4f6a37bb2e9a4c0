"""The script of the process in which compiled libraries read workbooks and MATLAB files.

It imports nothing of this package, and so starts quickly.
"""

import math
import os
import pickle
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any


def sheets(path: str) -> dict[str, bool]:
    """Each sheet's name, and whether it is a visible grid of cells."""
    from python_calamine import SheetTypeEnum, SheetVisibleEnum

    shown = (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
    return {one.name: (one.typ, one.visible) == shown for one in _book(path).sheets_metadata}


def sheet_rows(path: str, name: str) -> Any:
    return _book(path).get_sheet_by_name(name, load_merged_cells=False).to_python()


def matlab_cells(path: str) -> int:
    from pymatreader import whosmat

    return sum(math.prod(shape) for _, shape, _ in whosmat(path))


def matlab_variables(path: str) -> Any:
    from pymatreader import read_mat

    return read_mat(path)


def _book(path: str) -> Any:
    from python_calamine import CalamineWorkbook

    with open(path, "rb") as file:  # noqa: PTH123 (pathlib is slow to import)
        return CalamineWorkbook.from_filelike(file)


def _limit(memory: int, seconds: int) -> None:
    if sys.platform != "win32":
        import resource

        for kind, most in (
            (resource.RLIMIT_CORE, 0),
            (resource.RLIMIT_DATA, memory),
            (resource.RLIMIT_CPU, int(time.process_time()) + seconds),
        ):
            with suppress(ValueError):  # a stricter limit stands
                resource.setrlimit(kind, (most, resource.getrlimit(kind)[1]))


def _answer(job: Callable[..., Any], arguments: tuple[Any, ...]) -> bytes:
    try:
        return pickle.dumps((job(*arguments), None))
    except MemoryError:
        raise
    except BaseException as error:  # noqa: BLE001 (damage raises a dozen kinds, and Rust's panic)
        return pickle.dumps((None, " ".join(str(error).split()) or type(error).__name__))


if __name__ == "__main__":
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # so that a library's chatter stays out of the answers
    while sys.stdin.buffer.peek():  # type: ignore[union-attr]
        name, arguments, limits = pickle.load(sys.stdin.buffer)
        _limit(*limits)
        answers.write(_answer(globals()[name], arguments))
        answers.flush()
