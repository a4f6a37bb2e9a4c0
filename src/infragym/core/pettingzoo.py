"""A team world of one row as a PettingZoo environment."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Dict, Discrete, MultiDiscrete, Space
from pettingzoo import AECEnv, ParallelEnv
from pettingzoo.utils.conversions import parallel_to_aec

from infragym.core.batch import row_of
from infragym.core.errors import InputError
from infragym.core.single import WorldEnv
from infragym.core.world import TeamWorld

ByAgent = dict[str, Any]


class ParallelWorld(ParallelEnv[str, Any, Any]):
    """All agents act at once, and their episodes end together."""

    def __init__(self, world: TeamWorld, render_mode: str | None = None) -> None:
        self.world = world
        self._joint = WorldEnv(world, render_mode=render_mode)
        self.metadata = {"name": type(world).__name__, **self._joint.metadata}
        self.render_mode = render_mode
        self.possible_agents = list(world.agents)
        self.agents: list[str] = []
        self.observation_spaces = dict(
            zip(world.agents, world.agent_observation_spaces, strict=True)
        )
        self.action_spaces = _agent_action_spaces(world)
        self._has_agent_axis = isinstance(world.action_space, MultiDiscrete)

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[ByAgent, ByAgent]:
        """Begin an episode. `options` has no effect."""
        observation, info = self._joint.reset(seed=seed, options=options)
        self.agents = self.possible_agents.copy()
        return self._observations(observation), self._infos(info)

    def step(
        self, actions: Mapping[str, Any]
    ) -> tuple[ByAgent, ByAgent, ByAgent, ByAgent, ByAgent]:
        observation, reward, terminated, truncated, info = self._joint.step(self._join(actions))
        rewards = info["agent_rewards"].tolist() if self._has_agent_axis else [reward]
        if terminated or truncated:
            self.agents = []
        return (
            self._observations(observation),
            dict(zip(self.possible_agents, rewards, strict=True)),
            dict.fromkeys(self.possible_agents, terminated),
            dict.fromkeys(self.possible_agents, truncated),
            self._infos(info),
        )

    def render(self) -> Any:
        return self._joint.render()

    def _join(self, actions: Mapping[str, Any]) -> Any:
        if not self.agents:
            raise ResetNeeded("no agent is in an episode: call reset() before step()")
        if not isinstance(actions, Mapping) or actions.keys() != self.action_spaces.keys():
            raise InputError(f"actions must map each of {self.agents} to its action, not {actions}")
        joint = [actions[agent] for agent in self.possible_agents]
        return joint if self._has_agent_axis else joint[0]

    def _part(self, joint: Any, index: int) -> Any:
        return row_of(joint, index) if self._has_agent_axis else joint

    def _observations(self, joint: Any) -> ByAgent:
        return {
            agent: _unpadded(self._part(joint, index), space)
            for index, (agent, space) in enumerate(self.observation_spaces.items())
        }

    def _infos(self, info: dict[str, Any]) -> ByAgent:
        """Every agent gets the scalars, and its own mask as the int8 that `sample` wants."""
        scalars = {key: value for key, value in info.items() if not isinstance(value, np.ndarray)}
        masks = info.get("action_mask")
        infos = {}
        for index, (agent, space) in enumerate(self.action_spaces.items()):
            mask = np.ones(space.n) if masks is None else self._part(masks, index)[: space.n]
            infos[agent] = {**scalars, "action_mask": mask.astype(np.int8)}
        return infos


def aec_world(world: TeamWorld, render_mode: str | None = None) -> AECEnv[str, Any, Any]:
    """The agents choose in turn, and the world steps once the last has chosen."""
    return parallel_to_aec(ParallelWorld(world, render_mode))


def _agent_action_spaces(world: TeamWorld) -> dict[str, Discrete[Any]]:
    joint: Any = world.action_space
    choices = joint.nvec if isinstance(joint, MultiDiscrete) else [joint.n]
    return {agent: Discrete(count) for agent, count in zip(world.agents, choices, strict=True)}


def _unpadded(observation: Any, space: Space[Any]) -> Any:
    if isinstance(space, Dict):
        return {key: _unpadded(observation[key], part) for key, part in space.items()}
    return observation[tuple(map(slice, space.shape))] if space.shape else observation
