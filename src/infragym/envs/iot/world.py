"""The network's state and spaces, on the contracts of a world and of an observable one."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete, Space, flatten_space
from numpy.typing import NDArray

from infragym.core.errors import InputError
from infragym.core.random import Stream
from infragym.core.rendering import Painter
from infragym.core.task import TaskRows, Tasks
from infragym.core.world import Frame
from infragym.envs.iot.config import EnvironmentConfig
from infragym.envs.iot.predictor.lstm import PREDICTION, SHAPES, new_memories, pack
from infragym.envs.iot.rules.state import ACTIONS, Network, Report, Settings
from infragym.envs.iot.rules.step import observe_rows, step_rows
from infragym.envs.iot.sources import open_sources
from infragym.envs.iot.stages import FEATURE_BOUND, FEATURE_COUNT, STAGES
from infragym.envs.iot.task import ATTACKERS, IoTTask
from infragym.observe.state import GameState, Rows, StateSpaces, box

Flags = NDArray[np.bool_]

ATTACK_TYPES = np.array([None, *STAGES[1:-1], "ddos"], object)  # by stage
_WARNINGS = ("action_history", "attack_prediction")
_NO_ACTIONS = np.zeros(0, np.int64)


@dataclass(slots=True)
class _Frame(Frame):
    """With the whole arrays that the observation and the info are views of."""

    flat: Rows
    actions: Rows
    reports: Rows


class IoTWorld:
    """An IoT network under hidden campaigns, seen through flows and a predictor's warnings."""

    def __init__(
        self, rows: int, tasks: Tasks = None, config: EnvironmentConfig | None = None
    ) -> None:
        self.config = config = config or EnvironmentConfig()
        if config.attacker is not None and tasks is not None:
            raise InputError("give attacker or tasks, but not both")
        self.rows = rows
        self.tasks = TaskRows(IoTTask, rows, ATTACKERS.get(config.attacker or "", tasks))
        self.streams = np.zeros(rows, Stream.dtype)
        self.telemetry, self.predictor = open_sources(config)
        self.networks = np.zeros(rows, Network.dtype)
        self._histories = np.zeros((rows, config.state_history_length * FEATURE_COUNT), np.float32)
        self._past_actions = np.zeros((rows, config.action_history_length), np.int32)
        self._memories = new_memories(rows)
        unused = {name: np.zeros(shape, np.float32) for name, shape in SHAPES.items()}
        self._weights = pack(self.predictor.weights if self.predictor else unused)
        self._settings = self._shared_settings()
        self._reported = list(Report.dtype.names or ())
        if self.predictor is None:
            self._reported.remove("prediction_reward")
        self._declare_spaces()

    def new_frame(self) -> Frame:
        rows = self.rows
        flat = np.empty((rows, self._flat_width), np.float32)
        actions, reports = np.empty_like(self._past_actions), np.empty(rows, Report.dtype)
        info = {name: reports[name] for name in self._reported}
        info["attack_type"] = np.empty(rows, object)
        return _Frame(
            self._observation_in(flat, actions),
            np.empty(rows),
            np.empty(rows, np.bool_),
            np.empty(rows, np.bool_),
            info,
            flat,
            actions,
            reports,
        )

    def reset(self, chosen: Flags, frame: Any, start: int, stop: int) -> None:
        rows = start + np.flatnonzero(chosen[start:stop])
        self.networks[rows] = self._histories[rows] = self._past_actions[rows] = 0
        self.step(chosen, _NO_ACTIONS, frame, start, stop)

    def step(self, chosen: Flags, actions: Rows, frame: Any, start: int, stop: int) -> None:
        step_rows(
            self.networks,
            self._histories,
            self._past_actions,
            self._memories,
            self.tasks.records,
            self.streams,
            self._settings,
            self.telemetry.flows,
            self.telemetry.labels,
            self._weights,
            chosen,
            actions,
            frame.flat,
            frame.actions,
            frame.reports,
            frame.reward,
            frame.terminated,
            frame.truncated,
            start,
            stop,
        )
        frame.info["attack_type"][start:stop] = ATTACK_TYPES[self.networks["stage"][start:stop]]

    def new_painter(self) -> Painter:
        from infragym.envs.iot.painter import IoTPainter  # loads Pillow

        return IoTPainter(self)

    def game_state(self) -> GameState:
        networks = self.networks
        return {
            "b_state": {"step": networks["step"]},
            "task_state": {"flow_features": networks["flow"]},
            "user_state": {
                "attack_stage": networks["stage"],
                "attack_severity": networks["report"]["attack_severity"],
            },
            "assistant_state": {
                "state_history": self._histories.reshape(self.rows, -1, FEATURE_COUNT),
                "action_history": self._past_actions,
                "attack_prediction": networks["prediction"],
            },
        }

    def encode(self, chosen: Flags, seen: GameState, frame: Any, start: int, stop: int) -> None:
        observe_rows(
            self.networks,
            self._histories,
            self._past_actions,
            self._memories,
            self._settings,
            self._weights,
            chosen,
            seen["task_state"]["flow_features"],
            frame.flat,
            start,
            stop,
        )

    def _shared_settings(self) -> Rows:
        known = vars(self.config) | {
            "has_predictor": self.predictor is not None,
            "is_replay": self.telemetry.is_log,
            "first_flow": self.telemetry.first_flow,
        }
        return np.array([tuple(known[name] for name in Settings.dtype.names or ())], Settings.dtype)

    def _declare_spaces(self) -> None:
        config = self.config
        flow = box(-FEATURE_BOUND, FEATURE_BOUND, np.float32, (FEATURE_COUNT,))
        history_shape = (config.state_history_length, FEATURE_COUNT)
        remembered = {
            "state_history": box(-FEATURE_BOUND, FEATURE_BOUND, np.float32, history_shape),
            "action_history": box(0, len(ACTIONS) - 1, np.int32, (config.action_history_length,)),
            "attack_prediction": box(0, 1, np.float32, (len(PREDICTION),)),
        }
        by_key = Dict({"current_state": flow, **remembered})  # which sorts its keys
        flat: Any = flatten_space(by_key)
        self._flat_width: int = flat.shape[0]
        forms: dict[str, Space[Any]] = {
            "dict": by_key,
            "flat": box(flat.low, flat.high, np.float32),
            "warnings": Dict({key: by_key[key] for key in _WARNINGS}),
        }
        self.observation_space = forms[config.observation]
        self.action_space: Space[Any] = Discrete(len(ACTIONS))
        self.game_state_spaces: StateSpaces = {
            "b_state": {"step": Box(0, config.max_steps, (), np.int32)},
            "task_state": {"flow_features": flow},
            "user_state": {
                "attack_stage": Box(0, len(STAGES) - 1, (), np.int32),
                "attack_severity": Box(0.0, 1.0, (), np.float64),
            },
            "assistant_state": remembered,
        }
        self.encoded_fields = {("task_state", "flow_features")}
        self.derived_fields = {
            ("assistant_state", name) for name in ("state_history", "attack_prediction")
        }

    def _observation_in(self, flat: Rows, actions: Rows) -> Any:
        if self.config.observation == "flat":
            return flat
        flow = actions.shape[1] + len(PREDICTION)
        history = flow + FEATURE_COUNT
        parts = {
            "action_history": actions,
            "attack_prediction": flat[:, actions.shape[1] : flow],
            "current_state": flat[:, flow:history],
            "state_history": flat[:, history:].reshape(self.rows, -1, FEATURE_COUNT),
        }
        is_whole = self.config.observation == "dict"
        return parts if is_whole else {key: parts[key] for key in _WARNINGS}
