import os

import pytest

from infragym.core import store


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("INFRAGYM_CACHE_DIR", str(tmp_path))
    return tmp_path / "kernels"


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-1], lambda data: data[:-1] + b"?"]
)
def test_a_damaged_entry_reads_as_missing(folder, damage):
    store.write_entry("entry", b"code")
    assert store.read_entry("entry") == b"code"
    (folder / "entry").write_bytes(damage((folder / "entry").read_bytes()))
    assert store.read_entry("entry") is None


def test_the_entries_unused_for_longest_make_room(folder, monkeypatch):
    monkeypatch.setattr(store, "MAX_BYTES", 3500)
    for age, name in enumerate(["used again", "left behind.partial", "recent"]):
        store.write_entry(name, bytes(1000))
        os.utime(folder / name, (age, age))
    store.read_entry("used again")
    store.write_entry("new", bytes(1000))
    assert {path.name for path in folder.iterdir()} == {"used again", "recent", "new"}


def test_a_failed_write_is_reported_once_and_leaves_nothing_behind(folder, caplog):
    (folder / "entry").mkdir(parents=True)
    store.write_entry("entry", b"code")
    store.write_entry("entry", b"code")
    assert [path.name for path in folder.iterdir()] == ["entry"]
    assert caplog.text.count("INFRAGYM_CACHE_DIR") == 1
