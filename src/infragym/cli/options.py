"""Options that every world's commands share."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Protocol

from typer import Option

from infragym.learn.config import Config, read_config

Episodes = Annotated[int, Option(min=1, metavar="N", help="How many episodes to score on.")]
AsJson = Annotated[bool, Option("--json", help="Print one JSON object and nothing else.")]
ConfigFile = Annotated[
    Path | None, Option("--config", metavar="FILE.yml", help="Settings; options override them.")
]
Seed = Annotated[int, Option(min=0, metavar="N", help="Episode i is scored on seed N + i.")]

FAULTS = ("noise", "bias", "dropout", "stuck", "delay")


class WorldInput(Protocol):
    """A group of options that name a world's files."""

    def arguments(self, configured: dict[str, Any]) -> dict[str, Any]:
        """The environment's arguments: the options, over those of the configuration file."""
        ...


@dataclass(frozen=True)
class Common:
    config_file: ConfigFile = None
    noise: Annotated[
        float | None, Option(min=0, metavar="SD", help="Gaussian noise on every sensor.")
    ] = None
    bias: Annotated[float | None, Option(metavar="X", help="Added to every reading.")] = None
    dropout: Annotated[
        float | None, Option(min=0, max=1, metavar="P", help="The chance that a reading is lost.")
    ] = None
    stuck: Annotated[
        float | None, Option(min=0, max=1, metavar="P", help="The chance that a sensor is stuck.")
    ] = None
    delay: Annotated[
        int | None, Option(min=0, metavar="STEPS", help="How late the readings arrive.")
    ] = None
    seed: Seed = 0
    as_json: AsJson = False

    def config(self, *, reads_data: bool = False) -> Config:
        """A command that does not say it `reads_data` refuses the section `data`."""
        faults = {name: value for name in FAULTS if (value := getattr(self, name)) is not None}
        return read_config(self.config_file, reads_data=reads_data).with_faults(faults)
