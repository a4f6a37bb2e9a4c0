"""The options that say which structure to simulate."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from typer import Option


@dataclass(frozen=True)
class AnomalyInput:
    data: Annotated[Path | None, Option(metavar="FILE", help="A structure's readings.")] = None

    def arguments(self, configured: dict[str, Any]) -> dict[str, Any]:
        return configured
