"""The conventions that every environment keeps, checked for every registered id."""

import copy
import dataclasses
import inspect
import pickle
import pkgutil
import threading
import warnings
from functools import cached_property

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box, Dict
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test

from infragym.core import threads
from infragym.core.errors import InputError
from infragym.core.pettingzoo import ParallelWorld, aec_world
from infragym.envs.layers import needs_layers

from support.cases import ARGUMENT_SETS, FORWARDED_TO, TEAMS, VARIANTS
from support.runs import difference, play, play_from_reset, play_in_child, results, sample_actions

ROWS = 3

# Agents keep the names and sizes that their world gives them.
FORCED_PETTINGZOO_WARNINGS = (
    "We recommend agents to be named",
    "Agents are recommended to have numbered string names",
    "Agents have different observation space sizes",
    "Agents have different action space sizes",
    "Observations are different shapes",
)


class Case:
    def __init__(self, env_id, arguments):
        self.env_id = env_id
        self.arguments = arguments

    def single(self, **more):
        return gym.make(self.env_id, **self.arguments | more)

    def batch(self, rows=ROWS, **more):
        return gym.make_vec(self.env_id, rows, **self.arguments | more)

    def world(self):
        return self.single().unwrapped.world

    @cached_property
    def episode_steps(self):
        env = self.single()
        env.reset(seed=0)
        env.action_space.seed(0)
        steps = 1
        while not any(env.step(env.action_space.sample())[2:4]):
            steps += 1
        return steps

    def actions(self, env):
        """Enough actions to finish an episode and go well into the next."""
        return sample_actions(env, self.episode_steps + 30)

    def run(self, env, seed=0):
        return play_from_reset(env, self.actions(env), seed)

    def differ(self, env, other):
        """On one of a few seeds, as a setting may matter only in some episodes."""
        return any(difference(self.run(env, seed), self.run(other, seed)) for seed in range(8))

    def interrupt(self, env):
        """Play into the middle of an episode, and return the actions that are left."""
        actions, middle = self.actions(env), self.episode_steps // 2
        play_from_reset(env, actions[:middle], seed=0)
        return actions[middle:]


IDS = [name for name, spec in gym.registry.items() if spec.namespace in {"infragym", "support"}]
SHIPPED = [name for name in IDS if name.startswith("infragym/")]
CASES = {name: Case(name, {}) for name in IDS} | {name: Case(*of) for name, of in VARIANTS.items()}


@pytest.fixture(params=CASES)
def case(request):
    return CASES[request.param]


@pytest.fixture(params=[name for name, case in CASES.items() if case.env_id in TEAMS])
def team(request):
    return CASES[request.param]


@pytest.fixture(params=[name for name, case in CASES.items() if not needs_layers(case.arguments)])
def bare(request):
    return CASES[request.param]


@pytest.fixture(params=[name for name, case in CASES.items() if case.env_id in SHIPPED])
def drawn(request):
    case = CASES[request.param]
    return Case(case.env_id, case.arguments | {"render_mode": "rgb_array"})


@pytest.fixture(params=["single", "batch"])
def make(request, case):
    return getattr(case, request.param)


def test_gymnasium_checker_passes_without_warnings(case):
    env = case.single().unwrapped
    with warnings.catch_warnings(action="error"):
        check_env(env)


def test_every_world_with_agents_is_listed_as_a_team(case):
    assert hasattr(case.world(), "agents") == (case.env_id in TEAMS)


def test_pettingzoo_checkers_pass_with_only_forced_warnings(team):
    cycles = team.episode_steps + 2
    with warnings.catch_warnings(record=True, action="always") as caught:
        parallel_api_test(ParallelWorld(team.world()), cycles)
        parallel_seed_test(lambda: ParallelWorld(team.world()), cycles)
        api_test(aec_world(team.world()), cycles)
        seed_test(lambda: aec_world(team.world()), cycles)
    messages = {str(warning.message) for warning in caught}
    assert not [text for text in messages if not text.startswith(FORCED_PETTINGZOO_WARNINGS)]


