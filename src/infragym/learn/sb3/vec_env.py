"""Stable-Baselines3's `VecEnv` contract, met by one step of the whole batch."""

import warnings
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AsyncVectorEnv, AutoresetMode, SyncVectorEnv, VectorEnv
from numpy.typing import NDArray
from stable_baselines3.common.env_util import is_wrapped
from stable_baselines3.common.monitor import Monitor
from stable_baselines3.common.vec_env import VecEnv

from infragym.core.batch import row_of
from infragym.core.errors import InputError
from infragym.core.seeding import Seed
from infragym.core.vector import WorldVectorEnv
from infragym.learn.sb3.episodes import EpisodeLog
from infragym.learn.sb3.handle import Handle
from infragym.learn.sb3.seats import Indices, Info, choose_seats

Chosen = int | Iterable[int] | None  # seats; None is all


def make_vec_env(
    env_id: str,
    n_envs: int = 1,
    seed: int | None = None,
    *,
    per_agent: bool = False,
    monitor: bool = True,
    env_kwargs: Mapping[str, Any] | None = None,
    **arguments: Any,
) -> "BatchVecEnv":
    """A batch of `n_envs` rows. Its arguments are keywords, or as in SB3 are in `env_kwargs`."""
    env = gymnasium.make_vec(env_id, n_envs, **(env_kwargs or {}), **arguments)
    vec_env = BatchVecEnv(env, per_agent=per_agent, monitor=monitor)
    if seed is not None:
        vec_env.seed(seed)
        vec_env.action_space.seed(seed)
    return vec_env


class BatchVecEnv(VecEnv):
    """Returns what a `DummyVecEnv` would over single environments, each in a `Monitor`.

    With `per_agent`, each agent of each row counts as one environment, so all share one policy.
    """

    def __init__(
        self, env: VectorEnv[Any, Any, Any], *, per_agent: bool = False, monitor: bool = True
    ) -> None:
        _require_partial_resets(env)
        self.env, self.spec = env, env.spec
        self.seats = choose_seats(env, per_agent)
        count = env.num_envs * self.seats.per_row
        self.envs = [Handle(self, seat) for seat in range(count)]
        self.episodes = EpisodeLog(count)
        self.latest_infos: list[Info] = [{} for _ in range(count)]  # of the states shown now
        self._is_monitored = monitor
        self._rows = np.arange(env.num_envs)
        self._actions: Any = None
        super().__init__(count, self.seats.observation_space, self.seats.action_space)
        self.metadata = dict(env.metadata)  # `VecVideoRecorder` reads the frame rate here

    def seed(self, seed: int | None = None) -> Sequence[int]:
        """At the next reset, row `i` gets `seed + i`. Returns the seed of each seat's row."""
        seeds = super().seed(seed)
        return [seeds[handle.row] for handle in self.envs]

    def set_options(self, options: list[Info] | Info | None = None) -> None:
        if isinstance(options, list) and any(one != options[0] for one in options):
            raise InputError("a batch takes the same reset options for every row")
        super().set_options(options)

    def reset(self) -> Any:
        first = self._seeds[0]
        observation = self._restart(self._rows, first, self._options[0])
        self._reset_seeds()
        self._reset_options()
        return observation

    def reset_seat(self, seat: int, seed: int | None, options: Info | None) -> tuple[Any, Info]:
        row = self.envs[seat].row
        observation = self._restart(np.array([row]), [seed] * len(self._rows), options)
        return row_of(observation, seat), self.reset_infos[seat]

    def step_async(self, actions: NDArray[Any]) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Any, NDArray[np.float32], NDArray[np.bool_], list[Info]]:
        seats = self.seats
        observation, reward, terminated, truncated, info = self.env.step(
            seats.actions(self._actions)
        )
        observation, rewards = seats.observation(observation), seats.rewards(reward, info)
        self.episodes.add(rewards)
        ended = terminated | truncated
        timed_out = {
            "TimeLimit.truncated": truncated & ~terminated,
            "_TimeLimit.truncated": np.ones_like(ended),
        }
        infos = seats.infos(info | timed_out, self._rows)
        self.latest_infos = infos.copy()
        if len(rows := np.flatnonzero(ended)):
            self._note_ends(seats.of_rows(rows), observation, infos)
            observation = self._restart(rows)
        return observation, rewards.astype(np.float32), ended.repeat(seats.per_row), infos

    def close(self) -> None:
        self.env.close()

    def get_images(self) -> Sequence[NDArray[np.uint8] | None]:
        """One for each row, since a row's agents would all have the same."""
        if self.render_mode != "rgb_array":
            warnings.warn("images need render_mode='rgb_array'", stacklevel=2)
            return [None] * self.env.num_envs
        pictures: Any = self.env.render()
        return list(pictures or ())

    def get_attr(self, attr_name: str, indices: Chosen = None) -> list[Any]:
        return [getattr(handle, attr_name) for handle in self._handles(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: Chosen = None) -> None:
        for handle in self._handles(indices):
            setattr(handle, attr_name, value)

    def env_method(
        self, method_name: str, *method_args: Any, indices: Chosen = None, **method_kwargs: Any
    ) -> list[Any]:
        methods = self.get_attr(method_name, indices)
        return [method(*method_args, **method_kwargs) for method in methods]

    def env_is_wrapped(self, wrapper_class: type, indices: Chosen = None) -> list[bool]:
        """Told of a `Monitor`, `evaluate_policy` trusts these returns over a wrapper's rewards."""
        is_monitor = self._is_monitored and wrapper_class is Monitor
        singles = getattr(self.env.unwrapped, "envs", None)
        return [
            is_monitor or (singles is not None and is_wrapped(singles[handle.row], wrapper_class))
            for handle in self._handles(indices)
        ]

    def _handles(self, indices: Chosen) -> list[Handle]:
        return [self.envs[seat] for seat in self._get_indices(indices)]

    def _note_ends(self, ended: Indices, observation: Any, infos: list[Info]) -> None:
        for seat, episode in zip(ended.tolist(), self.episodes.end(ended), strict=True):
            infos[seat]["terminal_observation"] = row_of(observation, seat)
            if self._is_monitored:
                infos[seat]["episode"] = episode

    def _restart(self, rows: Indices, seed: Seed = None, options: Info | None = None) -> Any:
        """Begin episodes in these rows, and return the observations of all seats."""
        options = dict(options or {})
        if len(rows) < len(self._rows):
            options["reset_mask"] = np.zeros(len(self._rows), np.bool_)
            options["reset_mask"][rows] = True
        observation, info = self.env.reset(seed=seed, options=options)  # type: ignore[arg-type]
        restarted = self.seats.of_rows(rows)
        self.episodes.begin(restarted)
        for seat, own in zip(restarted.tolist(), self.seats.infos(info, rows), strict=True):
            self.reset_infos[seat] = self.latest_infos[seat] = own
        return self.seats.observation(observation)


def _require_partial_resets(env: VectorEnv[Any, Any, Any]) -> None:
    """Rows are reset here, as soon as they end, so the batch's own autoreset never acts."""
    kinds = WorldVectorEnv | SyncVectorEnv | AsyncVectorEnv
    if not isinstance(env, VectorEnv) or not isinstance(env.unwrapped, kinds):
        raise InputError(f"BatchVecEnv needs a batch that can reset single rows, not {env}")
    if env.metadata.get("autoreset_mode") == AutoresetMode.SAME_STEP:
        raise InputError("BatchVecEnv resets rows itself: leave out autoreset_mode='SameStep'")
