"""One environment a task."""

from collections.abc import Callable, Sequence
from typing import Any

from gymnasium.spaces import Discrete

from infragym.core.arguments import whole_number
from infragym.core.errors import InputError
from infragym.tasks.mtenv import AroundEnv, Env, Info


class MultiEnvWrapper(AroundEnv):
    """The task's state and observation are the index of an environment, built on first use."""

    def __init__(
        self, funcs_to_make_envs: Sequence[Callable[[], Env]], initial_task_state: int = 0
    ) -> None:
        if not funcs_to_make_envs:
            raise InputError("funcs_to_make_envs needs at least one function")
        self._makers = list(funcs_to_make_envs)
        self._index = self._checked(initial_task_state)
        self._envs = {self._index: self._makers[self._index]()}
        self._seeded: set[int] = set()
        super().__init__(self._envs[self._index], Discrete(len(self._makers)))

    def get_task_state(self) -> int:
        return self._index

    def get_task_obs(self) -> int:
        return self._index

    def set_task_state(self, task_state: int) -> None:
        index = self._checked(task_state)
        if index not in self._envs:
            self._envs[index] = self._build(index)
        self._index, self.env = index, self._envs[index]

    def sample_task_state(self) -> int:
        return int(self.np_random_task.integers(len(self._makers)))

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> Any:
        """A seed reaches each environment at its next reset, whenever it is built."""
        super().reset(seed=seed)
        if seed is not None:
            self._seeded.clear()
        elif self._index not in self._seeded:
            seed = int(self.np_random.integers(2**31))
        self._seeded.add(self._index)
        env_obs, info = self.env.reset(seed=seed, options=options)
        return self.observation(env_obs), info

    def close(self) -> None:
        for env in self._envs.values():
            env.close()

    def _checked(self, index: object) -> int:
        return whole_number("task_state", index, low=0, high=len(self._makers) - 1)

    def _build(self, index: int) -> Env:
        env = self._makers[index]()
        spaces = env.observation_space, env.action_space
        expected = self.env.observation_space, self.env.action_space
        if spaces != expected:
            env.close()
            raise InputError(f"environment {index} has the spaces {spaces}, not {expected}")
        return env
