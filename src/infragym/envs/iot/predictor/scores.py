"""How good a detector's stage probabilities are."""

from typing import Any

import numpy as np

from infragym.envs.iot.rules.state import BENIGN
from infragym.envs.iot.stages import STAGES
from infragym.observe.state import Rows

_BINS = 15


def score_probabilities(chances: Rows, stages: Rows) -> dict[str, Any]:
    """The families are the stages that occur: one that was never predicted scores 0."""
    risk, is_attack, likeliest = 1 - chances[:, BENIGN], stages != BENIGN, chances.argmax(-1)
    binary = [_f1((risk > 0.5) == side, is_attack == side) for side in np.unique(is_attack)]
    by_stage = {STAGES[one]: _f1(likeliest == one, stages == one) for one in np.unique(stages)}
    return {
        "binary_macro_f1": float(np.mean(binary)),
        "family_macro_f1": float(np.mean(list(by_stage.values()))),
        "f1_by_stage": by_stage,
        "calibration_error": calibration_error(chances.max(-1), likeliest == stages),
        "risk_calibration_error": calibration_error(risk, is_attack),
    }


def describe_scores(scores: dict[str, Any]) -> str:
    by_stage = ", ".join(f"{stage} {f1:.3f}" for stage, f1 in scores["f1_by_stage"].items())
    return (
        f"macro-F1 {scores['binary_macro_f1']:.3f} for attack or not, "
        f"{scores['family_macro_f1']:.3f} over the families ({by_stage}); "
        f"calibration error {scores['calibration_error']:.3f}"
    )


def calibration_error(claimed: Rows, happened: Rows) -> float:
    """The mean gap between claimed and observed frequencies, over bins of equal width."""
    bins = np.clip(claimed * _BINS, 0, _BINS - 1).astype(int)
    return float(abs(np.bincount(bins, claimed - happened)).sum() / len(claimed))


def _f1(predicted: Rows, actual: Rows) -> float:
    return float(2 * (predicted & actual).sum() / (predicted.sum() + actual.sum()))
