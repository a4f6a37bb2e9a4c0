"""Running the command line in this process."""

import io
from contextlib import redirect_stderr, redirect_stdout

from infragym.cli import main
from infragym.core.errors import InputError

WORLDS = {
    name.lower(): f"infragym/{name}-v0"
    for name in ("Traffic", "Anomaly", "IoT", "Pointing", "Bandit")
}


def run_command(*words: object) -> None:
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()) as said:
        status = main([str(word) for word in words])
    if status:
        raise InputError(said.getvalue())
