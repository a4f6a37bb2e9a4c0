"""Tabular Q-learning, with the interface of sumo-rl's `QLAgent` and `EpsilonGreedy`."""

from collections.abc import Hashable
from typing import Any

import numpy as np
from gymnasium.spaces import Discrete, Space

QTable = dict[Hashable, list[float]]


class EpsilonGreedy:
    """Acts at random with a chance that decays at every choice."""

    def __init__(
        self, initial_epsilon: float = 1.0, min_epsilon: float = 0.0, decay: float = 0.99
    ) -> None:
        self.initial_epsilon = self.epsilon = initial_epsilon
        self.min_epsilon = min_epsilon
        self.decay = decay

    def choose(self, q_table: QTable, state: Hashable, action_space: Discrete[Any]) -> int:
        explores = np.random.rand() < self.epsilon  # noqa: NPY002 - scripts seed NumPy's own stream
        self.epsilon = max(self.epsilon * self.decay, self.min_epsilon)
        values = list(q_table[state])
        return int(action_space.sample()) if explores else values.index(max(values))

    def reset(self) -> None:
        self.epsilon = self.initial_epsilon


class QLAgent:
    """One-step Q-learning (Watkins, 1989) on hashable states. `state_space` has no effect."""

    def __init__(
        self,
        starting_state: Hashable,
        state_space: Space[Any],
        action_space: Discrete[Any],
        alpha: float = 0.5,
        gamma: float = 0.95,
        exploration_strategy: EpsilonGreedy | None = None,
    ) -> None:
        self.state = starting_state
        self.state_space = state_space
        self.action_space = action_space
        self.alpha = alpha
        self.gamma = gamma
        self.exploration = exploration_strategy or EpsilonGreedy()
        self.action: int | None = None
        self.acc_reward = 0.0
        self.q_table: QTable = {}
        self._values(starting_state)

    def act(self) -> int:
        self._values(self.state)  # a script may have set a state that was never seen
        self.action = self.exploration.choose(self.q_table, self.state, self.action_space)
        return self.action

    def learn(self, next_state: Hashable, reward: float, done: bool = False) -> None:
        """`done` says that nothing follows `next_state`. The end of a time limit is not that."""
        if self.action is None:
            raise RuntimeError("call act() before learn()")
        future = max(self._values(next_state)) * (not done)
        values = self._values(self.state)
        values[self.action] += self.alpha * (reward + self.gamma * future - values[self.action])
        self.state = next_state
        self.acc_reward += reward

    def _values(self, state: Hashable) -> list[float]:
        if state not in self.q_table:
            self.q_table[state] = [0.0] * int(self.action_space.n)
        return self.q_table[state]
