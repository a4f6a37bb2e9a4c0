import os
import subprocess
import sys


def test_a_cache_folder_that_cannot_be_made_brings_no_warnings_from_jax(tmp_path):
    (tmp_path / "file").touch()
    script = "from infragym.learn.jax_setup import compiled; print(compiled(abs, -2.0)(-3.0))"
    variables = os.environ | {"INFRAGYM_CACHE_DIR": str(tmp_path / "file" / "cache")}
    done = subprocess.run(
        [sys.executable, "-c", script], env=variables, capture_output=True, text=True, check=True
    )
    assert done.stdout == "3.0\n"
    assert "cache" not in done.stderr
