import json

import pytest

from infragym.cli import main


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """A command's JSON, or else the line with which it is refused."""
    monkeypatch.chdir(tmp_path)

    def run(command, *more, status=0, config=None):
        if config:
            (tmp_path / "config.json").write_text(json.dumps(config))
        words = [*command.split(), *more, *["--config", "config.json"] * bool(config), "--json"]
        assert main(words) == status
        out, error = capsys.readouterr()
        return error.splitlines()[-1] if status else json.loads(out)

    return run
