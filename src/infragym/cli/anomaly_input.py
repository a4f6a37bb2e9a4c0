"""The options that say which readings to use."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from infragym.core.errors import InputError

if TYPE_CHECKING:
    from infragym.envs.anomaly.monitor.record import Selection


def _text(metavar: str, help_text: str) -> Any:
    return Option(metavar=metavar, help=help_text)


@dataclass(frozen=True)
class SensorInput:
    clean_until: Annotated[
        str | None, _text("DATE", "The end of the normal period. Default: a third of the way.")
    ] = None
    sheet: Annotated[str | None, _text("NAME", "The sheet of a workbook.")] = None
    time: Annotated[str | None, _text("COLUMN", "The column of times, or none.")] = None
    columns: Annotated[list[str] | None, _text("A,B", "Those to watch. Default: all.")] = None
    regressors: Annotated[
        list[str] | None, _text("A,B", "Columns or files that explain them, such as temperature.")
    ] = None
    interventions: Annotated[
        list[str] | None, _text("DATE,DATE", "Known jumps, such as a replaced sensor.")
    ] = None
    timezone: Annotated[str | None, _text("ZONE", "Whose daylight saving to undo, or none.")] = None
    date_format: Annotated[str | None, _text("FORMAT", "Such as %d/%m/%Y, if unclear.")] = None

    def selection(self) -> "Selection":
        from infragym.envs.anomaly.monitor.record import Selection

        names = vars(SensorInput)["__dataclass_fields__"]
        return Selection(**{name: value for name in names if (value := getattr(self, name))})


@dataclass(frozen=True)
class AnomalyInput(SensorInput):
    data: Annotated[Path | None, _text("FILE", "Simulate the structure that gave these.")] = None
    false_alarms: Annotated[
        float, _text("P", "The share of episodes without an anomaly that may raise the alarm.")
    ] = 0.1

    def for_job(self) -> dict[str, Any]:
        for name, value in vars(self).items():
            if value and name not in ("data", "false_alarms") and self.data is None:
                raise InputError(f"--{name.replace('_', '-')} needs --data")
        selection = self.selection() if self.data else None
        return {"data": self.data, "selection": selection, "false_alarms": self.false_alarms}
