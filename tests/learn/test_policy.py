import json
import subprocess
import sys
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from gymnasium import spaces

from infragym.core.errors import InputError
from infragym.learn.networks import initial_weights
from infragym.learn.policy import Policy, load_policy
from infragym.learn.spaces import layout_of

CHOICES = spaces.Box(0, 4, (4, 6)), spaces.Discrete(4), "scorer"
DICT = spaces.Dict(a=spaces.Discrete(3), b=spaces.Box(0, 1, (2, 2))), spaces.Discrete(2), "mlp"
CASES = [
    CHOICES,
    DICT,
    (spaces.MultiBinary(3), spaces.MultiDiscrete([[2, 3], [4, 5]], start=[[0, 1], [-1, 0]]), "mlp"),
    (spaces.MultiDiscrete([2, 3]), spaces.Box(-np.inf, np.inf, (2,)), "mlp"),
    (spaces.Box(0, 1, ()), spaces.Box(0.1, 0.3, (2, 1)), "mlp"),
]


def untrained(observations, actions, network):
    layout = layout_of(observations, actions, network, team=False)
    weights = initial_weights(layout, np.random.default_rng(0))
    return Policy(layout, weights, "some/World-v0", {"yellow_time": 2})


@pytest.fixture
def run(tmp_path):
    untrained(*CHOICES).save(tmp_path)
    return tmp_path


@pytest.mark.parametrize("case", CASES)
def test_a_loaded_policy_acts_as_the_saved_one_and_within_the_space(case, tmp_path):
    observations, actions, _ = case
    saved = untrained(*case)
    saved.save(tmp_path)
    loaded = load_policy(tmp_path)
    assert (loaded.layout, loaded.world) == (saved.layout, "some/World-v0")
    assert loaded.environment == {"yellow_time": 2}
    assert {path.name for path in tmp_path.iterdir()} == {"policy.json", "policy.safetensors"}
    observations.seed(0)
    for _ in range(10):
        observation = observations.sample()
        np.testing.assert_equal(loaded(observation), saved(observation))
        assert actions.contains(loaded(observation))


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_an_action_at_a_bound_is_inside_the_space(dtype):
    actions = spaces.Box(dtype(-0.1), dtype(np.log(32)), (2,), dtype)
    layout = untrained(spaces.Box(0, 1, (1,)), actions, "mlp").layout
    assert layout.decode(np.array([-9, 9], np.float32)) in actions


def test_the_scorer_takes_only_open_choices_and_a_batch_equals_its_rows():
    rng = np.random.default_rng(0)
    observation = rng.random((50, 3, 5, 6))
    is_open = rng.permuted(np.broadcast_to([1, 1, 0, 0, 0], (50, 3, 5)), axis=-1)
    observation[..., 0] = is_open
    policy = untrained(*CHOICES)
    actions = policy(observation)
    assert np.take_along_axis(is_open, actions[..., None], -1).all()
    assert actions.tolist() == [[policy(agent) for agent in row] for row in observation]


def test_loading_and_acting_do_not_import_jax(run):
    script = (
        "import sys, infragym; print(infragym.load_policy(sys.argv[1])([[0] * 6, [1] * 6]),"
        "'jax' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script, run], text=True) == "1 False\n"


@pytest.mark.parametrize(
    ("case", "arguments", "message"),
    [
        (CHOICES, [np.zeros((4, 7))], r"shaped \(..., choices, 6\), not \(4, 7\)"),
        (CHOICES, [np.zeros(6)], r"not \(6,\)"),
        (CHOICES, [{"a": 1}], "reads an array, not a dict"),
        (CHOICES, [np.zeros((4, 6)), [1, 0]], r"mask must be shaped \(4,\), not \(2,\)"),
        (DICT, [{"a": 1}], r"keys \['a', 'b'\], not a dict with the keys \['a'\]"),
        (DICT, [{"a": 1, "b": np.zeros(4)}], r"'b' shaped \(..., 2, 2\), not \(4,\)"),
    ],
)
def test_a_wrong_observation_says_what_differs(case, arguments, message):
    with pytest.raises(InputError, match=message):
        untrained(*case)(*arguments)


@pytest.mark.parametrize("name", ["policy.json", "policy.safetensors"])
def test_a_cut_off_or_missing_file_is_named(run, name):
    (run / name).write_bytes((run / name).read_bytes()[:-20])
    with pytest.raises(InputError, match=f"{name}: is damaged"):
        load_policy(run)
    (run / name).unlink()
    with pytest.raises(InputError, match=f"{name}: cannot read"):
        load_policy(run)


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda fields: fields.update(format_version=2), "has format version 2"),
        (lambda fields: fields.pop("layout"), "lacks 'layout'"),
        (lambda fields: fields.update(layout=[]), "is damaged"),
        (lambda fields: fields["layout"]["parts"][0].update(shape=[9]), r"needs \(9, 32\)"),
        (lambda fields: fields["layout"]["parts"][0].update(shape=[10**12]), "too few weights"),
        (lambda fields: fields["layout"]["parts"][0].update(shape=[2, 3]), "for parts"),
        (lambda fields: fields["layout"].update(parts=[]), "for parts"),
        (lambda fields: fields["layout"].update(network="cnn"), "for network"),
        (lambda fields: fields["layout"].update(high=[np.nan]), "for low and high"),
        (lambda fields: fields["layout"].update(action_shape=[2]), "for low and high"),
        (lambda fields: fields["layout"].update(network="mlp", high=[1e12]), "too few weights"),
        (lambda fields: fields["training"].update(conditions=[]), "for training"),
        (lambda fields: fields["training"].update(algorithm={}), "for training"),
    ],
)
def test_an_edited_description_says_what_is_wrong(run, edit, message):
    fields = json.loads((run / "policy.json").read_text())
    edit(fields)
    (run / "policy.json").write_text(json.dumps(fields))
    with pytest.raises(InputError, match=message):
        load_policy(run)


