"""The checkpoint that `--resume` goes on from: arrays as safetensors, and JSON in its header."""

import hashlib
import json
import logging
import time
from pathlib import Path
from typing import Any

import numpy as np
import safetensors.numpy
from safetensors import SafetensorError, safe_open

from infragym.core.atomic import write_atomically
from infragym.core.errors import InputError
from infragym.core.resumable import Resumable, State

FORMAT_VERSION = 1
SAVE_SECONDS = 5.0  # a kill loses this and one iteration
_ARRAY = "$array"


class Journal:
    """Follows the parts of a run by name. Without a path, it saves nothing."""

    def __init__(self, path: Path | None = None, states: dict[str, State] | None = None) -> None:
        self._path = path
        self.states = states or {}  # as they were read, and of parts that are not followed
        self.saves = 0
        self._parts: dict[str, Resumable] = {}
        self._saved_at = time.perf_counter()
        self._is_failing = False

    def follow(self, name: str, part: Resumable) -> bool:
        """Save this part from now on. Restore it if it was saved before, and say if it was."""
        self._parts[name] = part
        if name not in self.states:
            return False
        try:
            part.restore(self.states[name])
        except (LookupError, TypeError, ValueError) as error:
            raise _unusable(self._path, f"its {name} does not fit ({error!r})") from None
        return True

    def save_if_due(self) -> None:
        if time.perf_counter() - self._saved_at >= SAVE_SECONDS:
            self.save()

    def save(self) -> None:
        """A disk that refuses does not end the training, since there may be room later."""
        if self._path:
            self.saves += 1
            try:
                write_atomically(self._path, self.content())
                self._is_failing = False
            except InputError as error:
                if not self._is_failing:
                    logging.getLogger("infragym").warning("%s. Training goes on.", error)
                self._is_failing = True
        self._saved_at = time.perf_counter()

    def content(self) -> bytes:
        arrays: dict[str, Any] = {}

        def set_aside(value: Any) -> Any:
            if isinstance(value, np.generic):
                return value.item()
            arrays[name := str(len(arrays))] = np.asarray(value, order="C")
            return {_ARRAY: name}

        states = self.states | {name: part.state() for name, part in self._parts.items()}
        text = json.dumps(states, default=set_aside)
        header = {"format_version": str(FORMAT_VERSION), "run": text}
        return safetensors.numpy.save(arrays, header | {"sha256": _checksum(arrays, text)})


def read_states(path: Path) -> dict[str, State]:
    try:
        with safe_open(path, "numpy") as file:
            header = file.metadata()
            arrays = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118

        def with_arrays(fields: dict[str, Any]) -> Any:
            return arrays[fields[_ARRAY]] if _ARRAY in fields else fields

        if (version := header["format_version"]) == str(FORMAT_VERSION):
            if _checksum(arrays, header["run"]) != header["sha256"]:
                raise ValueError("its checksum differs")
            return dict(json.loads(header["run"], object_hook=with_arrays))
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror or error}") from None
    except (LookupError, TypeError, ValueError, SafetensorError) as error:
        raise _unusable(path, f"it is damaged ({error})") from None
    raise _unusable(path, f"it has format version {version}, and not {FORMAT_VERSION}")


def _checksum(arrays: dict[str, Any], text: str) -> str:
    return hashlib.sha256(safetensors.numpy.save(arrays) + text.encode()).hexdigest()


def _unusable(path: Path | None, cause: str) -> InputError:
    return InputError(f"{path}: cannot be resumed, as {cause}; --overwrite starts again")
