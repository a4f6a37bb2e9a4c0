"""What an evaluation does besides scoring its policy."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Scope:
    """By default nothing."""

    baselines: Sequence[str] | None = ()  # their names, or "all"; None: the problem's usual ones
    stress: bool = False
    has_report: bool = False
    out: Path | None = None  # None: a new folder
    overwrite: bool = False


SCORE_ONLY = Scope()
