"""The options that say which flows to read, and who attacks."""

from dataclasses import dataclass
from typing import Annotated, Any

from typer import Option

from infragym.learn.config import Config

Data = Annotated[
    str | None,
    Option(metavar="FILE", help="Labelled flows: a file or a folder. Default: synthetic flows."),
]
Label = Annotated[str | None, Option(metavar="COLUMN", help="The labels. Default: a guess.")]
SplitBy = Annotated[
    str | None, Option(metavar="COLUMN", help="Hold out whole devices or days by this column.")
]
Attacker = Annotated[
    str | None, Option(metavar="NAME", help="noisy (the default), stealthy or persistent.")
]
PredictorSteps = Annotated[
    int | None,
    Option(min=1, metavar="N", help="Updates of the predictor that --data trains. Default: 2500."),
]
Replay = Annotated[bool, Option("--replay", help="Play a log's flows in their true order.")]


@dataclass(frozen=True)
class IoTInput:
    data: Data = None
    label: Label = None
    split_by: SplitBy = None
    attacker: Attacker = None

    def arguments(self, config: Config) -> dict[str, Any]:
        """The environment's arguments: the options, over the configuration's sections."""
        options = _given(label=self.label, split_by=self.split_by)
        return config.with_data_options(options) | _given(data=self.data, attacker=self.attacker)


def _given(**options: str | None) -> dict[str, str]:
    return {name: value for name, value in options.items() if value is not None}
