"""The anomaly world's state and spaces, on the contracts of a world and of an observable one."""

from dataclasses import dataclass
from typing import Any, Literal, get_args

import numpy as np
from gymnasium.spaces import Box, Discrete, Space
from numpy.typing import NDArray

from infragym.core.arguments import bounded_number
from infragym.core.errors import InputError
from infragym.core.random import Stream
from infragym.core.rendering import Painter
from infragym.core.task import TaskRows, Tasks
from infragym.core.world import Frame, chosen_rows
from infragym.envs.anomaly.evidence import LARGEST_AVERAGE, SCALES
from infragym.envs.anomaly.given import GivenSeries
from infragym.envs.anomaly.rules import (
    DISCRETE_STATES,
    begin_rows,
    encode_rows,
    look_again,
    step_rows,
)
from infragym.envs.anomaly.state import Parts, Settings, Sight, Tally
from infragym.envs.anomaly.task import AnomalyTask
from infragym.observe.state import GameState, Rows, StateSpaces, box

Flags = NDArray[np.bool_]
StateType = Literal["Continuous", "Discrete", "Innovations"]

_LARGEST = 1e30  # of a setting or a reading, which float32 must hold
_MOST_POINTS = 2**31 - 1


@dataclass(slots=True)
class _Frame(Frame):
    tallies: Rows  # `info` holds views of it


