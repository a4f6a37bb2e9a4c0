import pytest


@pytest.fixture(autouse=True, scope="session")
def one_thread():
    """More would only fight the other tests' processes for the cores."""
    pytest.importorskip("torch").set_num_threads(1)
