"""The LSTM beside gradient boosting, alone and with an HMM filter, on the same held-out streams."""

import argparse
from collections import defaultdict

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier

from infragym.envs.iot.predictor.fitting import Lesson
from infragym.envs.iot.predictor.scores import score_probabilities
from infragym.envs.iot.stages import STAGES
from infragym.envs.iot.table import FlowTable

KEYS = ("binary_macro_f1", "family_macro_f1", "calibration_error")
FLOORS = (1e-6, 1e-4, 1e-3, 1e-2, 0.1)  # under a flow's likelihoods, against overconfident trees


def transitions(stages: np.ndarray) -> np.ndarray:
    counts = np.full((len(STAGES), len(STAGES)), 1e-9)
    np.add.at(counts, (stages[:, :-1], stages[:, 1:]), 1)
    return counts / counts.sum(-1, keepdims=True)


def filtered(chances: np.ndarray, prior: np.ndarray, moves: np.ndarray, floor: float) -> np.ndarray:
    """The forward algorithm, over each stream's whole past."""
    likelihoods = (chances + floor) / np.where(prior > 0, prior, np.inf)
    beliefs, expected = np.empty_like(chances), prior
    for step in range(chances.shape[1]):
        joint = expected * likelihoods[:, step]
        beliefs[:, step] = joint / joint.sum(-1, keepdims=True)
        expected = beliefs[:, step] @ moves
    return beliefs


def compare(table: FlowTable, lesson: Lesson) -> dict[str, dict]:
    """All learn on the predictor's pool. The filter's floor is chosen on the calibration pool."""
    training, calibration, test = (
        lesson.test_streams(table.pool(name)) for name in ("predictor", "calibration", "evaluation")
    )
    prior = np.bincount(training.stages.ravel(), minlength=len(STAGES)) / training.stages.size
    moves, pool = transitions(training.stages), table.flows.pools["predictor"]
    as_in_streams = (
        pool.weights * prior[pool.stages] / np.bincount(pool.stages, pool.weights)[pool.stages]
    )
    trees = HistGradientBoostingClassifier(l2_regularization=1.0, random_state=lesson.seed)
    trees.fit(pool.features, pool.stages, as_in_streams / as_in_streams.mean())

    def by_trees(flows: np.ndarray) -> np.ndarray:
        distinct, places = np.unique(
            flows.reshape(-1, flows.shape[-1]), axis=0, return_inverse=True
        )
        chances = np.zeros((len(distinct), len(STAGES)))
        chances[:, trees.classes_] = trees.predict_proba(distinct)
        return chances[places].reshape(*flows.shape[:2], -1)

    def score(chances: np.ndarray, stages: np.ndarray) -> dict:
        return score_probabilities(chances.reshape(-1, len(STAGES)), stages.ravel())

    tuning, alone = by_trees(calibration.flows), by_trees(test.flows)
    floor = max(
        FLOORS,
        key=lambda floor: score(filtered(tuning, prior, moves, floor), calibration.stages)[KEYS[1]],
    )
    weights = table.train_predictor(lesson).weights
    found = {
        "LSTM, 10 flows": test.probabilities(weights, lesson.history),
        "LSTM, single flows": test.probabilities(weights, 1),
        "gradient boosting, single flows": alone,
        "gradient boosting with an HMM filter": filtered(alone, prior, moves, floor),
    }
    return {name: score(chances, test.stages) for name, chances in found.items()}


def main() -> None:
    command = argparse.ArgumentParser(description=__doc__)
    command.add_argument("data", help="labelled flows, such as RT_IOT2022.zip")
    command.add_argument("--seeds", type=int, default=5, help="each has a split of its own")
    options = command.parse_args()
    figures = defaultdict(list)
    for seed in range(options.seeds):
        table = FlowTable.read(options.data, seed=seed)
        for name, scores in compare(table, Lesson(seed=seed)).items():
            figures[name].append([scores[key] for key in KEYS])
    print("| Detector | Binary macro-F1 | Family macro-F1 | Calibration error |\n|---|--:|--:|--:|")
    for name, runs in figures.items():
        cells = [
            f"{np.mean(x):.3f} ({min(x):.3f} to {max(x):.3f})" for x in zip(*runs, strict=True)
        ]
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
