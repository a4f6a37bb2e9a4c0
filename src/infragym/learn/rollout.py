"""Gather experience from a vector environment, acting with NumPy.

A unit is one agent in one row. A unit decides when its mask leaves it more than one action.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from numpy.typing import NDArray

from infragym.core.errors import InputError
from infragym.learn.layout import NetworkName
from infragym.learn.spaces import layout_of

Act = Callable[[NDArray[np.float32], NDArray[np.bool_]], NDArray[Any]]


class Decisions(NamedTuple):
    """A fixed number of slots, each for one state in which a unit had a choice."""

    inputs: NDArray[np.float32]
    allowed: NDArray[np.bool_]
    chosen: NDArray[Any]


@dataclass(frozen=True)
class Timeline:
    """What befell each unit, shaped (steps, units)."""

    slots: NDArray[np.int64]  # each state's slot, or -1 for no choice; ends with one state more
    rewards: NDArray[np.float64]
    terminated: NDArray[np.bool_]
    ended: NDArray[np.bool_]  # terminated or truncated
    live: NDArray[np.bool_]  # false for the step that only resets the row


class Collector:
    """Steps an environment that resets on the step after an episode ends."""

    def __init__(
        self, env: VectorEnv[Any, Any, Any], network: NetworkName, seed: int, stagger_steps: int = 0
    ) -> None:
        mode = AutoresetMode(env.metadata.get("autoreset_mode", AutoresetMode.NEXT_STEP))
        if mode != AutoresetMode.NEXT_STEP:
            raise InputError(f"the learner needs next-step autoreset, not {mode.value}")
        self._env = env
        observation, info = env.reset(seed=seed)
        team = "agent_rewards" in info
        self.layout = layout_of(
            env.single_observation_space, env.single_action_space, network, team=team
        )
        self._unit_shape = (env.num_envs, *(self.layout.action_shape if team else ()))
        self._agents = len(self.layout.low) if team else 1
        self.units = env.num_envs * self._agents
        # Rows with equally long episodes would otherwise all see the same part of one.
        self._cut_at = np.arange(env.num_envs) * stagger_steps // env.num_envs
        self._begin(observation, info)

    def restart(self, seed: int) -> None:
        self._begin(*self._env.reset(seed=seed))

    def _begin(self, observation: Any, info: dict[str, Any]) -> None:
        self.steps = 0  # summed over rows
        self._inputs, self._allowed = self._read(observation, info)
        self._terminated = self._ended = np.zeros(self.units, bool)
        self._cut = np.zeros(self._env.num_envs, bool)

    def empty_decisions(self, slots: int) -> Decisions:
        chosen_type = np.float32 if self.layout.continuous else np.int32
        return Decisions(
            np.zeros((slots, *self._inputs.shape[1:]), np.float32),
            np.ones((slots, *self._allowed.shape[1:]), bool),
            np.zeros((slots, self.layout.heads), chosen_type),
        )

    def collect(self, act: Act, into: Decisions, should_stop: Callable[[], bool]) -> Timeline:
        """Take at least one step, and go on until the slots are full or `should_stop()`."""
        capacity = len(into.inputs)
        slots: list[NDArray[np.int64]] = []
        outcomes: list[tuple[NDArray[Any], ...]] = []
        used = 0
        while True:
            # A truncated episode's last state takes a slot too, because its value is needed.
            units = np.flatnonzero(self._has_choice() & ~self._terminated)
            span = slice(used, used + len(units))
            used = span.stop
            into.inputs[span], into.allowed[span] = self._inputs[units], self._allowed[units]
            slots.append(np.full(self.units, -1))
            slots[-1][units] = np.arange(span.start, span.stop)
            is_full = used + self.units > capacity or len(outcomes) == capacity
            if outcomes and (is_full or should_stop()):
                return Timeline(np.stack(slots), *map(np.stack, zip(*outcomes, strict=True)))
            chosen = self._allowed.argmax(-1).astype(into.chosen.dtype)
            chosen[units] = into.chosen[span] = act(into.inputs[span], into.allowed[span])
            outcomes.append(self._step(chosen))

    def _has_choice(self) -> NDArray[np.bool_]:
        if self.layout.continuous:
            return np.ones(self.units, bool)
        return np.asarray(self._allowed.sum(-1).max(-1) > 1)

    def _step(self, chosen: NDArray[Any]) -> tuple[NDArray[Any], ...]:
        actions = self.layout.decode(chosen.reshape(*self._unit_shape, -1))
        observation, rewards, terminated, truncated, info = self._env.step(actions)
        self.steps += self._env.num_envs
        self._inputs, self._allowed = self._read(observation, info)
        live = ~self._ended
        if self._cut.any():
            self._restart_cut_rows()
        self._cut = self._cut_at == self.steps // self._env.num_envs
        self._terminated = terminated.repeat(self._agents) & live
        self._ended = (terminated | truncated).repeat(self._agents) & live
        self._ended |= self._cut.repeat(self._agents)
        rewards = info["agent_rewards"] if self.layout.team else rewards
        return np.where(live, rewards.ravel(), 0.0), self._terminated, self._ended, live

    def _restart_cut_rows(self) -> None:
        inputs, allowed = self._read(*self._env.reset(options={"reset_mask": self._cut}))
        units = self._cut.repeat(self._agents)
        self._inputs[units] = inputs[units]
        self._allowed = np.where(units[:, None, None], allowed, self._allowed)

    def _read(
        self, observation: Any, info: dict[str, Any]
    ) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        inputs = self.layout.encode(observation)
        allowed = self.layout.allowed(inputs, info.get("action_mask"))
        return (
            inputs.reshape(self.units, *inputs.shape[len(self._unit_shape) :]),
            allowed.reshape(self.units, *allowed.shape[-2:]),
        )
