"""A bundle as a Gymnasium environment for one side, or a PettingZoo environment for both."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any, Self

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box, Dict, Space
from pettingzoo import AECEnv

from infragym.core.errors import InputError
from infragym.core.rendering import FPS, RGB_ARRAY, check_render_mode
from infragym.observe.bundle import Bundle
from infragym.observe.state import GameState, Key, as_vector, label, listing

Flat = dict[str, Any]


class _Flattener:
    """From a nested observation to a `Dict` of one level."""

    def __init__(self, spaces: Mapping[Key, Box]) -> None:
        self._spaces = {key: as_vector(space) for key, space in spaces.items()}
        self.space = Dict([(label(key), space) for key, space in self._spaces.items()])

    def __call__(self, seen: GameState) -> Flat:
        return {
            label(key): np.array(seen[key[0]][key[1]], space.dtype, ndmin=1)
            for key, space in self._spaces.items()
        }


class _Recording:
    """With a render mode, the game states of the episode so far, for the task to draw."""

    def __init__(self, bundle: Bundle, render_mode: str | None) -> None:
        modes = [RGB_ARRAY] * hasattr(bundle.task, "render")
        check_render_mode(render_mode, modes, bundle.task)
        fps = getattr(bundle.task, "render_fps", FPS)
        self.metadata = {"render_modes": modes, "render_fps": fps}
        self._bundle, self._is_on = bundle, render_mode is not None
        self._states: list[GameState] = []

    def note(self) -> None:
        if self._is_on:
            self._states[self._bundle.turns :] = [deepcopy(self._bundle.game_state)]

    def render(self) -> Any:
        if self._is_on and not self._states:
            raise ResetNeeded("call reset() before render()")
        task: Any = self._bundle.task
        return task.render(self._states) if self._is_on else None


class Train(gymnasium.Env[Flat, Any]):
    """One side learns while the other follows its policy: by default, the side that has none."""

    def __init__(
        self, bundle: Bundle, side: str | None = None, render_mode: str | None = None
    ) -> None:
        idle = [name for name, agent in bundle.agents.items() if agent.policy is None]
        self.bundle, self.side = bundle, side or [*idle, "user"][0]
        if self.side not in bundle.agents:
            raise InputError(f"side must be one of {', '.join(bundle.agents)}, not {side!r}")
        for other in set(idle) - {self.side}:
            raise InputError(f"to train the {self.side}, the {other} needs a policy")
        self.action_space = bundle.agents[self.side].action_space
        self._show(bundle.visible_spaces(self.side))
        self._unpaid: float | None = None  # None outside an episode
        self._recording = _Recording(bundle, render_mode)
        self.metadata, self.render_mode = self._recording.metadata, render_mode

    def squeeze_output(self, *fields: str | Key) -> Self:
        """Keep only these: each a group, a field's name, its key, or a `(group, field)` pair."""
        visible = self.bundle.visible_spaces(self.side)
        kept: dict[Key, Box] = {}
        for wanted in fields or [""]:
            found = {k: space for k, space in visible.items() if wanted in (k, *k, label(k))}
            if not found:
                raise InputError(f"the {self.side} sees no {wanted!r}; it sees {listing(visible)}")
            kept |= found
        self._show(kept)
        return self

    def reset(self, *, seed: int | None = None, options: Flat | None = None) -> tuple[Flat, Flat]:
        """`options["start"]` fixes fields of the first game state."""
        self.bundle.reset(seed, (options or {}).get("start"))
        super().reset(seed=seed)
        self._unpaid = self._play_other_side()
        return self._flatten(self.bundle.observation(self.side)), {}

    def step(self, action: Any) -> tuple[Flat, float, bool, bool, Flat]:
        bundle, reward = self.bundle, self._unpaid
        if reward is None:
            raise ResetNeeded("no episode is running: call reset() before step()")
        if not bundle.is_over:  # the user's first action may have ended the episode
            reward += bundle.step(action)
            reward += self._play_other_side()
        self._unpaid = None if bundle.is_over else 0.0
        observation = self._flatten(bundle.observation(self.side))
        return observation, reward, bundle.terminated, bundle.truncated, {}

    def render(self) -> Any:
        return self._recording.render()

    def _play_other_side(self) -> float:
        self._recording.note()
        if self.bundle.is_over or self.bundle.side == self.side:
            return 0.0
        reward = self.bundle.step()
        self._recording.note()
        return reward

    def _show(self, spaces: Mapping[Key, Box]) -> None:
        self._flatten = _Flattener(spaces)
        self.observation_space = self._flatten.space


class BundleAEC(AECEnv[str, Flat, Any]):  # type: ignore[misc]
    """The agents are "user" and "assistant". One that is given None follows its own policy."""

    def __init__(self, bundle: Bundle, render_mode: str | None = None) -> None:
        self.bundle = bundle
        self._recording = _Recording(bundle, render_mode)
        self.metadata = {"name": type(bundle.task).__name__, **self._recording.metadata}
        self.render_mode = render_mode
        self.possible_agents = list(bundle.agents)
        self.agents: list[str] = []
        self._flatten = {side: _Flattener(bundle.visible_spaces(side)) for side in bundle.agents}

    def observation_space(self, agent: str) -> Space[Any]:
        return self._flatten[agent].space

    def action_space(self, agent: str) -> Space[Any]:
        return self.bundle.agents[agent].action_space

    def observe(self, agent: str) -> Flat:
        return self._flatten[agent](self.bundle.observation(agent))

    def reset(self, seed: int | None = None, options: Flat | None = None) -> None:
        self.bundle.reset(seed, (options or {}).get("start"))
        self.agents = self.possible_agents.copy()
        self.infos: dict[str, Flat] = {agent: {} for agent in self.agents}
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._publish(0.0)

    def step(self, action: Any) -> None:
        if self.agents and self.bundle.is_over:
            self._was_dead_step(action)
            return
        side = self.bundle.side
        self._publish(self.bundle.step(action))
        self._cumulative_rewards[side] = 0.0
        self._accumulate_rewards()

    def render(self) -> Any:
        return self._recording.render()

    def close(self) -> None:
        """It holds nothing but memory."""

    def _publish(self, reward: float) -> None:
        self._recording.note()
        self.rewards = dict.fromkeys(self.agents, reward)
        self.terminations = dict.fromkeys(self.agents, self.bundle.terminated)
        self.truncations = dict.fromkeys(self.agents, self.bundle.truncated)
        self.agent_selection = self.bundle.side
