"""The spaces of the decision problem, and the arrays in which the kernels report on it."""

from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from gymnasium.spaces import Box, Discrete, MultiDiscrete, Space
from numpy.typing import NDArray

from infragym.envs.traffic.build.signals import Signals
from infragym.envs.traffic.options import Options
from infragym.envs.traffic.rules.look_ahead import FEATURES, HIGHEST_VALUE
from infragym.envs.traffic.rules.metrics import Metrics, SignalMetrics
from infragym.envs.traffic.rules.observations import COUNTS, LOOKING_AHEAD

_NAMES = Metrics.dtype.names or ()
MEASURES = _NAMES[: _NAMES.index("step")]
SYSTEM_KEYS = tuple(name for name in _NAMES if name.startswith("system_"))
TOTAL_KEYS = tuple(name for name in _NAMES if name.startswith("agents_"))
SIGNAL_KEYS = (SignalMetrics.dtype.names or ())[:3]
HIGHEST_COUNT = 2.0**24  # the last whole number that a float32 holds exactly


class Outputs(NamedTuple):
    """Each has the row as its first axis, and all but the last the agent as their second."""

    observations: NDArray[np.float32]
    masks: NDArray[np.bool_]
    signal_metrics: NDArray[np.void]
    metrics: NDArray[np.void]


class Layout:
    def __init__(self, signals: Signals, options: Options) -> None:
        self.options = options
        self.signal_ids = tuple(signals.agents)
        self.phases = [len(agent.greens) for agent in signals.agents.values()]
        self.spaces = [
            self._space(len(agent.greens), len(agent.incoming)) for agent in signals.agents.values()
        ]
        self._widest = max(self.spaces, key=lambda space: space.shape)
        self.is_joint = len(self.signal_ids) > 1 and not options.single_agent
        self._shape = (len(self.signal_ids), self._widest.low.size)
        self._most_phases = max(self.phases)
        self.signal_keys = [f"{name}_{key}" for name in self.signal_ids for key in SIGNAL_KEYS]
        self._keys = [
            *MEASURES,
            "step",
            *SYSTEM_KEYS * options.add_system_info,
            *TOTAL_KEYS * options.add_per_agent_info,
        ]

    def _space(self, phases: int, lanes: int) -> Box:
        if self.options.observation in LOOKING_AHEAD:
            return Box(0.0, HIGHEST_VALUE, (phases, FEATURES), np.float32)
        if self.options.observation == "phase-counts":
            return Box(-HIGHEST_COUNT, HIGHEST_COUNT, (phases, COUNTS), np.float32)
        return Box(0.0, 1.0, (phases + 1 + 2 * lanes,), np.float32)

    @cached_property
    def observation_space(self) -> Box:
        if not self.is_joint:
            return self.spaces[0]
        shape = (len(self.spaces), *self._widest.shape)
        return Box(self._widest.low.min(), self._widest.high.max(), shape, np.float32)

    @cached_property
    def action_space(self) -> Space[Any]:
        return MultiDiscrete(self.phases) if self.is_joint else Discrete(self.phases[0])

    def new_outputs(self, rows: int) -> Outputs:
        agents = len(self.signal_ids)
        return Outputs(
            np.empty((rows, *self._shape), np.float32),
            np.empty((rows, agents, self._most_phases), np.bool_),
            np.empty((rows, agents), SignalMetrics.dtype),
            np.empty(rows, Metrics.dtype),
        )

    def observation(self, outputs: Outputs) -> NDArray[np.float32]:
        """A view in the shape of `observation_space`, for each row."""
        space = self.observation_space
        used = (
            outputs.observations if self.is_joint else outputs.observations[:, 0, : space.low.size]
        )
        return used.reshape(-1, *space.shape)

    def info(self, outputs: Outputs) -> dict[str, NDArray[Any]]:
        """Views with an entry for each row."""
        _, masks, signal_metrics, metrics = outputs
        info = {key: metrics[key] for key in self._keys}
        if self.options.add_per_agent_info:
            for place, key in enumerate(SIGNAL_KEYS):
                keys = self.signal_keys[place :: len(SIGNAL_KEYS)]
                info.update(zip(keys, signal_metrics[key].T, strict=True))
        ignored = signal_metrics["action_ignored"]
        if self.is_joint:
            info.update(
                action_mask=masks, action_ignored=ignored, agent_rewards=signal_metrics["reward"]
            )
        else:
            info.update(action_mask=masks[:, 0, : self.phases[0]], action_ignored=ignored[:, 0])
        return info
