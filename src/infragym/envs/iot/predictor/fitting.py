"""From labelled flows to a calibrated predictor and its scores."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.special import log_softmax

from infragym.envs.iot.predictor.scores import score_probabilities
from infragym.envs.iot.predictor.streams import Streams, compose
from infragym.envs.iot.telemetry import Telemetry
from infragym.observe.state import Rows

if TYPE_CHECKING:
    from infragym.envs.iot.predictor.training import Fitting

UPDATES = 2500
_MOST_STREAMS = 1024  # to train on
_STOP_CHANCES = (0.0, 0.0, 0.05, 0.5)  # a predictor in the loop also sees attacks cut short


@dataclass(frozen=True)
class Lesson:
    """What a predictor is trained and scored for."""

    campaigns: Mapping[str, Any] = field(default_factory=dict)  # as `compose` takes them
    history: int = 10
    updates: int = UPDATES
    seed: int = 0
    streams: int = 256  # to calibrate on, and to score on
    supervise: "Callable[[Fitting], None] | None" = None  # makes the updates, and may save them

    def fit(self, training: Telemetry, calibration: Telemetry) -> dict[str, Rows]:
        from infragym.envs.iot.predictor.training import Fitting  # JAX is slow to import

        rng = np.random.default_rng([self.seed, 0])
        count = min(self.updates, _MOST_STREAMS)
        streams = compose(training, self.campaigns, count, rng, _STOP_CHANCES)
        fitting = Fitting(streams, training.stages, self.updates, rng)
        if self.supervise:
            self.supervise(fitting)
        weights = fitting.finish()
        held_out = compose(calibration, self.campaigns, self.streams, rng, _STOP_CHANCES)
        return calibrated(weights, held_out, training.stages, self.history)

    def test_streams(self, telemetry: Telemetry) -> Streams:
        """With nobody defending, so that attacks persist."""
        rng = np.random.default_rng([self.seed, 1])
        return compose(telemetry, self.campaigns, self.streams, rng)

    def score(self, weights: Mapping[str, Rows], telemetry: Telemetry) -> dict[str, Any]:
        if telemetry.is_log:
            streams = Streams(telemetry.flows[None], telemetry.labels["stage"][None])
        else:
            streams = self.test_streams(telemetry)
        chances = streams.probabilities(weights, self.history)
        return score_probabilities(chances, streams.stages.ravel())


def calibrated(
    weights: Mapping[str, Rows], streams: Streams, stages: Sequence[int], history: int
) -> dict[str, Rows]:
    """With logits divided by the temperature that makes the truth likeliest (Guo et al., 2017)."""
    known = list(stages)
    is_true = streams.stages.reshape(-1, 1) == known
    logits = np.log(streams.probabilities(weights, history)[:, known].clip(1e-300))

    def loss(temperature: float) -> float:
        return float(-log_softmax(logits / temperature, axis=-1)[is_true].mean())

    readout = weights["readout"].copy()
    readout[:, known] /= minimize_scalar(loss, bounds=(0.25, 8.0), options={"xatol": 0.01}).x
    return {**weights, "readout": readout}
