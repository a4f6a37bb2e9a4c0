"""`python -m infragym.envs.iot.rebuild FILE` rebuilds the built-in profile and predictor."""

import argparse
from pathlib import Path

import numpy as np

from infragym.core.errors import InputError
from infragym.envs.iot.flows import POOLS
from infragym.envs.iot.predictor.files import BUILT_IN
from infragym.envs.iot.predictor.fitting import Lesson
from infragym.envs.iot.predictor.scores import describe_scores
from infragym.envs.iot.profile import Profile
from infragym.envs.iot.table import FlowTable

_TRAINING_FLOWS = 50_000  # of each stage


def rebuild(data: Path, out: Path = BUILT_IN, lesson: Lesson | None = None) -> list[str]:
    """Returns the lines to show. The profile leaves the evaluation rows out, to be checked on."""
    table = FlowTable.read(data)
    pools = [pool for name, pool in table.flows.pools.items() if name != "evaluation"]
    features, stages, weights = (
        np.concatenate([getattr(pool, name) for pool in pools])
        for name in ("features", "stages", "weights")
    )
    profile = Profile.fit(features, stages, weights, np.random.default_rng(0))
    lesson = lesson or Lesson()
    training = profile.sample(POOLS.index("predictor"), _TRAINING_FLOWS)
    predictor = table.predictor_with(
        lesson.fit(training, profile.sample(POOLS.index("calibration")))
    )
    predictor.save(out)
    profile.save(out)
    tests = {
        "synthetic": profile.sample(POOLS.index("evaluation")),
        "held-out real": table.pool("evaluation"),
    }
    return [
        *table.flows.lines,
        f"Saved a profile of {len(profile.shares)} components and its predictor in {out}",
        *(
            f"On {name} flows: {describe_scores(lesson.score(predictor.weights, telemetry))}"
            for name, telemetry in tests.items()
        ),
    ]


if __name__ == "__main__":
    command = argparse.ArgumentParser(description=__doc__)
    command.add_argument(
        "data", type=Path, help="labelled flows: RT-IoT2022 for the built-in files"
    )
    command.add_argument("--out", type=Path, default=BUILT_IN, help="default: inside the package")
    options = command.parse_args()
    try:
        print(*rebuild(options.data, options.out), sep="\n")
    except InputError as error:
        command.exit(2, f"{error}\n")
