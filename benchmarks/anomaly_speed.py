"""The anomaly world beside CartPole, the filter and fit beside statsmodels, and `monitor`.

python benchmarks/anomaly_speed.py [--skip-monitor]
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
import warnings
from pathlib import Path

import gymnasium as gym
import numpy as np
from anomaly_calibration import write_clean_file
from statsmodels.tsa.statespace.structural import UnobservedComponents

import infragym  # noqa: F401 - registers the ids
from infragym.bench.timing import calls_per_second, one_core, random_stepper, single_stepper
from infragym.envs.anomaly.bdlm import Model, fit, log_likelihood, simulate

READINGS = 3652
EPISODE = 521  # steps, with the reset
FILES = [("12h", 3285, 1), ("12h", 3285, 40), ("5min", 100_000, 1), ("5min", 1_000_000, 1)]


def time_world():
    for state_type in "Continuous", "Discrete", "Innovations":
        works = [
            single_stepper("CartPole-v1"),
            single_stepper("infragym/Anomaly-v0", stateType=state_type),
        ]
        yardstick, single = calls_per_second(works, 2)
        step = random_stepper(gym.make_vec("infragym/Anomaly-v0", 1024, stateType=state_type))
        (episodes,) = calls_per_second([lambda step=step: [step() for _ in range(EPISODE)]], 2)
        print(
            f"{state_type}: {single:,.0f} steps/s alone and {1024 * EPISODE * episodes:,.0f} at "
            f"1,024 rows; CartPole {yardstick:,.0f}"
        )


def time_fits():
    model = Model("trend", (365.25,), noise_sd=0.1, ar_coefficient=0.8, ar_sd=0.3)
    seconds, failures = [], np.zeros(2, int)
    for seed in range(9):
        series = simulate(model, np.arange(READINGS), seed, start=[3, 1e-3, 0, 0, 1, 2])
        peer = UnobservedComponents(
            series.values,
            "dtrend",
            autoregressive=1,
            freq_seasonal=[{"period": 365.25, "harmonics": 1}],
            stochastic_freq_seasonal=[False],
        )
        began = time.perf_counter()
        ours = fit(model, series)
        middle = time.perf_counter()
        with warnings.catch_warnings(action="ignore"):
            theirs = peer.fit(disp=False, cov_type="none")
        seconds.append((middle - began, time.perf_counter() - middle))
        failures += not ours.converged, not theirs.mle_retvals["converged"]
    own, other = np.median(seconds[1:], 0)  # the first may compile
    print(f"Fit: {1e3 * own:.0f} ms against {1e3 * other:.0f} ms, {other / own:.0f} times as fast")
    print(f"Of 9 fits, {failures[0]} of ours and {failures[1]} of statsmodels' did not converge")
    works = [lambda: log_likelihood(model, series), lambda: peer.loglike(theirs.params)]
    own, other = (READINGS * rate for rate in calls_per_second(works, 1))
    print(f"Filter: {own:,.0f} steps/s against {other:,.0f}")


def time_monitor():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "readings.csv")
        for place, (step, rows, columns) in enumerate([FILES[0], *FILES]):
            write_clean_file(path, np.random.default_rng(0), step, rows, [False] * columns)
            began = time.perf_counter()
            command = [sys.executable, "-m", "infragym", "monitor", path, "--out", folder]
            child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            _, status, usage = os.wait4(child.pid, 0)
            assert status == 0
            if place:  # the first may compile
                seconds, megabytes = time.perf_counter() - began, usage.ru_maxrss / 1024
                print(f"monitor, {rows:,} x {columns}: {seconds:.1f} s, {megabytes:.0f} MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--skip-monitor", action="store_true")
    skips_monitor = parser.parse_args().skip_monitor
    with one_core():
        time_world()
        time_fits()
        if not skips_monitor:
            time_monitor()
