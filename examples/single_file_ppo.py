"""PPO in the manner of CleanRL: one file of PyTorch, on `gym.make_vec`. It needs torch.

It fits any world with a `Box` of observations and `Discrete` actions.
"""

import gymnasium as gym
import numpy as np
import torch
from torch import nn
from torch.distributions import Categorical

import infragym  # noqa: F401 - registers the ids

ROWS, STEPS = 64, 32  # of a rollout
EPOCHS, MINIBATCHES = 4, 4
LEARNING_RATE, CLIP, ENTROPY_BONUS = 0.003, 0.2, 0.003
DISCOUNT, TRACE_DECAY = 0.9, 0.8


class Agent(nn.Module):
    def __init__(self, envs):
        super().__init__()
        inputs = gym.spaces.flatdim(envs.single_observation_space)
        self.actor, self.critic = (
            nn.Sequential(nn.Flatten(), nn.Linear(inputs, 64), nn.Tanh(), nn.Linear(64, outputs))
            for outputs in (int(envs.single_action_space.n), 1)
        )

    def forward(self, observation):
        return Categorical(logits=self.actor(observation)), self.critic(observation)[:, 0]


def tensor(array):
    return torch.tensor(array, dtype=torch.float32)


@torch.no_grad()
def collect(envs, agent, observation, ended):
    """A rollout's samples, the state to go on from, and the returns of episodes that ended.

    A row's last step returns its final observation, so a time limit bootstraps from the right
    value. The step after that only resets the row, and is no sample.
    """
    steps, returns = [], []
    policy, value = agent(observation)
    for _ in range(STEPS):
        action = policy.sample()
        chosen = observation, action, policy.log_prob(action), value
        after, reward, terminated, truncated, info = envs.step(action.numpy())
        observation, is_sample, ended = tensor(after), ~ended, torch.tensor(terminated | truncated)
        policy, next_value = agent(observation)
        surprise = tensor(reward) + DISCOUNT * next_value * tensor(~terminated) - value
        steps.append((*chosen, surprise, ended, is_sample))
        value = next_value
        if "episode" in info:
            returns += info["episode"]["r"][info["_episode"]].tolist()
    *columns, advantage, ends, is_sample = map(torch.stack, zip(*steps, strict=True))
    for step in reversed(range(STEPS - 1)):
        advantage[step] += DISCOUNT * TRACE_DECAY * ~ends[step] * advantage[step + 1]
    return [column[is_sample] for column in (*columns, advantage)], observation, ended, returns


def update(agent, optimiser, samples):
    for _ in range(EPOCHS):
        for places in torch.randperm(len(samples[0])).chunk(MINIBATCHES):
            observation, action, before, old_value, advantage = (part[places] for part in samples)
            policy, value = agent(observation)
            ratio = (policy.log_prob(action) - before).exp()
            scaled = (advantage - advantage.mean()) / (advantage.std() + 1e-8)
            gain = torch.minimum(ratio * scaled, ratio.clamp(1 - CLIP, 1 + CLIP) * scaled)
            error = value - old_value - advantage
            optimiser.zero_grad()
            (error**2 / 2 - gain - ENTROPY_BONUS * policy.entropy()).mean().backward()
            for network in agent.children():
                nn.utils.clip_grad_norm_(network.parameters(), 0.5)
            optimiser.step()


def train(env_id, steps, seed=0, **arguments):
    """The agent, and the mean return of each rollout in which episodes ended."""
    torch.manual_seed(seed)
    torch.set_num_threads(1)  # more only slow so small a network down
    envs = gym.wrappers.vector.RecordEpisodeStatistics(gym.make_vec(env_id, ROWS, **arguments))
    agent, curve = Agent(envs), []
    optimiser = torch.optim.Adam(agent.parameters(), LEARNING_RATE)
    observation, ended = tensor(envs.reset(seed=seed)[0]), torch.zeros(ROWS, dtype=torch.bool)
    for share_left in np.linspace(1, 0, steps // (ROWS * STEPS), endpoint=False):
        samples, observation, ended, returns = collect(envs, agent, observation, ended)
        optimiser.param_groups[0]["lr"] = LEARNING_RATE * share_left
        update(agent, optimiser, samples)
        if returns:
            curve.append(np.mean(returns))
    envs.close()
    return agent, curve


def main(steps=400_000, seconds=600):
    _, curve = train("infragym/Traffic-v0", steps, num_seconds=seconds, reward_fn="time-loss")
    print(f"an episode's return went from {curve[0]:.1f} to {curve[-1]:.1f}")


if __name__ == "__main__":
    main()
