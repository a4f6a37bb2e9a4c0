"""Sequences of flows, composed by the environment itself, to train and score a predictor on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, cast

import numpy as np

from infragym.core.seeding import training_seed
from infragym.envs.iot.env import make_vector_env
from infragym.envs.iot.predictor.lstm import run_lstm
from infragym.envs.iot.rules.state import BENIGN, MONITOR, SHUT_DOWN
from infragym.envs.iot.stages import FEATURE_COUNT
from infragym.envs.iot.telemetry import Telemetry
from infragym.envs.iot.world import IoTWorld
from infragym.observe.state import Rows

_STEPS = 500


@dataclass(frozen=True)
class Streams:
    flows: Rows  # (streams, steps, features)
    stages: Rows  # (streams, steps)

    def probabilities(self, weights: Mapping[str, Rows], length: int) -> Rows:
        """Each step's stage probabilities, from the window that the environment would hold."""
        steps = np.arange(self.stages.size)
        firsts = steps - np.minimum(steps % self.stages.shape[1], length - 1)
        return run_lstm(weights, self.flows, firsts, steps + 1)[1]


def compose(
    telemetry: Telemetry,
    campaigns: Mapping[str, Any],
    count: int,
    rng: np.random.Generator,
    stop_chances: Sequence[float] = (0.0,),
) -> Streams:
    """`campaigns` are arguments of the environment that say who attacks, and what is seen.

    In each stream, a defender ends an attack with one of `stop_chances` a step.
    """
    env = make_vector_env(
        num_envs=count,
        data=telemetry,
        predictor=False,
        terminate=False,
        max_steps=_STEPS,
        **{"state_history_length": 1, **campaigns},
    )
    state = cast(IoTWorld, env.world).game_state()
    seen, stages = (
        state["assistant_state"]["state_history"][:, -1],
        state["user_state"]["attack_stage"],
    )
    chances = rng.choice(stop_chances, count)
    streams = Streams(
        np.empty((count, _STEPS, FEATURE_COUNT), np.float32), np.empty((count, _STEPS), np.int32)
    )
    env.reset(seed=training_seed(rng))
    for step in range(_STEPS):
        streams.flows[:, step], streams.stages[:, step] = seen, stages
        stops = (stages != BENIGN) & (rng.random(count) < chances)
        env.step(np.where(stops, SHUT_DOWN, MONITOR))
    return streams
