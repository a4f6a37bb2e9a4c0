import pytest

from infragym.core.documents import read_document


@pytest.mark.parametrize(
    ("text", "value"), [("1:4", "1:4"), ("-3:5:2", "-3:5:2"), ("1e-3", 0.001), ("14", 14)]
)
def test_yaml_values_mean_what_they_look_like(tmp_path, text, value):
    path = tmp_path / "config.yml"
    path.write_text(f"index: {text}")
    assert read_document(path) == {"index": value}
