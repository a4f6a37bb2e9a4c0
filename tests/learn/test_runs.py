import errno
import os
from pathlib import Path

import pytest

from infragym.core.errors import InputError
from infragym.learn.runs import claim_folder, write_atomically


def test_running_runs_get_folders_of_their_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with claim_folder(None, "a") as first, claim_folder(None, "a") as second:
        assert (first, second) == (Path("runs/a"), Path("runs/a-2"))
        with pytest.raises(InputError, match="another run is training"), claim_folder(first, "a"):
            pass
        assert first.is_dir()


def test_a_run_that_saves_nothing_removes_only_a_folder_that_it_made(tmp_path):
    with claim_folder(tmp_path / "new", "a"), claim_folder(tmp_path, "a"):
        pass
    assert list(tmp_path.iterdir()) == []


def test_a_full_disk_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def refuse(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    path = tmp_path / "file"
    write_atomically(path, b"old")
    monkeypatch.setattr(os, "fsync", refuse)
    with pytest.raises(InputError, match="file: cannot write it: No space"):
        write_atomically(path, b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]