def assert_in_space(observation, space):
    if isinstance(space, Dict):
        assert observation.keys() == space.keys()
        for key, part in space.items():
            assert_in_space(observation[key], part)
    else:
        assert observation.dtype == space.dtype
        assert observation in space


def test_observations_lie_in_their_space_with_its_dtype(case, make):
    env = make()
    for observation, *_ in case.run(env):
        assert_in_space(observation, env.observation_space)


def test_dict_observations_suit_stable_baselines(case):
    space = case.single().observation_space
    for key, part in space.items() if isinstance(space, Dict) else ():
        assert "." not in key
        assert key != "values"
        assert not isinstance(part, Dict | gym.spaces.Tuple)


@pytest.mark.parametrize("mode", [None, *AutoresetMode])
def test_what_was_returned_never_changes(case, mode):
    env = case.batch(autoreset_mode=mode) if mode else case.single()
    returned = [env.reset(seed=0)]
    snapshots = copy.deepcopy(returned)
    for result in results(env, case.actions(env)):
        returned.append(result)
        snapshots.append(copy.deepcopy(result))
    assert difference(returned, snapshots) is None


def test_a_seed_fixes_the_run_whatever_came_before(case, make):
    used = make()
    case.interrupt(used)
    assert difference(case.run(used, seed=7), case.run(make(), seed=7)) is None


def test_seeds_differ(case, make):
    assert difference(case.run(make(), seed=7), case.run(make(), seed=8))


def test_unseeded_environments_differ_even_as_copies(case, make):
    env = make()
    twin = copy.deepcopy(env)
    assert difference(case.run(env, seed=None), case.run(twin, seed=None))


def test_reset_without_a_seed_moves_on_reproducibly(case, make):
    env, twin = make(), make()
    first, _ = case.run(env, seed=7), case.run(twin, seed=7)
    second = case.run(env, seed=None)
    assert difference(first, second)
    assert difference(second, case.run(twin, seed=None)) is None


@pytest.mark.parametrize(
    ("mode", "rows", "thread_count"),
    [
        (AutoresetMode.NEXT_STEP, 1, 1),
        (AutoresetMode.NEXT_STEP, 5, 3),
        (AutoresetMode.SAME_STEP, 3, 2),
        (AutoresetMode.DISABLED, 3, 2),
    ],
)
def test_a_batch_equals_gymnasiums_own_over_single_environments(case, mode, rows, thread_count):
    native = case.batch(rows, threads=thread_count, autoreset_mode=mode)
    singles = case.batch(rows, vectorization_mode="sync", vector_kwargs={"autoreset_mode": mode})
    assert native.metadata["autoreset_mode"] is mode
    assert native.observation_space == singles.observation_space
    assert native.action_space == singles.action_space
    assert difference(*(plain_infos(case.run(env, seed=11)) for env in (native, singles))) is None


def plain_infos(run):
    """Widen per-row numbers, which reach Gymnasium's own batch as Python ints and floats."""

    def widen(value):
        if isinstance(value, dict):
            return {key: widen(part) for key, part in value.items()}
        return np.array(value.tolist()) if value.ndim == 1 and value.dtype != object else value

    return [(*rest, widen(info)) for *rest, info in run]


def test_autoreset_is_next_step_by_default(case):
    assert case.batch().metadata["autoreset_mode"] is AutoresetMode.NEXT_STEP


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_in_mid_episode_continues_identically(case, make, clone):
    env = make()
    actions = case.interrupt(env)
    twin = clone(env)
    assert difference(play(env, actions), play(twin, actions)) is None


def test_two_environments_run_side_by_side(case, make):
    env, other = make(), make()
    actions = case.actions(env)
    interleaved = [env.reset(seed=0)]
    other.reset(seed=1)
    for result, action in zip(results(env, actions), actions * 2, strict=False):
        interleaved.append(result)
        play(other, [action])
    assert difference(interleaved, case.run(make())) is None


