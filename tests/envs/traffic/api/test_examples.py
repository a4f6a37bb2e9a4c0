import re

import pytest
import sumo_rl_q_learning


def printed_figures(capsys):
    return [float(text) for text in re.findall(r"(\S+) vehicles", capsys.readouterr().out)]


def test_the_q_learning_script(capsys):
    sumo_rl_q_learning.main(episodes=3, seconds=300)
    figures = printed_figures(capsys)
    assert len(figures) == 3
    assert min(figures) > 0


def test_the_stable_baselines_script(capsys):
    pytest.importorskip("stable_baselines3")
    import sumo_rl_dqn

    sumo_rl_dqn.main(steps=300, seconds=300)
    fixed, learned = printed_figures(capsys)
    assert min(fixed, learned) > 0


def test_the_benchmark_times_all_three(sumo_rl, monkeypatch):
    import sumo_rl_scripts

    from support.traffic import built_in

    monkeypatch.setattr(sumo_rl_scripts, "import_peer", lambda: sumo_rl)
    monkeypatch.setattr(sumo_rl_scripts, "HOUR", 50)
    assert len(sumo_rl_scripts.compare(built_in("junction", 50), "custom", rounds=1)) == 3
