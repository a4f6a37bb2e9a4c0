import pytest

from infragym.learn.sweeps import running, worker

from support.sweeps import InlinePool


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The client's, and the working one."""
    (client := tmp_path / "client").mkdir()
    monkeypatch.chdir(client)
    return client


@pytest.fixture
def pool(tmp_path, monkeypatch):
    """In place of the local processes, each of which takes seconds to start."""
    (scratch := tmp_path / "worker").mkdir()
    inline = InlinePool(scratch)
    monkeypatch.setattr(running, "LocalPool", lambda workers: inline)
    yield inline
    vars(worker._this_thread).clear()
