"""The first cases of each fuzzer, so that the fuzzers keep working."""

import pkgutil
import sys
from importlib import import_module
from pathlib import Path

import pytest

TOOLS = Path(__file__).parents[1] / "tools"
READERS = [module.name for module in pkgutil.iter_modules([str(TOOLS / "fuzz" / "readers")])]


@pytest.mark.skipif(sys.platform == "win32", reason="the driver needs POSIX limits")
@pytest.mark.parametrize("name", READERS)
def test_sound_files_are_accepted_and_damaged_ones_raise_nothing_else(name, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(TOOLS)
    run_case, reader = import_module("fuzz.driver").run_case, import_module(f"fuzz.readers.{name}")
    assert run_case(reader, 0, tmp_path / "case", damaged=False) is None
    assert any([run_case(reader, case, tmp_path / "case") for case in range(20)])  # noqa: C419
