"""Settles which files and which episode to read, from the arguments and the .sumocfg."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from numbers import Real
from pathlib import Path
from urllib.parse import unquote

from infragym.core.errors import InputError
from infragym.envs.traffic.files.element import Element
from infragym.envs.traffic.files.limits import MAX_SECONDS
from infragym.envs.traffic.files.options import read_options, read_run_options

FileName = str | os.PathLike[str]
FileNames = FileName | Sequence[FileName]

BUILT_IN_SCENARIOS = ("junction", "corridor", "grid")
_BUILT_IN_FOLDER = Path(__file__).parent.parent / "scenarios"
_DEFAULT_SECONDS = 3600


@dataclass(frozen=True, slots=True)
class Config:
    sumocfg: Path | None
    net_file: Path
    route_files: tuple[Path, ...]
    additional_files: tuple[Path, ...]
    begin: int
    seconds: int  # if it ends when served, see `episode_cap` instead
    flow_end_ms: int | None  # of a flow that names no end
    options: dict[str, Element]  # of the .sumocfg
    ends_when_served: (
        bool  # whether there is a .sumocfg, and neither it nor an argument sets an end
    )
    # Those of time_to_teleport, max_depart_delay and waiting_time_memory that the .sumocfg sets.
    run_options: Mapping[str, int]


def settle_config(
    *,
    scenario: str | None = None,
    sumocfg: FileName | None = None,
    net_file: FileName | None = None,
    route_file: FileNames | None = None,
    additional_file: FileNames | None = None,
    begin_time: float | None = None,
    num_seconds: float | None = None,
    refuse_unmodelled: bool = True,
) -> Config:
    path = _config_path(scenario, sumocfg, net_file, route_file)
    options = read_options(path, refuse_unmodelled) if path else {}
    net_files = (
        _listed(options.get("net-file")) if net_file is None else (_path("net_file", net_file),)
    )
    if len(net_files) != 1:
        raise InputError(f"{path}: must name one net-file, and names {len(net_files)}")
    route_files = _files("route_file", route_file, options.get("route-files"))
    additional_files = _files("additional_file", additional_file, options.get("additional-files"))
    if not route_files and not additional_files:
        raise InputError(f"{path or net_files[0]}: there is no demand; give a route_file")
    begin = _begin(begin_time, options.get("begin"))
    end = options.get("end")
    end_ms = end.milliseconds("value", low=-MAX_SECONDS) if end else -1
    if num_seconds is not None:
        seconds = _whole_seconds("num_seconds", num_seconds, low=1)
    elif end and end_ms >= 0:
        seconds = -(-end_ms // 1000) - begin
        if seconds < 1:
            raise end.invalid("value", f"after the begin time of {begin} s")
    else:
        seconds = _DEFAULT_SECONDS
    flow_end_ms = max(end_ms, (begin + seconds) * 1000) if end_ms >= 0 else None
    return Config(
        path,
        net_files[0],
        route_files,
        additional_files,
        begin,
        seconds,
        flow_end_ms,
        options,
        ends_when_served=path is not None and num_seconds is None and end_ms < 0,
        run_options=read_run_options(options),
    )


def _config_path(
    scenario: str | None,
    sumocfg: FileName | None,
    net_file: FileName | None,
    route_file: FileNames | None,
) -> Path | None:
    if sumocfg is not None or net_file is not None:
        if scenario is not None:
            other = "net_file" if sumocfg is None else "sumocfg"
            raise InputError(f"give either scenario or {other}, not both")
        return None if sumocfg is None else _path("sumocfg", sumocfg)
    if scenario is None and route_file is not None:
        raise InputError("route_file needs a net_file, a sumocfg or a scenario")
    name = BUILT_IN_SCENARIOS[0] if scenario is None else scenario
    if not isinstance(name, str) or name not in BUILT_IN_SCENARIOS:
        raise InputError(f"scenario must be one of {', '.join(BUILT_IN_SCENARIOS)}, not {name!r}")
    return _BUILT_IN_FOLDER / name / f"{name}.sumocfg"


def _path(argument: str, value: object) -> Path:
    name = os.fspath(value) if isinstance(value, os.PathLike) else value
    if not isinstance(name, str) or not name or not set(name).isdisjoint("\0\r\n"):
        raise InputError(f"{argument} must be a path, not {value!r}")
    return Path(name)


def _files(argument: str, value: object, option: Element | None) -> tuple[Path, ...]:
    if value is None:
        return _listed(option)
    if isinstance(value, str):
        value = _split(value)
    names = value if isinstance(value, Sequence) and not isinstance(value, bytes) else [value]
    return tuple(_path(argument, name) for name in names)


def _listed(option: Element | None) -> tuple[Path, ...]:
    """The files of an option, which SUMO looks for beside the .sumocfg."""
    if option is None:
        return ()
    names = _split(os.path.expandvars(option.text("value")))
    return tuple(option.path.parent / _path(option.place, unquote(name)) for name in names)


def _split(names: str) -> list[str]:
    return [name.strip() for name in names.split(",") if name.strip()]


def _begin(begin_time: float | None, option: Element | None) -> int:
    if begin_time is not None:
        return _whole_seconds("begin_time", begin_time, low=0)
    if option is None:
        return 0
    seconds, fraction = divmod(option.milliseconds("value"), 1000)
    if fraction:
        raise option.refusal("a begin time between two seconds")
    return seconds


def _whole_seconds(argument: str, value: object, low: int) -> int:
    if (
        isinstance(value, Real)
        and not isinstance(value, bool)
        and not value < low
        and value <= MAX_SECONDS
        and value % 1 == 0
    ):
        return int(float(value))
    raise InputError(
        f"{argument} must be a whole number of seconds from {low} to {MAX_SECONDS:,}, not {value!r}"
    )
