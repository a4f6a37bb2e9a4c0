"""Wrappers that choose among the tasks of a multi-task environment."""

from copy import deepcopy
from typing import Any

from gymnasium.spaces import Discrete

from infragym.core.arguments import whole_number
from infragym.core.errors import InputError
from infragym.tasks.mtenv import AroundEnv, Info, MTEnv, Observation


class TaskWrapper(AroundEnv):
    """Passes everything on. A stack of wrappers shares the innermost task stream."""

    env: MTEnv

    def __init__(self, env: MTEnv) -> None:
        if not isinstance(env, MTEnv):
            raise InputError(f"{type(self).__name__} needs an MTEnv, not {env}: see MTEnvWrapper")
        super().__init__(env, env.observation_space["task_obs"])
        self.observation_space["env_obs"] = env.observation_space["env_obs"]
        self._samples_at_reset: bool = getattr(env, "_samples_at_reset", False)

    def get_task_state(self) -> Any:
        return self.env.get_task_state()

    def set_task_state(self, task_state: Any) -> None:
        self.env.set_task_state(task_state)

    def sample_task_state(self) -> Any:
        return self.env.sample_task_state()

    def get_task_obs(self) -> Any:
        return self.env.get_task_obs()

    @property
    def np_random_task(self) -> Any:
        return self.env.np_random_task

    def observation(self, env_obs: Observation) -> Observation:
        return super().observation(env_obs["env_obs"])

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> Any:
        """The outermost wrapper chooses the task, so that no inner one leaves its pool."""
        innermost = self._task_source()
        super().reset(seed=seed)
        if self._samples_at_reset:
            self.reset_task_state()
        self._ensure_task()
        # Or its own reset would rewind the task stream, and repeat the draw just made.
        had_seed, innermost._has_task_seed = innermost._has_task_seed, True
        try:
            observation, info = innermost.reset(seed=seed, options=options)
        finally:
            innermost._has_task_seed = had_seed
        return self.observation(observation), info

    def _ensure_task(self) -> None:
        if isinstance(self.env, TaskWrapper):
            self.env._ensure_task()

    def _task_source(self) -> MTEnv:
        return self.env._task_source()

    def _restart_tasks(self, seed: int | None) -> int:
        return self.env._restart_tasks(seed)


class SampleRandomTask(TaskWrapper):
    """A new task at each reset."""

    def __init__(self, env: MTEnv) -> None:
        super().__init__(env)
        self._samples_at_reset = True


class NTasks(TaskWrapper):
    """Samples from a fixed pool of `n_tasks`, which is drawn again when the tasks are seeded."""

    def __init__(self, env: MTEnv, n_tasks: int) -> None:
        super().__init__(env)
        self.n_tasks = whole_number("n_tasks", n_tasks, low=1)
        self._pool: list[Any] = []
        self._has_task = False
        self._is_from_pool = False
        self._seedings_seen = self._task_source()._task_seedings

    @property
    def tasks(self) -> list[Any]:
        self._follow_seeding()
        if not self._pool:
            self._pool = [deepcopy(self.env.sample_task_state()) for _ in range(self.n_tasks)]
        return self._pool

    def get_task_state(self) -> Any:
        self._ensure_task()
        return super().get_task_state()

    def get_task_obs(self) -> Any:
        self._ensure_task()
        return super().get_task_obs()

    def set_task_state(self, task_state: Any) -> None:
        self._follow_seeding()
        super().set_task_state(task_state)
        self._has_task, self._is_from_pool = True, False

    def reset_task_state(self) -> None:
        super().reset_task_state()
        self._is_from_pool = True

    def sample_task_state(self) -> Any:
        return deepcopy(self.tasks[self._sample_index()])

    def _sample_index(self) -> int:
        count = len(self.tasks)  # the pool comes first in the stream
        return int(self.np_random_task.integers(count))

    def _ensure_task(self) -> None:
        self._follow_seeding()
        if not self._has_task:
            self.reset_task_state()

    def _restart_tasks(self, seed: int | None) -> int:
        seed = super()._restart_tasks(seed)
        self._follow_seeding()
        return seed

    def _follow_seeding(self) -> None:
        """Also notices a seed that was given to an environment further in."""
        seedings = self._task_source()._task_seedings
        if seedings != self._seedings_seen:
            self._seedings_seen = seedings
            self._drop_pool()

    def _drop_pool(self) -> None:
        self._pool = []
        self._has_task &= not self._is_from_pool  # a task that the caller set stays


class NTasksId(NTasks):
    """As `NTasks`, with the index in the pool as the task's state and observation."""

    def __init__(self, env: MTEnv, n_tasks: int) -> None:
        super().__init__(env, n_tasks)
        self.observation_space["task_obs"] = Discrete(self.n_tasks)
        self._index = 0

    def get_task_state(self) -> int:
        self._ensure_task()
        return self._index

    def get_task_obs(self) -> int:
        return self.get_task_state()

    def set_task_state(self, task_state: int) -> None:
        self._index = whole_number("task_state", task_state, low=0, high=self.n_tasks - 1)
        super().set_task_state(deepcopy(self.tasks[self._index]))

    def sample_task_state(self) -> int:
        return self._sample_index()

    def _drop_pool(self) -> None:
        super()._drop_pool()
        if self._has_task:
            self.set_task_state(self._index)  # the index now names a task of the new pool
