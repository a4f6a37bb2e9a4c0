"""The kernel cache as fresh processes meet it, on a small package that each test may edit."""

import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

SOURCES = {
    "__init__.py": "from game import menu",
    "menu.py": "TITLE = 'game'",
    "constants.py": "BONUS = 1",
    "rules.py": """
from infragym.core.compile import rule
from .constants import BONUS

# Recursion keeps it from being inlined, so that it keeps a symbol of its own, as large rules do.
@rule
def score(records, depth):
    if depth == 0:
        return records[0].points + BONUS
    return max(score(records, depth - 1), score(records, depth // 2))
""",
    "kernels.py": """
import numpy as np
from infragym.core.compile import kernel, rule
from game import rules

@kernel
def total(records):
    return rules.score(records, len(records) + 2)

def table(padding=1):
    records = np.zeros(1, [("padding", np.int64, (padding,)), ("points", np.int64)])
    records["points"] = 10
    return records

def multiplier(factor):
    @rule
    def times(value):
        return factor * value

    @kernel
    def multiply(value):
        return times(value)

    return multiply
""",
}
PROGRAM = """
import json, pathlib
from game.kernels import *
{setup}
print(json.dumps([{expression}, sum(total.stats.cache_misses.values())]))
"""


class Project:
    def __init__(self, folder):
        self.folder = folder
        self.package = folder / "game"
        self.cache = folder / "cache"

    def run(self, expression="total(table())", setup="", **variables):
        """The expression's value in a new process, and how often that had to compile `total`."""
        program = PROGRAM.format(setup=setup, expression=expression)
        defaults = {"INFRAGYM_CACHE_DIR": str(self.cache), "NUMBA_BOUNDSCHECK": "0"}
        output = subprocess.check_output(
            [sys.executable, "-B", "-c", program],
            cwd=self.folder,
            env=os.environ | defaults | variables,
        )
        return tuple(json.loads(output))

    def entries(self):
        return list((self.cache / "kernels").iterdir())


@pytest.fixture(scope="module")
def compiled_once(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("project"))
    project.package.mkdir()
    for name, source in SOURCES.items():
        (project.package / name).write_text(source)
    assert project.run() == (11, 1)
    return project


@pytest.fixture
def project(compiled_once, tmp_path):
    """A copy, at another path, with a warm cache."""
    return Project(shutil.copytree(compiled_once.folder, tmp_path / "project"))


def test_an_edit_that_the_kernel_does_not_import_keeps_the_entry(project):
    (project.package / "menu.py").write_text("TITLE = 'another'")
    assert project.run() == (11, 0)


def test_an_edit_two_imports_away_is_seen(project):
    (project.package / "constants.py").write_text("BONUS = 2")
    assert project.run() == (12, 1)


def test_an_edit_under_a_running_process_leaves_no_stale_entry(project):
    edit = "pathlib.Path('game/constants.py').write_text('BONUS = 2')"
    assert project.run(setup=f"import time; time.sleep(0.05); {edit}") == (11, 1)
    assert project.run() == (12, 1)


def test_bounds_checked_code_is_kept_apart(project):
    assert project.run(NUMBA_BOUNDSCHECK="1") == (11, 1)
    assert len(project.entries()) == 2


def test_another_numba_version_compiles_again(project):
    assert project.run(setup="import numba; numba.__version__ += '.1'") == (11, 1)


def test_a_damaged_entry_is_replaced(project):
    (entry,) = project.entries()
    entry.write_bytes(entry.read_bytes()[:500])
    assert project.run() == (11, 1)
    assert project.run() == (11, 0)


def test_nothing_needs_to_be_writable(project):
    # Permissions do not bind the superuser, but no one can make a folder inside a file.
    impossible = project.package / "menu.py" / "cache"
    before = sorted(project.folder.rglob("*"))
    assert project.run(INFRAGYM_CACHE_DIR=str(impossible)) == (11, 1)
    assert sorted(project.folder.rglob("*")) == before


def test_several_cold_workers_leave_one_good_entry(project):
    shutil.rmtree(project.cache)
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(lambda _: project.run()[0], range(3))) == [11] * 3
    assert len(project.entries()) == 1
    assert project.run() == (11, 0)


def test_layouts_compiled_by_different_processes_stay_apart(project):
    assert project.run("total(table(2))") == (11, 1)
    assert project.run("[total(table(n)) for n in (1, 2, 1)]") == ([11, 11, 11], 0)


def test_closures_of_one_function_stay_apart(project):
    assert [project.run(f"multiplier({factor})(5)")[0] for factor in (2, 3)] == [10, 15]
    assert project.run("[multiplier(factor)(5) for factor in (2, 3)]")[0] == [10, 15]
    assert len(project.entries()) == 3


def test_a_kernel_typed_at_a_prompt_runs_and_is_not_kept(project):
    assert project.run("kernel(lambda: 4)()") == (4, 0)
    assert len(project.entries()) == 1
