"""A world's own section of a report."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Picture:
    """A Jinja template of a piece of HTML, with its own `<h2>`, and the values that fill it.

    Autoescape is on, and `tojson` hands values to a script. That script may use `Plotly` and
    the helpers of `base.html`, of which `plain` keeps a user's text from being read as markup.
    """

    template: Path
    values: Mapping[str, Any]
