"""The multi-task interface of MTEnv (Sodhani and others, 2021), on Gymnasium."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from copy import deepcopy
from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Dict, Discrete, Space

from infragym.core.arguments import whole_number
from infragym.core.errors import InputError

Env = gymnasium.Env[Any, Any]
Info = dict[str, Any]
Observation = dict[str, Any]
Step = tuple[Observation, Any, bool, bool, Info]


class MTEnv(gymnasium.Env[Observation, Any], ABC):
    """An environment whose observation has the keys `env_obs` and `task_obs`.

    A subclass's `reset` calls this one first. It draws its dynamics from `np_random` and its tasks
    from `np_random_task`, and returns `self.observation(env_obs)`.
    """

    _np_random_task: np.random.Generator | None = None
    _has_task_seed = False
    _task_seedings = 0  # tells a pool that it is out of date

    def __init__(
        self,
        action_space: Space[Any],
        env_observation_space: Space[Any],
        task_observation_space: Space[Any],
    ) -> None:
        self.action_space = action_space
        self.observation_space: Dict = Dict(
            env_obs=env_observation_space, task_obs=task_observation_space
        )

    @abstractmethod
    def get_task_state(self) -> Any:
        """All that `set_task_state` needs to come back to the current task."""

    @abstractmethod
    def set_task_state(self, task_state: Any) -> None: ...

    @abstractmethod
    def sample_task_state(self) -> Any:
        """Draw a task from `np_random_task`, without switching to it."""

    @abstractmethod
    def get_task_obs(self) -> Any:
        """What the agent is told of the current task."""

    def reset_task_state(self) -> None:
        self.set_task_state(self.sample_task_state())

    @property
    def np_random_task(self) -> np.random.Generator:
        if self._np_random_task is None:
            self._np_random_task = np.random.default_rng()
        return self._np_random_task

    def seed_task(self, seed: int | None = None) -> list[int]:
        """Seed the tasks alone. From then on, the seed of `reset` leaves them be."""
        self._task_source()._has_task_seed = True
        return [self._restart_tasks(seed)]

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> Any:
        """Seed the dynamics, and the tasks too unless `seed_task` has."""
        super().reset(seed=seed)
        if seed is not None and not self._task_source()._has_task_seed:
            self._restart_tasks(seed)

    def observation(self, env_obs: Any) -> Observation:
        """A copy of the task's part, so that a later task cannot change what was returned."""
        return {"env_obs": env_obs, "task_obs": deepcopy(self.get_task_obs())}

    def _task_source(self) -> "MTEnv":
        """The environment that owns the task stream."""
        return self

    def _restart_tasks(self, seed: int | None) -> int:
        entropy = None if seed is None else whole_number("seed", seed, low=0)
        # The key keeps the stream apart from that of the dynamics with the same seed.
        sequence: Any = np.random.SeedSequence(entropy, spawn_key=(0,))
        self._np_random_task = np.random.default_rng(sequence)
        self._task_seedings += 1
        return int(sequence.entropy)


class AroundEnv(MTEnv):
    """The base of multi-task environments that step the ordinary environment `env`."""

    def __init__(self, env: Env, task_observation_space: Space[Any]) -> None:
        super().__init__(env.action_space, env.observation_space, task_observation_space)
        self.env = env
        self.metadata, self.render_mode = env.metadata, env.render_mode

    def step(self, action: Any) -> Step:
        env_obs, reward, terminated, truncated, info = self.env.step(action)
        return self.observation(env_obs), reward, terminated, truncated, info

    def render(self) -> Any:
        return self.env.render()

    def close(self) -> None:
        self.env.close()


class MTEnvWrapper(AroundEnv):
    """Any Gymnasium environment, with functions that sample, apply and observe a task.

    Without `observe_task` and its space, `task_obs` is always 0. If no task was set, the first use
    samples one.
    """

    def __init__(
        self,
        env: Env,
        sample_task: Callable[[np.random.Generator], Any],
        apply_task: Callable[[Env, Any], None],
        observe_task: Callable[[Any], Any] | None = None,
        task_observation_space: Space[Any] | None = None,
    ) -> None:
        if (observe_task is None) != (task_observation_space is None):
            raise InputError("give both observe_task and task_observation_space, or neither")
        told = Discrete(1) if task_observation_space is None else task_observation_space
        super().__init__(env, told)
        self._sample, self._apply, self._observe = sample_task, apply_task, observe_task
        self._task_state: Any = None
        self._has_task = False

    def get_task_state(self) -> Any:
        self._ensure_task()
        return deepcopy(self._task_state)

    def set_task_state(self, task_state: Any) -> None:
        self._apply(self.env, deepcopy(task_state))
        self._task_state, self._has_task = deepcopy(task_state), True

    def sample_task_state(self) -> Any:
        return self._sample(self.np_random_task)

    def get_task_obs(self) -> Any:
        return self._observe(self.get_task_state()) if self._observe else 0

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> Any:
        super().reset(seed=seed)
        self._ensure_task()
        env_obs, info = self.env.reset(seed=seed, options=options)
        return self.observation(env_obs), info

    def _ensure_task(self) -> None:
        if not self._has_task:
            self.reset_task_state()
