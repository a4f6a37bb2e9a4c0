"""Finds the source files that can affect a compiled function."""

import ast
import hashlib
import importlib.util
import sys
import time
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from infragym.core import IMPORTED_AT

_INSTALL_FOLDERS = {"site-packages", "dist-packages"}


def source_digest(function: Callable[..., Any]) -> str | None:
    """A hash of the function's file and of all that it imports, other libraries apart.

    None where no file holds the code that runs: at a prompt, or after an edit since the import.
    """
    packages = frozenset({"infragym", function.__module__.partition(".")[0]})
    paths = list(dict.fromkeys(_defining_files(function)))
    digest = hashlib.sha256()
    try:
        for path in paths:  # the list grows as imports are found
            digest.update(hashlib.sha256(path.read_bytes()).digest())
            if IMPORTED_AT < path.stat().st_mtime <= time.time():
                return None
            paths += [found for found in _imported_files(path, packages) if found not in paths]
    except OSError:
        return None
    return digest.hexdigest()


def _defining_files(function: Callable[..., Any]) -> Iterator[Path]:
    """The function's file, and those of the compiled functions that it closes over."""
    yield Path(function.__code__.co_filename)
    for cell in function.__closure__ or ():
        if hasattr(cell.cell_contents, "py_func"):
            yield from _defining_files(cell.cell_contents.py_func)


@cache
def _imported_files(path: Path, packages: frozenset[str]) -> list[Path]:
    found: list[Path | None] = []
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            found += [_file_of(_locate(alias.name, packages)) for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            name = node.module or ""
            if node.level:
                module: Path | None = path.parents[node.level - 1].joinpath(*name.split("."))
            else:
                module = _locate(name, packages)
            if module:  # each name is a submodule, or else something in the module's own file
                found += [_file_of(module / alias.name) or _file_of(module) for alias in node.names]
    return [file for file in dict.fromkeys(found) if file]


def _locate(module: str, packages: frozenset[str]) -> Path | None:
    """A module's path without its suffix, if it is in `packages` or is the user's own code."""
    top, *below = module.split(".")
    if top in sys.stdlib_module_names:
        return None
    try:
        spec = importlib.util.find_spec(top)
    except ValueError:  # a module that was made in memory
        return None
    if spec is None:
        return None
    root = Path(next(iter(spec.submodule_search_locations or [spec.origin or top])))
    if top not in packages and _INSTALL_FOLDERS.intersection(root.parts):
        return None
    return root.with_name(top).joinpath(*below)


def _file_of(module: Path | None) -> Path | None:
    if module is None:
        return None
    candidates = module / "__init__.py", module.with_name(f"{module.name}.py")
    return next((file for file in candidates if file.is_file()), None)
