import pytest

from infragym.core.errors import InputError
from infragym.learn.settings import A2CSettings, DQNSettings, PPOSettings, settings_for

TUNED = PPOSettings("scorer", discount=0.9, trace_decay=0.5, learning_rate=0.5, minibatch=8)


@pytest.mark.parametrize(
    ("algorithm", "expected"),
    [
        ("ppo", TUNED),
        ("a2c", A2CSettings("scorer", discount=0.9, trace_decay=0.5)),
        ("dqn", DQNSettings("scorer", discount=0.9)),
    ],
)
def test_only_what_describes_the_world_carries_over_to_other_algorithms(algorithm, expected):
    assert settings_for(algorithm, {}, TUNED) == expected
    assert settings_for(algorithm, {"discount": 0.1}, TUNED).discount == 0.1


@pytest.mark.parametrize(
    ("algorithm", "name", "value"),
    [
        ("a2c", "clip", 0.2),
        ("dqn", "memory", 0),
        ("dqn", "target_rate", 2),
        ("dqn", "learning_rate", float("nan")),
        ("ppo", "network", "cnn"),
    ],
)
def test_a_bad_setting_is_refused_by_name(algorithm, name, value):
    with pytest.raises(InputError, match=name):
        settings_for(algorithm, {name: value})
