"""`infragym bench`."""

from typing import Annotated

from typer import Option

from infragym.cli.options import AsJson
from infragym.core.errors import InputError

Seconds = Annotated[float, Option(max=3600, metavar="S", help="How long to time each figure.")]


def bench(seconds: Seconds = 1.0, as_json: AsJson = False) -> None:
    """Time the built-in worlds on one core of this machine."""
    if not seconds > 0:
        raise InputError(f"--seconds must be positive, not {seconds}")
    from infragym.bench.suite import measure, show

    show(measure(seconds), as_json=as_json)
