"""The `infragym` command. Each command imports its job only when run, so that help is quick."""

import sys
from collections.abc import Sequence

import typer

from infragym.cli import bench, check, evaluate, monitor, sweep, train
from infragym.core.errors import InputError

_BAD_INPUT = 2

app = typer.Typer(
    help="Train and evaluate controllers for infrastructure.",
    add_completion=False,
    rich_markup_mode=None,  # Rich's help would double the time that it takes
    pretty_exceptions_enable=False,
)
app.add_typer(train.app, name="train")
app.add_typer(evaluate.app, name="eval")
app.add_typer(check.app, name="check")
app.command()(monitor.monitor)
app.command()(sweep.sweep)
app.command()(bench.bench)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    try:
        return app(arguments, prog_name="infragym", standalone_mode=False) or 0
    except InputError as error:
        message = str(error)
    except OSError as error:  # even asking whether a file exists may fail
        if error.filename is None:
            raise
        message = f"{error.filename}: {error.strerror}"
    except MemoryError:
        message = "there is not enough memory for this input with these settings"
    except typer.TyperException as error:
        message = f"{error.format_message()} (see --help)"
    print("infragym:", *message.splitlines(), file=sys.stderr)
    return _BAD_INPUT
