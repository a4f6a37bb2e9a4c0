"""Environments and learners from a configuration file, with Stable-Baselines3's method names."""

from collections.abc import Mapping
from dataclasses import replace
from os import PathLike
from typing import Any, Self
from weakref import WeakSet

import gymnasium
from gymnasium.vector import SyncVectorEnv, VectorEnv

from infragym.core.arguments import whole_number
from infragym.core.errors import InputError
from infragym.learn.config import read_config
from infragym.learn.policy import Policy
from infragym.learn.repeating import repeatably
from infragym.learn.settings import Budget, choose_algorithm, settings_for
from infragym.learn.training import Trainer, Watcher

AnyEnv = gymnasium.Env[Any, Any] | VectorEnv[Any, Any, Any]

_ROWS = 64


class Algorithm:
    """A learner in its environment."""

    def __init__(self, trainer: Trainer, world: str, environment: Mapping[str, Any]) -> None:
        self._trainer, self._world, self._environment = trainer, world, environment
        self.settings = trainer.settings
        self.policy = self._current_policy()

    def learn(
        self,
        total_timesteps: int | None = None,
        *,
        seconds: float | None = None,
        watch: Watcher | None = None,
    ) -> Self:
        """Go on learning for this many steps or seconds. Ctrl-C keeps what was learned."""
        budget = Budget(seconds, total_timesteps)
        self._trainer.restart()
        with repeatably(budget):
            training = self._trainer.train(budget, watch)
        self.policy = self._current_policy()
        if training.interrupted:
            raise KeyboardInterrupt  # or a loop over several learners could not be stopped
        return self

    def predict(
        self, observation: Any, *, deterministic: bool = True, action_mask: Any = None
    ) -> tuple[Any, None]:
        """The action, and None where Stable-Baselines3 gives a recurrent policy's state."""
        choose = self.policy if deterministic else self._trainer.explore
        return choose(observation, action_mask), None

    def save(self, folder: str | PathLike[str]) -> None:
        """Write a run that `infragym.load_policy` and `infragym eval` read."""
        self.policy.save(folder)

    def _current_policy(self) -> Policy:
        return replace(self._trainer.policy(), world=self._world, environment=self._environment)


class AlgorithmFactory:
    """Builds the environment `world` and its learners, as a file or a mapping describes them."""

    def __init__(
        self,
        config: str | PathLike[str] | Mapping[str, Any] | None = None,
        world: str = "infragym/IoT-v0",
    ) -> None:
        self.config, self.world = read_config(config, reads_data=True), world
        self._made: WeakSet[AnyEnv] = WeakSet()
        self._arguments = self.config.with_data_options()

    def create_environment(self, num_envs: int | None = None) -> AnyEnv:
        """A single environment, or a batch of `num_envs`."""
        env: AnyEnv
        try:
            if num_envs is None:
                env = gymnasium.make(self.world, **self._arguments)
            else:
                rows = whole_number("num_envs", num_envs, low=1)
                env = gymnasium.make_vec(self.world, rows, **self._arguments)
        except gymnasium.error.UnregisteredEnv as error:
            raise InputError(f"there is no world {self.world!r}: {error}") from None
        self._made.add(env)
        return env

    def create_algorithm(
        self, name: str | None = None, env: AnyEnv | None = None, *, seed: int = 0, **settings: Any
    ) -> Algorithm:
        """The named learner, or else the file's, or else PPO. `settings` override the file's.

        It learns in `env`, or else in a batch of its own, which is much faster than a single one.
        """
        sections = self.config.sections
        name = choose_algorithm(self.config.algorithm if name is None else name, sections)
        chosen = settings_for(name, sections.get(name, {}) | settings)
        given = self.create_environment(_ROWS) if env is None else env
        batch = given if isinstance(given, VectorEnv) else SyncVectorEnv([lambda: given])
        with repeatably():  # JAX starts here, before any budget is known
            trainer = Trainer(batch, chosen, seed)
        if given in self._made:
            return Algorithm(trainer, self.world, self._arguments)
        spec = given.unwrapped.spec
        return Algorithm(trainer, spec.id if spec else getattr(given.unwrapped, "id", ""), {})