class AnomalyWorld:
    """Watches a structure's readings: drawn from each row's task, or one given series."""

    def __init__(
        self,
        rows: int,
        tasks: Tasks = None,
        stateType: StateType = "Continuous",
        min_level: float = -5.0,
        max_level: float = 5.0,
        min_trend: float = -0.005,
        max_trend: float = 0.005,
        max_reward: float = 1.0,
        min_reward: float = -1.0,
        etha: float = 1.0,
        withReference: bool = True,
        anomalies: bool = True,
        data: Any = None,
    ) -> None:
        if stateType not in get_args(StateType):
            raise InputError(f"stateType must be one of {get_args(StateType)}, not {stateType!r}")
        for name, value in {"withReference": withReference, "anomalies": anomalies}.items():
            if value not in (True, False):
                raise InputError(f"{name} must be True or False, not {value!r}")
        self.rows = rows
        self.state_type: StateType = stateType
        self.tasks = TaskRows(AnomalyTask, rows, tasks)
        self.streams = np.zeros(rows, Stream.dtype)
        self.parts = np.zeros(rows, Parts.dtype)
        self.seen = np.zeros(0, Sight.dtype)  # through an engine
        self.given = np.zeros((0, 2))
        self.settings = np.zeros(1, Settings.dtype)
        self.settings["with_reference"], self.settings["has_anomalies"] = withReference, anomalies
        self.settings["weighs_innovations"] = stateType == "Innovations"
        self.set_rewards(max_reward=max_reward, min_reward=min_reward, etha=etha)
        self.set_box(min_level, max_level, min_trend, max_trend)
        self.action_space: Space[Any] = Discrete(2)
        self.encoded_fields = {("task_state", "reading")}
        if data is not None:
            self.watch(GivenSeries.of(data))

    def set_rewards(self, **rewards: float) -> None:
        for name, value in rewards.items():
            self.settings[name] = bounded_number(name, value, -_LARGEST, _LARGEST)

    def set_box(
        self, min_level: float, max_level: float, min_trend: float, max_trend: float
    ) -> None:
        sides = {"level": (min_level, max_level), "trend": (min_trend, max_trend)}
        for name, (low, high) in sides.items():
            bounded_number(f"min_{name}", low, -_LARGEST, _LARGEST)
            if not low < bounded_number(f"max_{name}", high, -_LARGEST, _LARGEST):
                raise InputError(f"min_{name} must be below max_{name}: they are {low} and {high}")
        lows, highs = self.settings["low"], self.settings["high"] = np.transpose([*sides.values()])
        self.observation_space: Space[Any] = {
            "Continuous": box(lows, highs, np.float32),
            "Discrete": Discrete(DISCRETE_STATES),
            "Innovations": Box(-LARGEST_AVERAGE, LARGEST_AVERAGE, (SCALES,), np.float32),
        }[self.state_type]

    def watch(self, series: GivenSeries) -> None:
        """From the next reset on, every row runs over this series."""
        if self.state_type == "Innovations":
            raise InputError(
                "stateType='Innovations' needs readings, and a given series holds only states: "
                "use 'Continuous' or 'Discrete', or `infragym monitor` on the readings"
            )
        self.given, structures = series.states, self.parts["structure"]
        structures["onset"], structures["end"] = series.window
        structures["last_step"] = len(series.states) - 1

    def new_frame(self) -> Frame:
        space, tallies = self.observation_space, np.empty(self.rows, Tally.dtype)
        return _Frame(
            observation=np.empty((self.rows, *(space.shape or ())), space.dtype),
            reward=np.empty(self.rows),
            terminated=np.empty(self.rows, np.bool_),
            truncated=np.zeros(self.rows, np.bool_),  # the series' end is the task's end
            info={name: tallies[name] for name in Tally.dtype.names or ()},
            tallies=tallies,
        )

    def reset(self, chosen: Flags, frame: Any, start: int, stop: int) -> None:
        parts, settings, tasks = self.parts, self.settings, self.tasks.records
        begin_rows(parts, settings, self.given, tasks, self.streams, chosen, start, stop)
        encode_rows(parts["sight"], settings, chosen, frame.observation, start, stop)
        rows = chosen_rows(chosen, start, stop)
        frame.reward[rows], frame.terminated[rows] = 0.0, False
        frame.tallies[rows] = parts["tally"][rows]

    def step(self, chosen: Flags, actions: Rows, frame: Any, start: int, stop: int) -> None:
        step_rows(
            self.parts,
            self.settings,
            self.given,
            self.streams,
            chosen,
            actions,
            frame.observation,
            frame.reward,
            frame.terminated,
            frame.tallies,
            start,
            stop,
        )

    @property
    def sights(self) -> Rows:
        """What the agent's side has made of the readings that reached it."""
        return self.seen if len(self.seen) else self.parts["sight"]

    @property
    def game_state_spaces(self) -> StateSpaces:
        step, pair = box(0, _MOST_POINTS, np.int64), box(-_LARGEST, _LARGEST, np.float32, (2,))
        return {
            "b_state": {"index": step},
            "task_state": {"reading": box(-_LARGEST, _LARGEST, np.float64)},
            "user_state": {"onset": step, "end": step},
            "assistant_state": {"state": pair, "reference": pair},
        }

    @property
    def sensor_scales(self) -> dict[str, float]:
        task = self.tasks[0]
        return {"reading": float(np.hypot(task.noise_sd, task.ar_sd))}

    def new_painter(self) -> Painter:
        from infragym.envs.anomaly.painter import AnomalyPainter  # loads Pillow

        return AnomalyPainter(self)

    def game_state(self) -> GameState:
        structures, sights = self.parts["structure"], self.parts["sight"]
        return {
            "b_state": {"index": structures["step"]},
            "task_state": {"reading": sights["reading"]},
            "user_state": {"onset": structures["onset"], "end": structures["end"]},
            "assistant_state": {"state": sights["state"], "reference": sights["reference"]},
        }

    def prepare_for_engine(self, fields: object) -> None:
        self.seen = np.zeros(self.rows, Sight.dtype)

    def encode(self, chosen: Flags, seen: GameState, frame: Frame, start: int, stop: int) -> None:
        readings, is_given = seen["task_state"]["reading"], len(self.given) > 0
        look_again(self.parts, self.seen, readings, self.settings, is_given, chosen, start, stop)
        encode_rows(self.seen, self.settings, chosen, frame.observation, start, stop)
