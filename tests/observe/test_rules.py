from copy import deepcopy

import numpy as np
import pytest

from infragym import observe
from infragym.core.errors import InputError
from infragym.observe import NoisyRuleObservationEngine, RuleObservationEngine, make_engine

from support.runs import difference

STATE = {
    "b_state": {"next_agent": "user"},
    "task_state": {"Position": 3, "Targets": [10.0, 20.0, 30.0], "Paths": [[1], [2, 3]]},
    "user_state": {"Goal": np.array([20])},
    "assistant_state": {"Belief": np.array([0.2, 0.8])},
}


@pytest.mark.parametrize(
    ("name", "groups"),
    [
        ("OracleObservationRule", ["task_state", "user_state", "assistant_state"]),
        ("BaseBlindRule", []),
        ("TaskObservationRule", ["task_state"]),
        ("BaseUserObservationRule", ["task_state", "user_state"]),
        ("BaseAssistantObservationRule", ["task_state", "assistant_state"]),
    ],
)
def test_predefined_rules(name, groups):
    seen, reward = RuleObservationEngine(getattr(observe, name)).observe(STATE)
    assert list(seen) == ["b_state", *groups]
    assert difference(seen, {group: STATE[group] for group in seen}) is None
    assert reward == 0
    assert list(make_engine(name).observe(STATE)[0]) == list(seen)


@pytest.mark.parametrize(
    ("part", "expected"),
    [
        (slice(0, 1), {"Position": 3}),
        (":1", {"Position": 3}),
        ({"Targets": slice(1, None), "Position": None}, {"Targets": [20, 30]}),
        ({"Targets": [2, 0], "Position": "all"}, {"Targets": [30, 10], "Position": 3}),
        ({"Targets": 0}, {"Targets": 10}),
    ],
)
def test_finer_rules(part, expected):
    seen = RuleObservationEngine({"task_state": part}).observe(STATE)[0]["task_state"]
    assert {name: np.asarray(value).tolist() for name, value in seen.items()} == expected
    assert list(seen) == list(expected)


def test_a_callable_adds_to_one_element_and_the_state_stays_as_it_was():
    state = deepcopy(STATE)
    engine = NoisyRuleObservationEngine("oracle", [("task_state", "Targets", 0, lambda: 0.1)])
    seen, _ = engine.observe(state)
    assert seen["task_state"]["Targets"].tolist() == [10.1, 20, 30]
    seen["user_state"]["Goal"][0] = -1
    assert difference(state, STATE) is None
    assert (engine.type, isinstance(engine, RuleObservationEngine)) == ("noisyrule", True)


def test_a_later_engine_cannot_see_what_an_earlier_one_hid():
    chain = RuleObservationEngine("task") | RuleObservationEngine("oracle")
    assert list(chain.observe(STATE)[0]) == ["b_state", "task_state"]


def test_a_batch_is_sliced_within_each_row():
    engine = RuleObservationEngine({"task_state": {"x": "1:"}})
    seen, reward = engine.observe_batch({"task_state": {"x": np.arange(6).reshape(2, 3)}})
    assert (seen["task_state"]["x"].tolist(), reward.tolist()) == ([[1, 2], [4, 5]], [0, 0])


def noise_on(group, field, index, method):
    return {"rule": "user", "noiserules": [(group, field, index, method)]}


@pytest.mark.parametrize(
    ("description", "message"),
    [
        ({"task_state": {"Target": "all"}}, "task_state/Target does not exist.*task_state/Targets"),
        ({"task_state": {"Target": None}}, "task_state/Target does not exist"),
        ({"rule": {"task": "all"}}, "no group 'task'.*task_state"),
        ({"task_state": "some"}, "rule for task_state"),
        ({"task_state": {"Targets": 3}}, r"shape \(3,\), so no index 3"),
        ({"task_state": {"Targets": 2**63}}, "so no index"),
        ({"task_state": {"Targets": "2:1"}}, "picks nothing"),
        ({"task_state": {"Targets": "a:b"}}, "an index must be"),
        ({"task_state": {"Targets": True}}, "an index must be"),
        ({"task_state": slice(3, 5)}, "none of the fields task_state/Position"),
        (noise_on("task_state", "Targets", 0, observe.Gaussian), "Gaussian needs its amount"),
        ("seer", "oracle"),
        (["blind", {"task_state": {"Targets": "all"}}], "hidden by a rule"),
        (["blind", {"faults": {"noise": 1}}], "no field of it is observed"),
        (noise_on("assistant_state", "Belief", 0, float), "hidden by a rule"),
        (noise_on("b_state", "next_agent", 0, float), "must be numbers"),
        (noise_on("task_state", "Targets", None, lambda: [1, 2]), "one number or 3"),
        (noise_on("task_state", "Targets", 0, "loud"), "a noise rule must be"),
        ({"fault": {}}, "no key 'fault'"),
        ({"faults": 0.1}, "faults must be a mapping"),
        ({"faults": {"nose": 1}}, "no fault 'nose'.*noise"),
        ({"faults": {"dropout": 2}}, "Dropout must be a number from 0 to 1"),
        ({"faults": {"noise": float("nan")}}, "Gaussian must be"),
        ({"faults": {"delay": 1.5}}, "whole number"),
        ({"novelty": {"bonos": 1}}, "did you mean 'bonus'"),
        ([], "one or more"),
        (7, "must be an engine"),
    ],
)
def test_refusals_name_the_cause(description, message):
    with pytest.raises(InputError, match=message):
        make_engine(description).observe(STATE)
