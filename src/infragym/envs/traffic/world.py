"""The traffic world's state and spaces, on the contract in `infragym.core.world`."""

from dataclasses import dataclass, fields
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Discrete, MultiDiscrete, Space
from numpy.typing import NDArray

from infragym.core.random import Stream
from infragym.core.tables import Packed
from infragym.core.task import TaskRows, Tasks
from infragym.core.world import Frame
from infragym.envs.traffic.build.assemble import assemble
from infragym.envs.traffic.files import read_scenario
from infragym.envs.traffic.options import Options
from infragym.envs.traffic.rules.look_ahead import FEATURES, HIGHEST_VALUE
from infragym.envs.traffic.rules.metrics import Metrics
from infragym.envs.traffic.rules.observations import COUNTS
from infragym.envs.traffic.rules.step import run_rows
from infragym.envs.traffic.state import Traffic
from infragym.envs.traffic.task import TrafficTask

_METRICS = Metrics.dtype.names or ()


@dataclass(slots=True)
class TrafficFrame(Frame):
    outputs: tuple[NDArray[Any], ...]  # the same memory, as the kernel takes it


class TrafficWorld:
    """Signals on a SUMO network. The arguments are those of `Options` and of `read_scenario`."""

    def __init__(self, rows: int, tasks: Tasks = None, **arguments: Any) -> None:
        chosen = (field.name for field in fields(Options) if field.name in arguments)
        self.options = Options(**{name: arguments.pop(name) for name in chosen})
        self.rows = rows
        self.tasks = TaskRows(TrafficTask, rows, tasks)
        self.streams = np.zeros(rows, Stream.dtype)
        scenario = read_scenario(**arguments)
        self.begin_time, self.num_seconds = scenario.begin, scenario.seconds
        self.blueprint = assemble(scenario, self.options)
        self.state = Packed(Traffic, self.blueprint.state_sizes, rows)

        self.agents = self.blueprint.agents
        signals = self.blueprint.roads["signals"][0, : len(self.agents)]
        self.agent_observation_spaces = [self._signal_space(signal) for signal in signals]
        widest = max(self.agent_observation_spaces, key=lambda space: space.shape)
        self._most_phases = int(signals["phases"].max())
        self.observation_space: Space[Any] = widest
        self.action_space: Space[Any] = Discrete(self._most_phases)
        if len(self.agents) > 1:
            shape = (len(self.agents), *widest.shape)
            self.observation_space = Box(widest.low.min(), widest.high.max(), shape, np.float32)
            self.action_space = MultiDiscrete(signals["phases"])
        self._width = widest.low.size
        self._no_actions = np.zeros((rows, len(self.agents)), np.int64)

    def _signal_space(self, signal: np.void) -> Box:
        phases = int(signal["phases"])
        if self.options.observation == "look-ahead":
            return Box(0.0, HIGHEST_VALUE, (phases, FEATURES), np.float32)
        if self.options.observation == "phase-counts":
            # No count exceeds all vehicles on each of the most links that a signal has.
            most = len(self.blueprint.roads["links"][0]) * self.blueprint.state_sizes["listed"]
            return Box(-most, most, (phases, COUNTS), np.float32)
        lanes = int(signal["end_incoming"] - signal["first_incoming"])
        return Box(0.0, 1.0, (phases + 1 + 2 * lanes,), np.float32)

    def clearance_summary(self) -> dict[str, dict[str, list[int]]]:
        """For each agent, the least and most seconds of yellow and of all-red in its changes."""
        return {
            agent: {
                name: [min(times), max(times)]
                for name, times in zip(
                    ("yellow", "all_red"), zip(*clearances, strict=True), strict=True
                )
            }
            for agent, clearances in self.blueprint.clearances.items()
        }

    def new_frame(self) -> Frame:
        rows, agents = self.rows, len(self.agents)
        observations = np.empty((rows, agents, self._width), np.float32)
        masks = np.empty((rows, agents, self._most_phases), np.bool_)
        agent_rewards = np.empty((rows, agents))
        rewards = np.empty(rows)
        truncated = np.empty(rows, np.bool_)
        metrics = np.empty(rows, Metrics.dtype)
        info = {name: metrics[name] for name in _METRICS}
        info["action_mask"] = masks if agents > 1 else masks[:, 0]
        if agents > 1:
            info["agent_rewards"] = agent_rewards
        return TrafficFrame(
            observations.reshape(rows, *self.observation_space.shape or ()),
            rewards,
            np.zeros(rows, np.bool_),  # only the clock ends an episode
            truncated,
            info,
            (observations, masks, agent_rewards, rewards, truncated, metrics),
        )

    def reset(self, chosen: NDArray[np.bool_], frame: Frame, start: int, stop: int) -> None:
        self.state.clear(start + np.flatnonzero(chosen[start:stop]), before="listed")
        self._run(chosen, self._no_actions, True, frame, start, stop)

    def step(
        self, chosen: NDArray[np.bool_], actions: NDArray[Any], frame: Frame, start: int, stop: int
    ) -> None:
        self._run(chosen, actions.reshape(self.rows, -1), False, frame, start, stop)

    def _run(
        self,
        chosen: NDArray[np.bool_],
        actions: NDArray[Any],
        starting: bool,
        frame: Any,
        start: int,
        stop: int,
    ) -> None:
        run_rows(
            self.blueprint.roads.buffer,
            self.state.buffer,
            self.streams,
            self.tasks.records,
            chosen,
            actions,
            starting,
            start,
            stop,
            *frame.outputs,
        )
