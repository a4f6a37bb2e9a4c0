from pathlib import Path

import pytest

pytest.register_assert_rewrite("support")


@pytest.fixture(scope="session")
def shared_data():
    """The folder of real data sets, which lies beside the repository and is not part of it."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip(f"needs the data sets in {folder}")
    return folder
