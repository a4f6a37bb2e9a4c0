from functools import partial

import numpy as np

from infragym.learn.evaluation import play_episodes

from support.problems import Clock, batch_of


class SeededLength(Clock):
    def reset(self, *, seed=None, options=None):
        self.length = seed or 1
        return super().reset(seed=seed)


def test_each_episode_has_its_own_seed_return_and_final_info():
    batches = []

    def start(env, seed):
        batches.append((env.num_envs, seed))
        return lambda observation, info: np.ones(env.num_envs, int)

    episodes = play_episodes(partial(batch_of, SeededLength), start, 5, seed=1, max_rows=4)
    assert batches == [(4, 1), (1, 5)]
    assert [episode.seed for episode in episodes] == [1, 2, 3, 4, 5]
    assert [episode.total_reward for episode in episodes] == [1, 3, 6, 10, 15]
    assert [episode.final_info["time"] for episode in episodes] == [1, 2, 3, 4, 5]
