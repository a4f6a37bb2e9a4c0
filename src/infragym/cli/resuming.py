"""Lets `train --out DIR --resume` do without the options that the run was started with."""

from pathlib import Path
from typing import Any

from typer.core import TyperCommand

from infragym.core.errors import InputError

OPTIONS = "infragym.options"  # in the context's `meta`: those to record, as they were typed
_NOT_RECALLED = ("out", "resume", "overwrite", "as_json")
_BUDGETS = {"seconds", "steps"}


class ResumableCommand(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        typed = self.make_parser(ctx).parse_args(list(args))[0]
        if typed.get("resume") and typed.get("out"):
            ctx.default_map = _recall(Path(typed["out"]), ctx.info_name)
            for name in _BUDGETS if _BUDGETS & typed.keys() else ():
                ctx.default_map.pop(name, None)
        options = (ctx.default_map or {}) | typed
        own = {name: value for name, value in options.items() if name not in _NOT_RECALLED}
        ctx.meta[OPTIONS] = {"world": ctx.info_name, **own}
        return super().parse_args(ctx, args)


def _recall(folder: Path, world: str) -> dict[str, Any]:
    from infragym.learn.running import saved_record

    record = saved_record(folder)
    options = dict(record.options) if record else {}
    if (trained_in := options.pop("world", world)) != world:
        raise InputError(
            f"{folder}: cannot be resumed, as it is a run of {trained_in}, not {world}"
        )
    return {name: value for name, value in options.items() if name not in _NOT_RECALLED}
