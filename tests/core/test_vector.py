import gymnasium as gym
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers import vector as wrappers

from infragym.core.errors import InputError

from support.runs import difference, play, play_from_reset, sample_actions
from support.worlds import DRIFT

STAY = np.zeros((3, 2))


def native_and_sync(mode=AutoresetMode.NEXT_STEP):
    return (
        gym.make_vec(DRIFT, 3, autoreset_mode=mode),
        gym.make_vec(DRIFT, 3, vectorization_mode="sync", vector_kwargs={"autoreset_mode": mode}),
    )


def test_the_same_step_mode_keeps_the_final_observation_of_ended_rows_only():
    env = gym.make_vec(DRIFT, 3, autoreset_mode="SameStep", tasks={"noise": 0})
    env.reset()
    *_, (observation, reward, terminated, _, info) = play(env, [[[0, 0], [1, 0], [0, 0]]] * 3)
    assert terminated.tolist() == info["_final_obs"].tolist() == [False, True, False]
    assert info["final_obs"][0] is None
    assert info["final_obs"][1]["position"].tolist() == [1.5, 0]
    assert info["final_info"]["distance"].tolist() == [0, 1.5, 0]
    assert (observation["steps"].tolist(), reward[1]) == ([3, 0, 3], -1.5)


def test_without_autoreset_an_ended_row_is_refused_by_number():
    env = gym.make_vec(DRIFT, 3, autoreset_mode=AutoresetMode.DISABLED, episode_steps=1)
    env.reset()
    env.step(STAY)
    env.reset(options={"reset_mask": np.array([True, True, False])})
    with pytest.raises(ResetNeeded, match="row 2"):
        env.step(STAY)


@pytest.mark.parametrize("seed", [None, 5, [8, None, 2**70]])
@pytest.mark.parametrize("steps_before", [2, 6])
def test_a_partial_reset_equals_gymnasiums(seed, steps_before):
    def run(env):
        play_from_reset(env, [STAY] * steps_before, seed=0)
        reset = env.reset(seed=seed, options={"reset_mask": np.array([False, True, True])})
        return reset, play(env, [STAY] * 9)

    assert difference(*map(run, native_and_sync())) is None


def test_editing_what_was_returned_changes_nothing():
    env, twin = gym.make_vec(DRIFT, 3), gym.make_vec(DRIFT, 3)
    play_from_reset(twin, [STAY], seed=0)
    _, (observation, _, terminated, _, info) = play_from_reset(env, [STAY], seed=0)
    observation["position"][:], terminated[:], info["_distance"][:] = 2, True, False
    options = {"reset_mask": [True, False, False]}
    assert difference(*([e.reset(options=options), e.step(STAY)] for e in (env, twin))) is None


@pytest.mark.parametrize("mask", [[0, 1, 1], [True, False], None])
def test_a_bad_reset_mask_is_refused(mask):
    with pytest.raises(InputError, match="reset_mask must be 3 booleans"):
        gym.make_vec(DRIFT, 3).reset(options={"reset_mask": mask})


def test_the_first_reset_covers_every_row():
    with pytest.raises(ResetNeeded, match="every row"):
        gym.make_vec(DRIFT, 2).reset(options={"reset_mask": [True, False]})


@pytest.mark.parametrize(
    "arguments", [{"num_envs": 0}, {"threads": 0}, {"threads": 1.5}, {"autoreset_mode": "never"}]
)
def test_bad_arguments_are_refused_by_name(arguments):
    with pytest.raises(InputError, match=next(iter(arguments))):
        gym.make_vec(DRIFT, **arguments)


def test_gymnasiums_vector_wrappers_treat_it_as_their_own():
    def run(env):
        for wrapper in (
            wrappers.RecordEpisodeStatistics,
            wrappers.FlattenObservation,
            wrappers.NormalizeObservation,
            wrappers.NormalizeReward,
            wrappers.DictInfoToList,
        ):
            env = wrapper(env)
        steps = play_from_reset(env, sample_actions(env, 20), seed=0)
        episodes = [info["episode"] for *_, infos in steps for info in infos if "episode" in info]
        assert len(episodes) >= 6
        for episode in episodes:
            del episode["t"]
        return steps

    assert difference(*map(run, native_and_sync())) is None
