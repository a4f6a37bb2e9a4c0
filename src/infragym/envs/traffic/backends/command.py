"""SUMO's command line for an episode."""

from pathlib import Path

from infragym.envs.traffic.files.config import Config
from infragym.envs.traffic.launch import Launch
from infragym.envs.traffic.options import Options

_SHORT_NAMES = {
    "a": "additional-files",
    "additional": "additional-files",
    "n": "net-file",
    "r": "route-files",
    "b": "begin",
    "e": "end",
    "v": "verbose",
    "W": "no-warnings",
    "S": "start",
    "Q": "quit-on-end",
    "tripinfo": "tripinfo-output",
}


def file_options(config: Config) -> dict[str, object]:
    """What to load. SUMO is kept from writing to standard output, which may hold JSON."""
    options: dict[str, object] = {
        "configuration-file": config.sumocfg,
        "net-file": config.net_file,
        "route-files": ",".join(map(str, config.route_files)),
        "additional-files": ",".join(map(str, config.additional_files)),
        "begin": config.begin,
        "end": config.flow_end_ms and config.flow_end_ms / 1000,
    }
    quiet = {"no-step-log": True, "verbose": False, "duration-log.statistics": False}
    return {**{name: value for name, value in options.items() if value}, **quiet}


def episode_options(options: Options, launch: Launch, seed: int) -> dict[str, object]:
    chosen: dict[str, object] = {
        "max-depart-delay": options.max_depart_delay,
        "waiting-time-memory": options.waiting_time_memory,
        "time-to-teleport": options.time_to_teleport,
        "no-warnings": not launch.sumo_warnings,
        "seed": seed,
        "random": False,
    }
    if launch.use_gui or launch.render_mode:
        chosen |= {"start": True, "quit-on-end": True}
    if launch.render_mode == "rgb_array":
        chosen["window-size"] = ",".join(map(str, launch.virtual_display))
    return chosen


def tripinfo_options(path: Path) -> dict[str, object]:
    return {
        "tripinfo-output": path,
        "tripinfo-output.write-unfinished": True,
        "tripinfo-output.write-undeparted": True,
    }


def redirecting_outputs(folder: Path) -> dict[str, object]:
    """Send the outputs that the files ask for to a folder, and not beside those files.

    SUMO puts the prefix between each output's folder and its name, so it must climb to the root.
    """
    return {"output-prefix": "../" * 64 + f"{folder.relative_to(folder.anchor).as_posix()}/"}


def own_options(launch: Launch) -> set[str]:
    return {_SHORT_NAMES.get(name, name) for name in launch.extra_options()}


def as_words(options: dict[str, object], launch: Launch) -> list[str]:
    """SUMO refuses an option that is set twice, so the user's own replace these."""
    own = own_options(launch)
    kept = [f"--{name}={value}" for name, value in options.items() if name not in own]
    return kept + launch.extra_words()
