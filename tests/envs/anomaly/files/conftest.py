import pytest

from infragym.envs.anomaly.files import read_readings


@pytest.fixture
def read(tmp_path):
    """Save text or bytes as a file, and read it."""

    def read(content, name="sensors.csv", **options):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_readings(path, **options)

    return read


@pytest.fixture
def read_times(read):
    """Read a table of these times beside one sensor, whose reading is 0.5 more than its row."""

    def read_times(cells, header="time", **options):
        rows = [f"{cell};{row}.5\n" for row, cell in enumerate(cells)]
        return read(f"{header};tilt\n" + "".join(rows), **options)

    return read_times