@pytest.mark.filterwarnings("ignore:.*fork.*")  # the test process has threads: that is the point
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_a_child_continues_after_its_parent_has_stepped(case, method):
    env = case.batch(threads=2)
    actions = case.interrupt(env)
    assert difference(play_in_child(method, env, actions), play(env, actions)) is None


def test_constructors_start_no_threads(case):
    threads._idle.clear()  # or the idle threads of an earlier test would hide a new use
    before = set(threading.enumerate())
    built = case.single(), case.batch(threads=2)
    assert set(threading.enumerate()) <= before, built


def bad_actions(space, good):
    if isinstance(space, Box):
        low, high = space.low, space.high
    else:
        low, high = space.start, space.start + (space.n if space.shape == () else space.nvec) - 1
    for outside in low - 1, high + 1, np.full(space.shape, np.nan):
        action = np.array(good, outside.dtype)
        action.flat[-1] = outside.flat[-1]
        yield action
    yield from (None, "1", [], [good], [good, [good]])
    if not isinstance(space, Box):
        yield np.add(good, 0.5)


def test_bad_actions_raise_and_change_nothing(case, make):
    env = make()
    actions = case.interrupt(env)
    twin = copy.deepcopy(env)
    for action in bad_actions(env.unwrapped.world.action_space, actions[0]):
        with pytest.raises(InputError, match="action"):
            env.step(action)
    assert difference(play(env, actions), play(twin, actions)) is None


def test_actions_may_be_lists_or_arrays_of_any_layout(case, make):
    def read_only_fortran(action):
        array = np.array(action, order="F")  # 0-d for a single discrete action
        array.flags.writeable = False
        return array

    expected = case.run(make())
    for convert in read_only_fortran, lambda action: np.asarray(action).tolist():
        env = make()
        assert (
            difference(play_from_reset(env, map(convert, case.actions(env)), 0), expected) is None
        )


def test_stepping_before_a_reset_is_refused(make):
    env = make()
    with pytest.raises(ResetNeeded):
        env.step(env.action_space.sample())


def test_a_frame_shows_the_episode_so_far_and_changes_nothing(drawn):
    env, plain = drawn.single(), drawn.single(render_mode=None)
    with pytest.raises(ResetNeeded):
        env.render()
    actions = sample_actions(env, 8)
    played, first = [env.reset(seed=3)], env.render()
    played += play(env, actions[:4])
    kept, middle = first.copy(), env.render()
    twin = pickle.loads(pickle.dumps(env))
    played += play(env, actions[4:])
    play(twin, actions[4:])
    assert difference(played, play_from_reset(plain, actions, seed=3)) is None
    assert (first.dtype, first.shape) == (np.uint8, (*middle.shape[:2], 3))
    assert not np.array_equal(first[40:], middle[40:])  # below the heading, which has the clock
    assert np.array_equal(env.render(), twin.render())
    env.reset(seed=3)
    assert np.array_equal(env.render(), kept)


def test_a_batch_renders_what_gymnasiums_own_does(drawn):
    native, singles = drawn.batch(2, threads=2), drawn.batch(2, vectorization_mode="sync")
    actions = sample_actions(native, 14)  # past the end of the short episodes
    for env in native, singles:
        play_from_reset(env, actions, seed=5)
    frames = native.render()
    assert isinstance(frames, tuple)
    assert np.array_equal(frames, singles.render())
    assert native.metadata["render_fps"] == singles.metadata["render_fps"]


