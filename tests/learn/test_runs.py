import errno
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from infragym.core.atomic import read_whole, write_atomically, write_together
from infragym.core.errors import InputError
from infragym.learn.runs import claim_folder

NAMES = ("policy.json", "policy.safetensors", "run.json")
OLD, NEW = dict.fromkeys(NAMES, b"old"), dict.fromkeys(NAMES, b"new")

ON_A_FULL_DISK = """
import sys
from pathlib import Path
from infragym.core.atomic import write_together

folder = Path(sys.argv[1])
write_together(folder, {"a": b"old", "b": b"old"})
try:
    write_together(folder, {"a": b"new", "b": bytes(100_000)})
except ValueError as error:
    print(error, sorted((file.name, file.read_text()) for file in folder.iterdir()))
"""


def files_in(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.is_file()}


def test_running_runs_get_folders_of_their_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with claim_folder(None, "a") as first, claim_folder(None, "a") as second:
        assert (first, second) == (Path("runs/a"), Path("runs/a-2"))
        for _ in range(2):  # a refusal must not free the lock
            with pytest.raises(InputError, match="another run is"), claim_folder(first, "a"):
                pass


def test_a_run_that_saves_nothing_removes_only_a_folder_that_it_made(tmp_path):
    with claim_folder(tmp_path / "new", "a"), claim_folder(tmp_path, "a"):
        pass
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "write",
    [lambda at: write_atomically(at / NAMES[0], b"new"), lambda at: write_together(at, NEW)],
)
def test_an_error_in_writing_leaves_the_old_files_whole(write, tmp_path, monkeypatch):
    def refuse(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    write_together(tmp_path, OLD)
    monkeypatch.setattr(os, "fsync", refuse)
    with pytest.raises(InputError, match="cannot write it: No space"):
        write(tmp_path)
    assert files_in(tmp_path) == OLD
    assert len(list(tmp_path.iterdir())) == len(OLD)


def test_a_really_full_disk_leaves_the_old_set_whole(tmp_path):
    script = 'mount -t tmpfs -o size=64k tiny "$1" && shift && exec "$@"'
    on_tiny_disk = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, "sh", tmp_path]
    if not shutil.which("unshare") or subprocess.call([*on_tiny_disk, "true"]):
        pytest.skip("needs a mount namespace of its own")
    command = [*on_tiny_disk, sys.executable, "-c", ON_A_FULL_DISK, tmp_path]
    output = subprocess.check_output(command, text=True)
    assert output.endswith("No space left on device [('a', 'old'), ('b', 'old')]\n")


def test_a_set_is_whole_wherever_its_writing_is_cut_off(tmp_path, monkeypatch):
    folder, moments = tmp_path / "run", []
    write_together(folder, OLD)

    def after_a_copy(call):
        def copy_and_call(*arguments, **keywords):
            moments.append(shutil.copytree(folder, tmp_path / str(len(moments))))
            return call(*arguments, **keywords)

        return copy_and_call

    with monkeypatch.context() as patch:
        for name in "fsync", "rename", "replace", "unlink", "rmdir":
            patch.setattr(os, name, after_a_copy(getattr(os, name)))
        write_together(folder, NEW)

    sets = [{name: read_whole(moment / name) for name in NAMES} for moment in moments]
    assert sets == [OLD] * sets.count(OLD) + [NEW] * sets.count(NEW)
    assert min(sets.count(OLD), sets.count(NEW)) > len(NAMES)
    for moment, whole in zip(moments, sets, strict=True):
        visible = files_in(moment)
        assert visible.items() <= whole.items() or visible.items() <= OLD.items()
        assert "policy.json" not in visible or visible.keys() == whole.keys()
        with claim_folder(moment, "a"):  # which tidies up
            pass
        assert len(list(moment.iterdir())) == len(NAMES)
        assert files_in(moment) == whole
