"""One PPO policy for all signals through PettingZoo and SuperSuit, written as for sumo-rl.

It needs the sb3 extra and the package supersuit.
"""

import supersuit
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.evaluation import evaluate_policy
from stable_baselines3.common.vec_env import VecMonitor, VecNormalize

from infragym.envs import traffic  # in place of: import sumo_rl as traffic


def make_signals(seconds, **arguments):
    """Every signal with the same spaces, and with its last three observations."""
    env = traffic.parallel_env(
        scenario="corridor", num_seconds=seconds, reward_fn="queue", **arguments
    )
    env = supersuit.pad_observations_v0(env)
    env = supersuit.pad_action_space_v0(env)
    return supersuit.frame_stack_v2(env, 3)


def make_vec_env(copies, seconds, **arguments):
    env = supersuit.pettingzoo_env_to_vec_env_v1(make_signals(seconds, **arguments))
    return VecMonitor(supersuit.concat_vec_envs_v1(env, copies, base_class="stable_baselines3"))


def learn(steps, seconds):
    torch.set_num_threads(1)  # more only slow so small a network down
    env = VecNormalize(make_vec_env(4, seconds), norm_obs=False, gamma=0.9)
    # Without `seed`, which SuperSuit's wrapper cannot pass on.
    model = PPO(
        "MlpPolicy",
        env,
        n_steps=64,
        batch_size=16 * env.num_envs,
        n_epochs=4,
        learning_rate=0.002,
        gamma=0.9,
        device="cpu",
    )
    return model.learn(steps)


def main(steps=200_000, seconds=900):
    model = learn(steps, seconds)
    for name, fixed_ts in (("fixed plan", True), ("PPO", False)):
        env = make_vec_env(1, seconds, fixed_ts=fixed_ts, sumo_seed=1)
        returns, lengths = evaluate_policy(model, env, env.num_envs, return_episode_rewards=True)
        print(f"{name}: {-sum(returns) / sum(lengths):.1f} vehicles queued at a signal")


if __name__ == "__main__":
    main()
