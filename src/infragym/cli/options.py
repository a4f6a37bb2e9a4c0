"""Options that every world's commands share."""

from pathlib import Path
from typing import Annotated

from typer import Option

Seed = Annotated[int, Option(min=0, metavar="N", help="Episode i is scored on seed N + i.")]
Episodes = Annotated[int, Option(min=1, metavar="N", help="How many episodes to score on.")]
AsJson = Annotated[bool, Option("--json", help="Print one JSON object and nothing else.")]
ConfigFile = Annotated[
    Path | None, Option("--config", metavar="FILE.yml", help="Settings; options override them.")
]
