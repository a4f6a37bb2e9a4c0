import importlib
import sys

import pytest


def test_a_missing_extra_gives_the_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "stable_baselines3", None)
    monkeypatch.delitem(sys.modules, "infragym.learn.sb3", raising=False)
    with pytest.raises(ModuleNotFoundError, match=r'pip install "\.\[sb3\]"'):
        importlib.import_module("infragym.learn.sb3")
