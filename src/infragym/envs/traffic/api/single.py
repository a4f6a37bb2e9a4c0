"""What `gym.make("infragym/Traffic-v0")` builds."""

from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Space, Tuple

from infragym.core.actions import ActionChecker
from infragym.core.arguments import refuse_unknown
from infragym.envs.traffic.api.environment import LEFT_TO_THE_SCENARIO, SumoEnvironment
from infragym.envs.traffic.api.observations import DefaultObservationFunction
from infragym.envs.traffic.backends.base import MEASURES as MEASURES_NEEDED
from infragym.envs.traffic.layout import MEASURES
from infragym.envs.traffic.world import TrafficWorld


class TrafficEnv(SumoEnvironment):
    """A `SumoEnvironment` that controls its signals jointly, and reports the episode's measures.

    It returns what one row of the native batch does. `virtual_display`, `sumo_warnings` and the
    cosmetic options of `additional_sumo_cmd` matter only to real SUMO.
    """

    _with_measures = True

    def __init__(self, **arguments: Any) -> None:
        refuse_unknown(arguments, SumoEnvironment)
        super().__init__(**LEFT_TO_THE_SCENARIO | arguments)
        self._actions = ActionChecker(self.action_space, leading=())
        self._observation_space: Space[Any] = self._backend.layout.observation_space
        if self.observation_class is not DefaultObservationFunction:
            spaces = [self.observation_spaces(name) for name in self.ts_ids]
            self._observation_space = Tuple(spaces) if self._backend.layout.is_joint else spaces[0]

    @property
    def world(self) -> TrafficWorld:
        """The batch of one behind the fast back end."""
        return self._backend.world  # type: ignore[attr-defined, no-any-return]

    @property
    def observation_space(self) -> Space[Any]:  # type: ignore[override]
        return self._observation_space

    @property
    def action_space(self) -> Space[Any]:  # type: ignore[override]
        return self._backend.layout.action_space

    def reset(self, *, seed: int | None = None, options: Any = None) -> Any:  # type: ignore[override]
        """Begin an episode. `options` has no effect."""
        return super().reset(seed)

    def step(self, action: Any) -> Any:
        if self._is_running and self._has_ended():
            raise ResetNeeded("the episode has ended: call reset() before the next step()")
        is_joint = self._backend.layout.is_joint
        if self.fixed_ts and action is None:  # sumo-rl's scripts pass that
            action = np.zeros(self.action_space.shape or (), int)
        phases = self._actions.check(action).ravel().tolist()
        actions = dict(zip(self.ts_ids, phases, strict=False))
        self._advance(phases[0] if self.single_agent else actions)
        observation = self._join(self._compute_observations())
        rewards = list(self._compute_rewards().values())
        truncated = self._compute_dones()["__all__"]
        reward = sum(rewards) if is_joint else rewards[0]
        return observation, reward * 1.0, False, truncated, self._full_info(rewards)

    def _step_seconds(self) -> int:
        return min(self.delta_time, round(self.sim_max_time - self.sim_step))

    def _after_reset(self, observations: dict[str, Any]) -> Any:
        return self._join(observations), self._full_info([0.0] * len(self.ts_ids))

    def _join(self, observations: dict[str, Any]) -> Any:
        layout = self._backend.layout
        if not layout.is_joint:
            return observations[self.ts_ids[0]]
        if self.observation_class is not DefaultObservationFunction:
            return tuple(observations.values())
        return layout.observation(self._backend.outputs)[0].copy()

    def _full_info(self, rewards: list[Any]) -> dict[str, Any]:
        backend = self._backend
        backend.figures(MEASURES_NEEDED)
        info = self._compute_info()
        info.update(zip(MEASURES, backend.metrics, strict=False))
        masks = backend.outputs.masks[0]
        if backend.layout.is_joint:
            info["action_mask"], info["action_ignored"] = masks.copy(), self._ignored().copy()
            info["agent_rewards"] = np.array(rewards, np.float64)
        else:
            info["action_mask"] = masks[0, : backend.layout.phases[0]].copy()
            info["action_ignored"] = self._ignored().item(0)
        return info
