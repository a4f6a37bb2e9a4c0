"""The options that say what `eval` compares with, and where it reports."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from typer import Option

from infragym.core.errors import InputError
from infragym.report.scope import Scope


@dataclass(frozen=True)
class Reporting:
    baselines: Annotated[
        str | None,
        Option(
            metavar="NAMES|all|none",
            help="To compare with, comma-separated. Default: a few strong, quick ones.",
        ),
    ] = None
    stress: Annotated[
        bool, Option("--stress", help="Also cross unseen tasks with sensor faults.")
    ] = False
    out: Annotated[
        Path | None, Option(metavar="DIR", help="For the report. Default: a new folder in runs/.")
    ] = None
    overwrite: Annotated[
        bool, Option("--overwrite", help="Replace a report that --out already holds.")
    ] = False
    no_report: Annotated[
        bool, Option("--no-report", help="Write no files, and run no baselines unless asked.")
    ] = False

    def scope(self) -> Scope:
        if self.no_report and self.out:
            raise InputError("--no-report leaves nothing to write in --out")
        if self.overwrite and not self.out:
            raise InputError("--overwrite needs --out")
        names: list[str] | None = [] if self.no_report and not self.stress else None
        if self.baselines is not None:
            names = [name.strip() for name in self.baselines.split(",")]
        names = [] if names == ["none"] else names
        return Scope(names, self.stress, not self.no_report, self.out, self.overwrite)
