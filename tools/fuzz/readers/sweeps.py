"""A sweep's file, as far as it is judged before any worker starts."""

import shutil
from pathlib import Path
from random import Random

from fuzz.data import damage_file
from infragym.cli.sweep_scenarios import read_scenario
from infragym.learn.sweeps.reading import MAX_RUNS, read_sweep

_SAMPLES = Path(__file__).parents[1] / "samples"
_NAMES = (
    *("tasks", "config", "world", "budget", "steps", "measure", "data", "data_options", "net"),
    *("routes", "route_file", "net_file", "sumocfg", "scenario", "predictor", "ts_ids", "label"),
)


def write(folder: Path, random: Random) -> None:
    study = shutil.copytree(_SAMPLES / "sumo", folder / "study")  # so that .. is in the folder too
    shutil.copy(_SAMPLES / "sweep.yml", study)
    (study / "bridge.csv").write_text("time,reading\n0,1\n")


def damage(folder: Path, random: Random) -> None:
    damage_file(folder / "study" / "sweep.yml", random, _NAMES)


def use(folder: Path, random: Random) -> None:
    try:
        sweep = read_sweep(folder / "study" / "sweep.yml", read_scenario)
    except OSError as error:
        if error.filename is None:
            raise
        return  # only the command reads sweeps, and it shows these as one line
    assert 0 < sweep.size <= MAX_RUNS
