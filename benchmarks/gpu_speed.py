"""Every JAX learner on the CPU and on a GPU, and whether a seed fixes its weights. Needs `cuda`.

Each device gets two fresh processes with empty compilation caches, one after the other.
"""

import argparse
import hashlib
import multiprocessing
import os
import tempfile
import time
from collections.abc import Callable, Mapping
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

import gymnasium

from infragym.envs.iot.predictor.fitting import UPDATES, Lesson
from infragym.envs.iot.sources import synthetic_telemetry
from infragym.envs.traffic.jobs.site import Site
from infragym.envs.traffic.jobs.training import learning_problem
from infragym.learn.settings import A2CSettings, Budget, DQNSettings, PPOSettings, Settings
from infragym.learn.training import train_policy

Learned = tuple[float, Mapping[str, Any]]  # steps a second, and the weights


class Run(NamedTuple):
    rate: float
    digest: str


def generic(world: str, rows: int, settings: Settings, steps: int) -> Learned:
    env = gymnasium.make_vec(f"infragym/{world}-v0", rows)
    training = train_policy(env, Budget(steps=steps), settings)
    return training.steps / training.seconds, training.policy.weights


def traffic(scenario: str, steps: int, **changes: Any) -> Learned:
    """The gradient stage of `infragym train traffic`."""
    problem = learning_problem(Site.survey({"scenario": scenario}, "fast"))
    env = problem.make_env(problem.rows, problem.training_arguments())
    training = train_policy(env, Budget(steps=steps), replace(problem.settings, **changes))
    return training.steps / training.seconds, training.policy.weights


def stopping(steps: int) -> Learned:
    from infragym.learn.stopping import StoppingSettings, train_stopping  # loads JAX

    env = gymnasium.make_vec("infragym/Anomaly-v0", 512, stateType="Innovations")
    training = train_stopping(env, "in_anomaly", Budget(steps=steps), StoppingSettings(0.1))
    return training.steps / training.seconds, training.policy.weights


def predictor() -> Learned:
    flows = synthetic_telemetry("predictor"), synthetic_telemetry("calibration")
    Lesson(updates=8).fit(*flows)  # compiles
    began = time.perf_counter()
    weights = Lesson().fit(*flows)
    return UPDATES / (time.perf_counter() - began), weights


LARGE = PPOSettings(decisions=65536, minibatch=8192)
LEARNERS: dict[str, Callable[[], Learned]] = {
    "PPO, IoT": partial(generic, "IoT", 64, PPOSettings(), 200_000),
    "DQN, IoT": partial(generic, "IoT", 64, DQNSettings(), 200_000),
    "A2C, IoT": partial(generic, "IoT", 64, A2CSettings(), 200_000),
    "PPO, pointing": partial(generic, "Pointing", 64, PPOSettings(), 300_000),
    "PPO, pointing, large": partial(generic, "Pointing", 2048, LARGE, 1_500_000),
    "PPO, traffic junction": partial(traffic, "junction", 200_000),
    "PPO, traffic grid": partial(traffic, "grid", 25_000),
    "Stopping, anomaly": partial(stopping, 5_000_000),
    "IoT predictor (updates)": predictor,
}


def learn_all(platform: str, cache: str) -> tuple[str, dict[str, Run]]:
    os.environ.update(JAX_PLATFORMS=platform, JAX_COMPILATION_CACHE_DIR=cache)
    from infragym.core.device import learning_device  # JAX reads those as it is imported

    device, runs = learning_device(), {}
    for name, learn in LEARNERS.items():
        rate, weights = learn()
        digest = hashlib.sha256(b"".join(weights[key].tobytes() for key in sorted(weights)))
        runs[name] = Run(rate, digest.hexdigest())
    return device, runs


def in_new_process(platform: str) -> tuple[str, dict[str, Run]]:
    context = multiprocessing.get_context("spawn")
    with tempfile.TemporaryDirectory() as cache, ProcessPoolExecutor(1, context) as process:
        return process.submit(learn_all, platform, cache).result()


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    devices, results = zip(*map(in_new_process, ("cuda", "cpu") * 2), strict=True)
    print(f"| Learner | CPU, steps/s | {devices[0]}, steps/s | Ratio | Same weights twice |")
    print("|---|--:|--:|--:|---|")
    for name in LEARNERS:
        runs = [result[name] for result in results]
        gpu, cpu = (max(run.rate for run in runs[first::2]) for first in (0, 1))
        same = [devices[first] for first in (0, 1) if runs[first].digest == runs[first + 2].digest]
        on = "on both" if len(same) == 2 else "".join(f"only on {one}" for one in same) or "no"
        print(f"| {name} | {cpu:,.0f} | {gpu:,.0f} | {gpu / cpu:.2f} | {on} |")


if __name__ == "__main__":
    main()
