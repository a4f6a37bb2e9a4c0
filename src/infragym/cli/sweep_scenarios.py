"""A sweep's scenario is the options of `infragym train WORLD`, which that command itself parses."""

from collections.abc import Callable, Mapping
from dataclasses import fields, replace
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from typer import TyperException
from typer.main import get_command

from infragym.cli import train
from infragym.cli.anomaly_input import AnomalyInput
from infragym.cli.iot_input import IoTInput
from infragym.cli.options import FAULTS
from infragym.cli.run_options import DEFAULT_SECONDS, Run
from infragym.cli.traffic_input import TrafficInput
from infragym.core.errors import InputError
from infragym.learn.config import Config, read_config
from infragym.learn.settings import Budget
from infragym.learn.sweeps.inputs import input_at, with_inputs_as
from infragym.learn.sweeps.model import Scenario, Setup
from infragym.learn.sweeps.reading import placed, refuse_others
from infragym.tasks.files import load_tasks
from infragym.tasks.spaces import tasks_to_data

Group = TypeVar("Group")
Parsed = Mapping[str, Any]  # the command's parameters

_OWN_KEYS = ("world", "measure", "config", "tasks")
_COMMA_SEPARATED = ("routes", "additional", "signals")
_OF_THE_SWEEP = {"seed", "as_json", "config_file"} | {
    field.name for field in fields(Run) if field.name not in ("seconds", "steps")
}


def read_scenario(name: str | None, options: dict[str, Any], folder: Path) -> Scenario:
    world, measure, config_source, tasks = (options.pop(key, None) for key in _OWN_KEYS)
    if world is None:
        raise InputError(f"needs a 'world': one of {', '.join(_commands())}")
    refuse_others([world], list(_commands()), "world")
    parsed = _parse(_commands()[world], options)
    with placed("config"):
        config = _config(config_source, folder, reads_data=world == "iot")
    with placed("tasks"):
        config = _with_tasks(config, tasks, folder)
    config = config.with_faults({key: parsed[key] for key in FAULTS if parsed[key] is not None})
    values = _VALUES.get(world, _without_files)(name, parsed, config, folder)
    setup = Setup(f"infragym.envs.{world}.jobs:pose", values)
    seconds, steps = parsed["seconds"], parsed["steps"]
    budget = Budget(DEFAULT_SECONDS if seconds is None and steps is None else seconds, steps)
    episodes, algorithm = parsed["episodes"], config.algorithm
    return Scenario(
        name or world, world, setup, budget, episodes, algorithm, config.sections, measure
    )


@cache
def _commands() -> dict[str, Any]:
    group: Any = get_command(train.app)
    return dict(group.commands)


def _parse(command: Any, options: Mapping[str, Any]) -> Parsed:
    known = {
        option.opts[0].removeprefix("--").replace("-", "_"): option
        for option in command.params
        if option.name not in _OF_THE_SWEEP
    }
    words = []
    for written, value in options.items():
        key = written.replace("-", "_")
        refuse_others([key], [*known, *_OWN_KEYS], "option")
        if key != written and key in options:
            raise InputError(f"{key!r} is given twice")
        entries = value if isinstance(value, list) else [value]
        if not entries or any(isinstance(one, list | dict | bool | None) for one in entries):
            raise InputError(f"{key} needs a number or a text; put the latter in quotes")
        if len(entries) > 1 and key not in _COMMA_SEPARATED and not known[key].multiple:
            raise InputError(f"{key} takes one value; write one scenario for each")
        texts = list(map(str, entries))
        flag, is_repeated = known[key].opts[0], known[key].multiple
        words += [f"{flag}={text}" for text in (texts if is_repeated else [",".join(texts)])]
    try:
        return dict(command.make_context(command.name, words).params)
    except TyperException as error:
        raise InputError(error.format_message()) from None


def _group(kind: Callable[..., Group], parsed: Parsed) -> Group:
    return kind(**{field.name: parsed[field.name] for field in fields(kind)})  # type: ignore[arg-type]


def _config(source: Any, folder: Path, *, reads_data: bool) -> Config:
    if not isinstance(source, str | Mapping | None):
        raise InputError("must be a file's name, or that file's sections")
    source = _path(source, folder) if isinstance(source, str) else source
    return read_config(source, reads_data=reads_data)


def _with_tasks(config: Config, tasks: Any, folder: Path) -> Config:
    if tasks is None:
        return config
    if isinstance(tasks, str):
        tasks = tasks_to_data(load_tasks(_path(tasks, folder)))
    return replace(config, environment=config.environment | {"tasks": tasks})


def _path(name: str | Path, folder: Path) -> Path:
    return folder / Path(name).expanduser()


def _with_inputs(values: Mapping[str, Any], folder: Path, *names: str) -> dict[str, Any]:
    """Whatever is no path is left for the world to judge."""
    paths = {name: values[name] for name in names if isinstance(values.get(name), str | Path)}
    return {**values, **{name: input_at(_path(path, folder)) for name, path in paths.items()}}


def _without_files(name: str | None, parsed: Parsed, config: Config, folder: Path) -> Parsed:
    return {"arguments": config.environment}


def _traffic(name: str | None, parsed: Parsed, config: Config, folder: Path) -> Parsed:
    """A .sumocfg's files are named outright, as its own paths mean nothing on another disk."""
    from infragym.envs.traffic.files.config import BUILT_IN_SCENARIOS, settle_config

    arguments = _group(TrafficInput, parsed).arguments(config.environment)
    if not arguments.keys() & {"scenario", "sumocfg", "net_file"}:
        if name is not None and name not in BUILT_IN_SCENARIOS:
            built_in = ", ".join(BUILT_IN_SCENARIOS)
            raise InputError(f"needs 'sumocfg', 'net' or 'scenario', or a name from {built_in}")
        arguments["scenario"] = name or BUILT_IN_SCENARIOS[0]
    arguments = _with_inputs(arguments, folder, "sumocfg", "net_file")
    named = {key: arguments.get(key) for key in ("scenario", "sumocfg", "net_file")}
    lists = {key: arguments.get(key) for key in ("route_file", "additional_file")}
    found = settle_config(**with_inputs_as(named | lists, lambda one: one.path))
    for key, files in zip(lists, (found.route_files, found.additional_files), strict=True):
        if lists[key] is not None or named["sumocfg"]:
            arguments[key] = [input_at(_path(file, folder)) for file in files]
    if named["sumocfg"]:
        arguments["net_file"] = input_at(found.net_file)
    return {"arguments": arguments, "sensors": parsed["sensors"]}


def _anomaly(name: str | None, parsed: Parsed, config: Config, folder: Path) -> Parsed:
    own = _with_inputs(_group(AnomalyInput, parsed).for_job(), folder, "data")
    if selection := own["selection"]:
        regressors = [
            input_at(file) if (file := _path(entry.strip(), folder)).is_file() else entry
            for entries in selection.regressors
            for entry in ([entries] if "," not in entries else entries.split(","))
        ]
        own["selection"] = vars(selection) | {"regressors": regressors}
    return {"arguments": _with_inputs(config.environment, folder, "data"), **own}


def _iot(name: str | None, parsed: Parsed, config: Config, folder: Path) -> Parsed:
    arguments = _with_inputs(
        _group(IoTInput, parsed).arguments(config), folder, "data", "predictor"
    )
    return {"arguments": arguments, "predictor_steps": parsed["predictor_steps"]}


# What each world's `pose` takes, where that is more than the environment's arguments.
_VALUES = {"traffic": _traffic, "anomaly": _anomaly, "iot": _iot}