@pytest.mark.parametrize(
    ("weights", "message"),
    [
        ({"actor.0.bias": np.full(32, np.nan)}, "actor.0.bias must hold finite real numbers"),
        ({"actor.2.weight": np.zeros(1)}, "the layout needs no such array"),
    ],
)
def test_weights_that_cannot_act_are_refused(tmp_path, weights, message):
    policy = untrained(*CHOICES)
    replace(policy, weights=policy.weights | weights).save(tmp_path)
    with pytest.raises(InputError, match=rf"policy\.safetensors: .*{message}"):
        load_policy(tmp_path)


def test_a_description_that_is_nested_without_end_is_refused(run):
    (run / "policy.json").write_text("[" * 100_000)
    with pytest.raises(InputError, match=r"policy\.json: is damaged: values are nested"):
        load_policy(run)


def test_attachments_come_back_and_are_checked(tmp_path):
    replace(untrained(*CHOICES), attachments={"predictor.bin": b"abc"}).save(tmp_path)
    assert load_policy(tmp_path).attachments == {"predictor.bin": b"abc"}
    (tmp_path / "predictor.bin").write_bytes(b"abd")
    with pytest.raises(InputError, match=r"predictor\.bin: is damaged"):
        load_policy(tmp_path)


@pytest.mark.parametrize("name", ["../a", "/a", "a/b", "a\\b", "c:a", "..", "", "Policy.json"])
def test_an_attachment_needs_a_plain_and_free_name(run, name):
    with pytest.raises(InputError, match="an attachment"):
        replace(load_policy(run), attachments={name: b""})
    fields = json.loads((run / "policy.json").read_text())
    (run / "policy.json").write_text(json.dumps(fields | {"attachments": {name: ""}}))
    with pytest.raises(InputError, match=r"policy\.json: an attachment"):
        load_policy(run)


def test_a_policy_takes_the_old_ones_attachments_with_it(tmp_path):
    replace(untrained(*CHOICES), attachments={"predictor.bin": b"abc"}).save(tmp_path)
    untrained(*DICT).save(tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {"policy.json", "policy.safetensors"}


PLAIN = spaces.Box(0, 1, (4,)), spaces.Discrete(2), "mlp"


@pytest.mark.parametrize(
    ("case", "observations", "actions", "difference"),
    [
        (CHOICES, spaces.Box(0, 1, (3, 9, 6)), spaces.MultiDiscrete([9, 9, 9]), None),
        (CHOICES, spaces.Box(0, 1, (4, 7)), spaces.Discrete(4), r"6 features .* shaped \(4, 7\)"),
        (PLAIN, spaces.Box(0, 1, (3, 4)), spaces.MultiDiscrete([2, 2, 2]), None),
        (PLAIN, spaces.Box(0, 1, (6,)), spaces.Discrete(3), r"\(4,\).*\(6,\).*0 to 1.*0 to 2"),
        (PLAIN, PLAIN[0], spaces.Box(0, 1), "1 whole number from 0 to 1, and not 1 real number"),
        (PLAIN, DICT[0], PLAIN[1], r"here there is a dict with the keys \['a', 'b'\]"),
        (DICT, spaces.Dict(c=spaces.Discrete(2), **DICT[0]), DICT[1], None),
        (DICT, spaces.Dict({**DICT[0], "a": spaces.Discrete(5)}), DICT[1], "'a' .*0 to 2.*0 to 4"),
    ],
)
def test_loading_for_an_environment_says_what_differs(
    case, observations, actions, difference, tmp_path
):
    untrained(*case).save(tmp_path)
    env = SimpleNamespace(observation_space=observations, action_space=actions)
    if difference:
        with pytest.raises(InputError, match=f"does not fit this environment: .*{difference}"):
            load_policy(tmp_path, env)
    else:
        assert actions.contains(load_policy(tmp_path, env)(observations.sample()))
