"""One anomaly world, with the methods and attributes of the QBDLM script."""

import copy
import operator
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded

from infragym.core.arguments import refuse_unknown, whole_number
from infragym.core.errors import InputError
from infragym.core.rendering import RGB_ARRAY, check_render_mode
from infragym.core.single import WorldEnv
from infragym.core.vector import WorldVectorEnv
from infragym.envs import making
from infragym.envs.anomaly.bdlm.series import Floats, as_numbers
from infragym.envs.anomaly.given import GivenSeries
from infragym.envs.anomaly.world import AnomalyWorld, StateType
from infragym.envs.layers import bare_world, layered

_SIDES = ("min_level", "max_level", "min_trend", "max_trend")


def make_vector_env(**arguments: Any) -> WorldVectorEnv:
    return making.make_vector_env("infragym.envs.anomaly.world:AnomalyWorld", **arguments)


def _reward_setting(name: str) -> Any:
    return property(
        lambda env: env._bare.settings[name].item(),
        lambda env, value: env._bare.set_rewards(**{name: value}),
    )


def _side(name: str) -> Any:
    return property(lambda env: env._sides()[name], lambda env, value: env._move_side(name, value))


class AnomalyEnv(WorldEnv):
    """Decide at each point of a series whether to raise the alarm."""

    metadata = WorldEnv.metadata | {"render_modes": [RGB_ARRAY, "ansi"]}

    max_reward, min_reward, etha = map(_reward_setting, ("max_reward", "min_reward", "etha"))
    min_level, max_level, min_trend, max_trend = map(_side, _SIDES)

    def __init__(
        self, stateType: StateType = "Continuous", render_mode: str | None = None, **arguments: Any
    ) -> None:
        modes = self.metadata["render_modes"]
        check_render_mode(render_mode, modes, self)
        refuse_unknown(arguments, AnomalyWorld, layered)
        world = layered(AnomalyWorld, 1, stateType=stateType, **arguments)
        super().__init__(world, render_mode=None if render_mode == "ansi" else render_mode)
        self.render_mode, self.metadata["render_modes"] = render_mode, list(modes)
        self._bare: AnomalyWorld = bare_world(world)
        self._with_reference = self._bare.settings["with_reference"].item()
        self._drawn: Floats | None = None  # this episode's states, once they are asked for
        self.state: Any = None  # the last observation

    def get_timeseries(self, bdlmData: Any, timestampsValues: Any, anomalyWindow: Any) -> None:
        """Watch what `createData` returned, from its first point."""
        self._bare.watch(GivenSeries.of((bdlmData, timestampsValues, anomalyWindow)))
        self.reset()

    def reset(
        self,
        withReference: bool | None = None,
        *,
        seed: int | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Any, dict[str, Any]]:
        """Without the reference, the whole episode observes the global state."""
        if withReference not in (None, True, False):
            raise InputError(f"withReference must be true or false; write seed={withReference!r}")
        usual = (options or {}).get("withReference", self._with_reference)
        self._bare.settings["with_reference"] = usual if withReference is None else withReference
        self.state, info = super().reset(seed=seed)
        self._drawn = None
        return self.state, info

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        result = super().step(action)
        self.state = result[0]
        return result

    def render(self) -> Any:
        """A picture with `render_mode="rgb_array"`, and else a line of text."""
        if self.render_mode == RGB_ARRAY:
            return super().render()
        baseline, trend = self.get_state_global(self.timestamp)
        return (
            f"point {self.timestamp}: baseline {baseline:.4g}, trend {trend:.4g}, "
            f"reference {self.reference[0]:.4g}, alarm flag {self.alarmflag}"
        )

    @property
    def stateType(self) -> StateType:  # noqa: N802
        return self._bare.state_type

    @property
    def timestamp(self) -> int:
        """The current point of the series, from 0."""
        return int(self._row["structure"]["step"])

    @timestamp.setter
    def timestamp(self, t: int) -> None:
        if not len(self._bare.given):
            raise InputError("timestamp can be set only in a series from get_timeseries()")
        structure, sight, state = (
            self._row["structure"],
            self._row["sight"],
            self.get_state_global(t),
        )
        structure["step"], sight["state"], sight["reading"] = t, state, state[0]
        self._row["tally"]["in_anomaly"] = structure["onset"] <= t <= structure["end"]
        self._is_running = t < structure["last_step"]

    @property
    def alarmflag(self) -> int:
        return int(self._row["tally"]["flagged"])

    @alarmflag.setter
    def alarmflag(self, flag: int) -> None:
        self.set_alarmflag(flag)

    @property
    def reference(self) -> Floats:
        return np.array(self._row["sight"]["reference"])

    @reference.setter
    def reference(self, state: Any) -> None:
        self.set_ref(state)

    def set_alarmflag(self, flagValue: int = 0) -> None:
        self._row["tally"]["flagged"] = whole_number("flagValue", flagValue, low=0, high=1)

    def set_ref(self, state: Any) -> None:
        pair = as_numbers("the reference", state).ravel()
        if len(pair) != 2 or not np.isfinite(pair).all():
            raise InputError(f"the reference must be a baseline and a trend, not {state!r}")
        self._row["sight"]["reference"] = self._bare.seen["reference"] = pair

    def get_state_global(self, t: int) -> Floats:
        """The filtered baseline and trend at point `t`, unclipped."""
        if not self._batch.has_started:
            raise ResetNeeded("call reset() or get_timeseries() first")
        point = whole_number(
            "t", t, low=0, high=operator.index(self._row["structure"]["last_step"])
        )
        if point == self.timestamp:
            return np.array(self._row["sight"]["state"])
        return np.array((self._bare.given if len(self._bare.given) else self._draw_again())[point])

    def get_state_local(self, t: int) -> Floats:
        return self.get_state_global(t) - np.array([self.reference[0], 0.0], np.float64)

    @property
    def _row(self) -> Any:
        return self._bare.parts[0]

    def _draw_again(self) -> Floats:
        """Alarms change neither the readings nor the states, so no step needs to record them."""
        if self._drawn is None:
            twin = copy.deepcopy(self._bare)
            twin.streams["state"] = self._row["structure"]["first_stream"]
            frame, chosen, waits = twin.new_frame(), np.ones(1, np.bool_), np.zeros(1, np.int64)
            twin.reset(chosen, frame, 0, 1)
            states = [twin.parts["sight"]["state"].copy()]
            while not frame.terminated[0]:
                twin.step(chosen, waits, frame, 0, 1)
                states.append(twin.parts["sight"]["state"].copy())
            self._drawn = np.concatenate(states)
        return self._drawn

    def _sides(self) -> dict[str, float]:
        settings = self._bare.settings[0]
        sides = np.transpose([settings["low"], settings["high"]]).ravel().tolist()
        return dict(zip(_SIDES, sides, strict=True))

    def _move_side(self, name: str, value: float) -> None:
        if self.world is not self._bare:
            raise InputError(f"with sampled tasks or an engine, give {name} as an argument")
        self._bare.set_box(**self._sides() | {name: value})
        self.observation_space = self._bare.observation_space


class QBDLMEnv(AnomalyEnv):
    """With the script's discrete default, and its `seed`, of which Gymnasium's checker warns."""

    def __init__(self, stateType: StateType = "Discrete", **arguments: Any) -> None:
        super().__init__(stateType, **arguments)

    def seed(self, seed: int | None = None) -> list[int | None]:
        """Seed the next reset."""
        self._next_seed = None if seed is None else whole_number("seed", seed, low=0)
        return [self._next_seed]
