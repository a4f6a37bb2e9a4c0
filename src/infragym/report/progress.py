"""Training progress on standard error: a bar on a terminal, and ten lines in a log."""

from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

from infragym.learn.training import Watcher


@contextmanager
def training_progress() -> Iterator[Watcher]:
    console = Console(stderr=True, highlight=False)
    bar = Progress(
        BarColumn(bar_width=24),
        TaskProgressColumn(),
        TextColumn("{task.description}"),
        console=console,
        refresh_per_second=4,
        transient=True,
        redirect_stdout=False,
        disable=not console.is_interactive,
    )
    task = bar.add_task("preparing to train", total=1)
    tenths_logged = 0

    def watch(share: float, steps: int, mean_reward: float) -> None:
        nonlocal tenths_logged
        text = f"{steps:,} steps, mean reward {mean_reward:.4g}"
        bar.update(task, completed=share, description=text if share < 1 else "comparing")
        if bar.disable and int(10 * share) > tenths_logged:
            tenths_logged = int(10 * share)
            console.print(f"training {share:4.0%}: {text}")

    with bar:
        yield watch
