"""Trains in every world as if on this many cores, into folders below the working one."""

import sys
from pathlib import Path
from unittest.mock import patch

from threadpoolctl import threadpool_limits

from infragym.cli import main

Path("short.yml").write_text("tasks: {clean_steps: 30, watched_steps: 30}")
COMMANDS = {
    "a2c": "bandit --algorithm a2c --steps 2000",
    "dqn": "bandit --algorithm dqn --steps 2000",
    "pointing": "pointing --steps 5000",
    "anomaly": "anomaly --config short.yml --steps 60000",
    "iot": "iot --steps 9000",
    "traffic": "traffic --duration 100 --steps 8000",
}

with (
    threadpool_limits(int(sys.argv[1]), "blas"),
    patch("infragym.core.threads.available_cores", return_value=int(sys.argv[1])),
    patch("infragym.learn.experiment.compare", return_value={}),  # scores would take most time
    patch("infragym.report.summary.Summary.show"),
):
    for name, command in COMMANDS.items():
        assert main(["train", *command.split(), "--seed", "5", "--out", name]) == 0
