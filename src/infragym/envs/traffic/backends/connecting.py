"""Starting real SUMO: inside this process where that is possible, or else in one of its own."""

import importlib
import io
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import redirect_stdout, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any, ClassVar

from infragym.core.errors import InputError
from infragym.core.extras import missing_extra

_PACKAGES = ("sumo", "libsumo", "traci", "sumolib")
# SUMO's wheels link to these without holding them, and servers often lack them.
_LIBRARIES = "libatomic1 libexpat1 libgl1 libxrender1"
_TRACI_NAMES = (
    *("busstop", "calibrator", "chargingstation", "edge", "gui", "inductionloop", "junction"),
    *("lane", "lanearea", "meandata", "multientryexit", "overheadwire", "parkingarea", "person"),
    *("poi", "polygon", "rerouter", "route", "routeprobe", "simulation", "trafficlight"),
    *("variablespeedsign", "vehicle", "vehicletype", "simulationStep"),
)
_START_SECONDS, _POLL_SECONDS = 600, 0.02


def has_sumo() -> bool:
    with suppress(InputError):
        require_sumo()
        return True
    return False


def require_sumo(user: str = 'backend="sumo"') -> None:
    if not all(find_spec(name) for name in _PACKAGES):
        raise InputError(missing_extra(user, "sumo"))
    try:
        _import_libsumo()
    except ImportError as error:
        raise InputError(
            f"{user} cannot load SUMO ({error}). On Debian or Ubuntu: apt install {_LIBRARIES}"
        ) from error


def _import_libsumo() -> Any:
    # libsumo prints a warning wherever pyarrow is installed, which would spoil `--json`.
    with redirect_stdout(io.StringIO()):
        # With LIBSUMO_AS_TRACI set, importing libsumo first would leave this module half empty.
        importlib.import_module("traci")
        return importlib.import_module("libsumo")


class Running:
    """A started simulation. `connection` has TraCI's domains."""

    _libsumo_lock: ClassVar = threading.Lock()  # libsumo holds one simulation a process
    _global: ClassVar["Running | None"] = None  # the one that the module `traci` points to
    _traci_originals: ClassVar[dict[str, Any]] = {}

    def __init__(self, words: Sequence[str], with_gui: bool = False) -> None:
        libsumo = _import_libsumo()
        import sumo
        from traci.connection import TraCIException as SocketError
        from traci.exceptions import FatalTraCIError

        program = str(Path(sumo.SUMO_HOME, "bin", "sumo-gui" if with_gui else "sumo"))
        self.errors: tuple[type[Exception], ...] = (
            *(libsumo.TraCIException, libsumo.FatalTraCIError),
            *(SocketError, FatalTraCIError),
        )
        is_free = not with_gui and not libsumo.isLoaded()
        self._in_process = is_free and self._libsumo_lock.acquire(blocking=False)
        self.connection: Any = libsumo
        try:
            if self._in_process:
                libsumo.start([program, *words])
            else:
                self.connection = _connect([program, *words])
        except self.errors as error:
            if self._in_process:
                self.close()
            raise InputError(f"SUMO could not start: {error}") from None

    def become_global(self) -> None:
        """Let scripts that call the module `traci` reach this simulation."""
        if Running._global is self:
            return
        traci = sys.modules["traci"]
        if traci.isLibsumo() and not self._libsumo_lock.locked():
            return  # `traci` is libsumo, and somebody else's simulation runs in it
        for name in _TRACI_NAMES:
            self._traci_originals.setdefault(name, getattr(traci, name))
            setattr(traci, name, getattr(self.connection, name))
        Running._global = self

    def close(self) -> None:
        if Running._global is self:
            vars(sys.modules["traci"]).update(self._traci_originals)
            Running._global = None
        with suppress(*self.errors):  # the user may have closed the window already
            self.connection.close()
        if self._in_process:
            self._libsumo_lock.release()


def _connect(command: list[str]) -> Any:
    from sumolib.miscutils import getFreeSocketPort
    from traci.main import connect

    port = getFreeSocketPort()
    process = subprocess.Popen([*command, "--remote-port", str(port)])
    with redirect_stdout(io.StringIO()):  # it prints a line for each try
        retries = int(_START_SECONDS / _POLL_SECONDS)
        connection = connect(port, retries, "127.0.0.1", process, _POLL_SECONDS)
    connection.getVersion()  # this waits for the files to load
    return connection
