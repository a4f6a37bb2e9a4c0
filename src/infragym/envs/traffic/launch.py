"""The arguments that only real SUMO can honour, and their refusal by the fast back end."""

import os
import re
import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from infragym.core.errors import InputError, NotModelledError

BACKENDS = ("fast", "sumo")
USE_SUMO = 'use backend="sumo" (--backend sumo for infragym eval)'

_OPTION = re.compile(r"--?([a-zA-Z][\w.-]*)")
_COSMETIC = re.compile(
    r"no-step-log|step-log\.period|no-warnings|W|aggregate-warnings|verbose|v|language|threads"
    r"|no-duration-log|duration-log\.disable|xml-validation(\.\w+)?|X"
    r"|start|S|quit-on-end|Q|delay|d|window-size|window-pos|gui-settings-file|g"
)
_OUTPUT = re.compile(r".*(output|dump).*|(.+-)?log|l|summary|tripinfo|vehroutes|save-.*")


@dataclass(frozen=True)
class Launch:
    use_gui: bool = False
    virtual_display: tuple[int, int] = (3200, 1800)
    sumo_warnings: bool = True
    additional_sumo_cmd: str | None = None
    render_mode: str | None = None
    tripinfo_dir: str | os.PathLike[str] | None = None

    def __post_init__(self) -> None:
        if self.render_mode not in (None, "human", "rgb_array"):
            raise InputError(f"render_mode must be human or rgb_array, not {self.render_mode!r}")

    def extra_words(self) -> list[str]:
        command = self.additional_sumo_cmd or ""
        if not isinstance(command, str):
            raise InputError(f"additional_sumo_cmd must be a string, not {command!r}")
        try:
            return shlex.split(command, posix=os.name != "nt")
        except ValueError as error:
            raise InputError(f"additional_sumo_cmd cannot be split into words: {error}") from None

    def extra_options(self) -> list[str]:
        return [found[1] for word in self.extra_words() if (found := _OPTION.match(word))]

    def names_outputs(self) -> bool:
        """Whether the extra options ask SUMO to write a file."""
        options = self.extra_options()
        return any(_OUTPUT.fullmatch(name) and not _COSMETIC.fullmatch(name) for name in options)

    def require_fast(self) -> None:
        refused = {
            "use_gui=True": self.use_gui,
            'render_mode="human"': self.render_mode == "human",
            "tripinfo_dir": self.tripinfo_dir is not None,
            **{
                f"the SUMO option {name!r}": not _COSMETIC.fullmatch(name)
                for name in self.extra_options()
            },
        }
        for what, is_asked_for in refused.items():
            if is_asked_for:
                raise NotModelledError(f"the fast back end does not support {what}; {USE_SUMO}")


def check_backend(backend: str) -> None:
    if backend not in BACKENDS:
        raise InputError(f"backend must be one of {', '.join(BACKENDS)}, not {backend!r}")


@contextmanager
def pointing_to_sumo() -> Iterator[None]:
    """Add the way out to whatever the fast back end refuses in the files."""
    try:
        yield
    except NotModelledError as error:
        raise NotModelledError(f"{error}; {USE_SUMO}") from None
