"""What Stable-Baselines3 counts as one environment, a seat: a whole row, or one agent of a row."""

from collections.abc import Iterable
from itertools import repeat
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete, MultiDiscrete, Space
from gymnasium.vector import VectorEnv
from numpy.typing import NDArray

from infragym.core.actions import ActionChecker
from infragym.core.errors import InputError

Info = dict[str, Any]
Indices = NDArray[np.intp]


class RowSeats:
    """Each row is a seat."""

    per_row = 1

    def __init__(self, env: VectorEnv[Any, Any, Any]) -> None:
        self.observation_space = env.single_observation_space
        self.action_space = env.single_action_space

    def of_rows(self, rows: Indices) -> Indices:
        return (rows[:, None] * self.per_row + np.arange(self.per_row)).ravel()

    def actions(self, actions: Any) -> Any:
        """The batch's actions for those of the seats."""
        return actions

    def observation(self, observation: Any) -> Any:
        return observation

    def rewards(self, rewards: NDArray[Any], info: Info) -> NDArray[Any]:
        return rewards

    def infos(self, info: Info, rows: Indices) -> list[Info]:
        """A dict of its own for each seat of these rows."""
        return _by_row(info, rows)

    def action_mask(self, info: Info) -> NDArray[np.bool_]:
        """The actions that one seat may take, with those of a joint action end to end."""
        space = self.action_space
        if not isinstance(space, Discrete | MultiDiscrete):
            raise InputError(f"action_masks needs discrete actions, not {space}")
        counts = np.ravel(space.n if isinstance(space, Discrete) else space.nvec)
        exists = np.arange(counts.max()) < counts[:, None]
        return np.asarray(np.reshape(info.get("action_mask", exists), exists.shape)[exists], bool)


class AgentSeats(RowSeats):
    """Each agent of each row is a seat, and all have the spaces of the largest agent."""

    def __init__(self, env: VectorEnv[Any, Any, Any], joint: MultiDiscrete) -> None:
        self._choices = joint.nvec
        self.per_row = len(self._choices)
        self.observation_space = _one_agents(env.single_observation_space, self.per_row)
        self.action_space = Discrete(self._choices.max())
        self._checker = ActionChecker(self.action_space, leading=(env.num_envs * self.per_row,))

    def actions(self, actions: Any) -> Any:
        """Those that an agent lacks wrap round, which spreads them over its own."""
        return self._checker.check(actions).reshape(-1, self.per_row) % self._choices

    def observation(self, observation: Any) -> Any:
        if isinstance(observation, dict):
            return {key: self.observation(part) for key, part in observation.items()}
        return observation.reshape(-1, *observation.shape[2:])

    def rewards(self, rewards: NDArray[Any], info: Info) -> NDArray[Any]:
        if "agent_rewards" not in info:
            raise InputError("per_agent needs a world whose info has agent_rewards")
        return np.ravel(info["agent_rewards"])

    def infos(self, info: Info, rows: Indices) -> list[Info]:
        """An agent gets its own part of each array with an axis of agents, and the rest whole."""
        own = {
            key: self.observation(values[rows])
            for key, values in info.items()
            if getattr(values, "shape", ())[1:2] == (self.per_row,)
        }
        shared = _by_row({key: values for key, values in info.items() if key not in own}, rows)
        of_row = np.repeat(np.array(shared, object), self.per_row)
        return list(map(dict.__or__, of_row, _dicts(own, len(of_row))))


def choose_seats(env: VectorEnv[Any, Any, Any], per_agent: bool) -> RowSeats:
    """A row of one agent is its own seat, so one script fits any number of signals."""
    joint = env.single_action_space
    is_team = per_agent and isinstance(joint, MultiDiscrete)
    return AgentSeats(env, joint) if is_team else RowSeats(env)  # type: ignore[arg-type]


def _one_agents(joint: Space[Any], agents: int) -> Space[Any]:
    if isinstance(joint, Dict):
        return Dict([(key, _one_agents(part, agents)) for key, part in joint.items()])
    if isinstance(joint, Box) and joint.shape[:1] == (agents,):
        return Box(joint.low.min(0), joint.high.max(0), dtype=joint.low.dtype.type)
    if isinstance(joint, MultiDiscrete) and joint.shape == (agents,):
        return Discrete(joint.nvec.max())
    raise InputError(f"per_agent needs arrays whose first axis is the agent, not {joint}")


def _by_row(info: Info, rows: Indices) -> list[Info]:
    """Gymnasium pairs each `key` with a mask `_key`, which tells the rows that have a value."""
    present = {key: info[mask] for key in info if (mask := "_" + key) in info}
    columns = {
        key: _by_row(info[key], rows) if isinstance(info[key], dict) else info[key][rows]
        for key in present
    }
    infos = _dicts(columns, len(rows))
    if present and not np.array(list(present.values()))[:, rows].all():
        for key, has_value in present.items():
            for place in np.flatnonzero(~has_value[rows]):
                del infos[place][key]
    return infos


def _dicts(columns: Info, count: int) -> list[Info]:
    """One for each entry of the columns. `map` and `zip` keep the loop over them out of Python."""
    lists = [part.tolist() if getattr(part, "ndim", 0) == 1 else part for part in columns.values()]
    entries: Iterable[Any] = zip(*lists, strict=True) if lists else repeat((), count)
    return list(map(dict, map(zip, repeat(tuple(columns)), entries)))
