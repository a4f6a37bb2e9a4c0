"""Tabular Q-learning on QBDLM's 52 states, beside an agent that never raises the alarm."""

import numpy as np

from infragym.envs.anomaly import QBDLMEnv
from infragym.learn import EpsilonGreedy, QLAgent

TRAINING_SEED = 10**6  # apart from those of the scores


def train(episodes):
    env = QBDLMEnv("Discrete")
    env.action_space.seed(0)
    np.random.seed(0)  # noqa: NPY002 - the exploration draws from it
    state, _ = env.reset(seed=TRAINING_SEED)
    exploration = EpsilonGreedy(0.005, 0.005)  # a random alarm moves the reference, so keep it rare
    agent = QLAgent(state, env.observation_space, env.action_space, 0.01, 0.9, exploration)
    for _ in range(episodes):
        is_over = False
        while not is_over:
            state, reward, terminated, _, info = env.step(agent.act())
            # The state does not show the flag, so the steps after it would teach the opposite.
            is_over = terminated or info["flagged"]
            agent.learn(state, reward - env.max_reward, is_over)  # waiting in peace is worth 0
        agent.state, _ = env.reset()
    return lambda state: int(np.argmax(agent.q_table.get(state, [0, 0])))


def score(policy, episodes):
    """The means of the return, the steps of delay and the false alarms in an episode."""
    env, results = QBDLMEnv("Discrete"), []
    for seed in range(episodes):
        (state, info), total, terminated = env.reset(seed=seed), 0.0, False
        while not terminated:
            state, reward, terminated, _, info = env.step(policy(state))
            total += reward
        delay = info["delay"] if info["in_anomaly"] else np.nan
        results.append((total, delay, info["false_alarms"]))
    return np.nanmean(results, 0)


def main(training_episodes=4000, episodes=1000):
    policies = {"Q-learning": train(training_episodes), "never": lambda state: 0}
    scores = {name: score(policy, episodes) for name, policy in policies.items()}
    for name, (total, delay, false_alarms) in scores.items():
        print(f"{name}: return {total:.1f}, delay {delay:.1f}, false alarms {false_alarms:.2f}")
    return scores


if __name__ == "__main__":
    main()
