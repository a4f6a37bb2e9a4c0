import ast
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from infragym.core.extras import missing_extra

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
EXTRAS = PROJECT["optional-dependencies"]


def names(requirements):
    return {canonicalize_name(Requirement(text).name) for text in requirements}


@pytest.fixture(scope="module")
def imported():
    """The distributions that the package imports anywhere, inside functions too."""
    modules = set()
    for path in (ROOT / "src").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                modules.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                modules.add(node.module)
    tops = {module.partition(".")[0] for module in modules} - {"infragym", *sys.stdlib_module_names}
    owners = packages_distributions()
    return names(owners.get(top, [top])[0] for top in tops)


def test_every_import_is_declared_for_users(imported):
    optional = [text for extra in EXTRAS.keys() - {"dev"} for text in EXTRAS[extra]]
    assert imported - names(PROJECT["dependencies"] + optional) == set()


def test_every_dependency_is_used(imported):
    assert names(PROJECT["dependencies"]) - imported == {"tzdata"}  # which zoneinfo reads


@pytest.mark.parametrize("extra", ["sumo", "sb3", "dask"])
def test_the_command_for_a_missing_extra_works_without_a_clone(extra):
    listed = missing_extra("This", extra).rpartition("pip install ")[2].replace('"', "").split()
    assert set(map(Requirement, listed)) == set(map(Requirement, EXTRAS[extra]))


def test_stepping_any_world_loads_no_library_for_learning_tables_or_reports():
    script = """
import sys, gymnasium, infragym
for name, spec in gymnasium.registry.items():
    if spec.namespace == "infragym":
        env = gymnasium.make(name)
        env.reset()
        env.step(env.action_space.sample())
print(*sys.modules)
"""
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert {"infragym.envs.traffic.world", "infragym.envs.iot.world"} <= loaded
    assert not loaded & {"jax", "pandas", "pyarrow", "plotly", "rich", "scipy.stats", "libsumo"}