@pytest.mark.parametrize("env_id", SHIPPED)
@pytest.mark.parametrize("kind", ["single", "batch"])
def test_gymnasium_records_a_video(env_id, kind, tmp_path, monkeypatch):
    from moviepy import VideoFileClip

    monkeypatch.delenv("DISPLAY", raising=False)
    env = getattr(CASES[env_id], kind)(render_mode="rgb_array")
    wrappers = gym.wrappers if kind == "single" else gym.wrappers.vector
    env = wrappers.RecordVideo(env, str(tmp_path / "videos"), episode_trigger=lambda _: True)
    play_from_reset(env, sample_actions(env, 2), seed=0)
    shown = np.hstack(env.unwrapped.render()) if kind == "batch" else env.unwrapped.render()
    env.close()
    (video,) = (tmp_path / "videos").glob("*.mp4")
    with VideoFileClip(video, audio=False) as clip:
        last = clip.get_frame(2 / clip.fps)
    assert np.abs(last - shown.astype(float)).mean() < 4


@pytest.mark.parametrize("env_id", SHIPPED)
def test_gymnasium_collects_frames_in_a_list(env_id):
    env = gym.make(env_id, render_mode="rgb_array_list")
    play_from_reset(env, sample_actions(env, 1), seed=0)
    assert [frame.ndim for frame in env.render()] == [3, 3]


@pytest.mark.parametrize("env_id", TEAMS.intersection(SHIPPED))
@pytest.mark.parametrize("adapter", [ParallelWorld, aec_world])
def test_pettingzoo_renders_what_gymnasium_does(env_id, adapter):
    case = CASES[env_id]
    envs = adapter(case.world(), "rgb_array"), case.single(render_mode="rgb_array")
    for env in envs:
        env.reset(seed=0)
    assert np.array_equal(envs[0].render(), envs[1].render())


def tasks_at_bounds(task):
    """For each parameter, the task with it at its lowest and at its highest."""
    for field in dataclasses.fields(task):
        shape = np.shape(getattr(task, field.name))
        ends = (np.full(shape, field.metadata[end]).tolist() for end in ("low", "high"))
        yield field.name, [dataclasses.replace(task, **{field.name: end}) for end in ends]


def says_it_has_no_effect(owner, name):
    return f"`{name}` has no effect" in " ".join((inspect.getdoc(owner) or "").split())


def test_every_task_parameter_has_an_effect_and_is_safe_at_its_bounds(bare):
    task = bare.world().tasks[0]
    for name, extremes in tasks_at_bounds(task):
        envs = [bare.single(tasks=extreme) for extreme in extremes]
        lowest, highest = map(bare.run, envs)
        for observation, *_ in lowest + highest:
            assert_in_space(observation, envs[0].observation_space)
        assert bare.differ(*envs) or says_it_has_no_effect(type(task), name), name


def test_a_task_set_on_a_live_row_equals_one_given_at_the_start(bare):
    task = bare.world().tasks[0]
    for _, (_, changed) in tasks_at_bounds(task):
        live = bare.batch()
        bare.interrupt(live)
        live.unwrapped.world.tasks[1] = changed
        given = bare.batch(tasks=[task, changed, task])
        assert difference(bare.run(live), bare.run(given)) is None


def test_an_unknown_argument_is_refused_by_name(make):
    with pytest.raises((TypeError, InputError), match="no_such_argument"):
        make(no_such_argument=1)


def argument_names(env_id, world_type):
    targets = [pkgutil.resolve_name(name) for name in FORWARDED_TO.get(env_id, [])]
    return {
        name
        for callee in (world_type, *targets)
        for name, parameter in inspect.signature(callee).parameters.items()
        if not (targets and parameter.kind is parameter.VAR_KEYWORD)
    }


@pytest.mark.parametrize("env_id", IDS)
def test_every_constructor_argument_has_an_effect(env_id):
    world_type = type(CASES[env_id].world())
    untested = argument_names(env_id, world_type) - {"rows", "tasks"}
    for arguments in ARGUMENT_SETS.get(env_id, []):
        case = Case(env_id, arguments)
        for name in arguments:
            untested.discard(name)
            try:
                without = gym.make(env_id, **{k: v for k, v in arguments.items() if k != name})
            except InputError:
                continue
            assert case.differ(case.single(), without), name
    untested = {name for name in untested if not says_it_has_no_effect(world_type, name)}
    assert not untested, "add these to ARGUMENT_SETS in tests/support/cases.py"
