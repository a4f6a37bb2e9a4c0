import pytest

from infragym.core.errors import InputError
from infragym.envs.traffic.backends.connecting import require_sumo


def pytest_runtest_setup():
    """These tests make their networks with SUMO, and compare with it."""
    try:
        require_sumo("Testing traffic")
    except InputError as error:
        pytest.skip(str(error))
