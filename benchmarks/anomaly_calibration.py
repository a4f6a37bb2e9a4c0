"""False alarms of `monitor` on clean series, over the number that it was asked for.

    python benchmarks/anomaly_calibration.py [--files N] [--columns N] [--seed N]

The series are drawn here, without the product's simulator. Each has its own step, length, cycle,
autoregression and noise. In a third, the noise, the shocks or both follow Student's t.
"""

import argparse
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.signal import lfilter

from infragym.envs.anomaly.jobs.agent import load_units
from infragym.envs.anomaly.monitor.record import Record, Selection
from infragym.envs.anomaly.monitor.survey import FALSE_ALARMS, learn_monitor, run_monitor

SHAPES = [("7D", 470), ("7D", 680), ("1D", 1460), ("MS", 180), ("12h", 3000), ("1h", 3000)]
RUN_IN = 200  # steps, for the autoregression to forget its start


def clean_series(rng, days, is_heavy):
    freedom, heavy_parts = rng.uniform(3, 5), rng.integers(1, 4) * is_heavy
    shocks, noise = (
        rng.standard_t(freedom, len(days) + RUN_IN) * np.sqrt(1 - 2 / freedom)
        if heavy_parts & part
        else rng.standard_normal(len(days) + RUN_IN)
        for part in (1, 2)
    )
    coefficient, noise_sd = rng.uniform(0, 0.95), np.exp(rng.uniform(np.log(0.05), np.log(1.5)))
    values = lfilter([np.sqrt(1 - coefficient**2)], [1, -coefficient], shocks) + noise_sd * noise
    cycle = rng.uniform(0, 5) * np.sin(2 * np.pi * (days / 365.25 + rng.random()))
    trend = rng.normal() * (rng.random() < 1 / 3) * days / 365.25
    return rng.normal(0, 20) + values[RUN_IN:] + cycle + trend


def write_clean_file(path, rng, step, rows, heavy):
    """With a column for each flag in `heavy`."""
    times = pd.date_range("2005-01-01", periods=rows, freq=step, name="time")
    days = np.asarray((times - times[0]) / pd.Timedelta("1D"))
    columns = {f"s{place}": clean_series(rng, days, flag) for place, flag in enumerate(heavy)}
    pd.DataFrame(columns, times).to_csv(path, float_format="%.5f")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--files", type=int, default=600)
    parser.add_argument("--columns", type=int, default=1)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng, units, counts = np.random.default_rng(options.seed), load_units(), {False: [], True: []}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "clean.csv")
        for file in range(options.files):
            heavy = [(file + column) % 3 == 0 for column in range(options.columns)]
            write_clean_file(path, rng, *SHAPES[rng.integers(len(SHAPES))], heavy)
            record = Record.read(path, Selection())
            outcomes = run_monitor(learn_monitor(record, units), record)
            for column, flag in enumerate(heavy):
                assert outcomes[f"s{column}"].guard
                counts[flag].append(len(outcomes[f"s{column}"].alarms))
    groups = {"normal": counts[False], "heavy": counts[True], "all": counts[False] + counts[True]}
    print("| Noise | Series | False alarms | Over those asked for |\n|---|---|---|---|")
    for name, alarms in groups.items():
        ratios = np.array(alarms) / (FALSE_ALARMS / options.columns)
        error = ratios.std() / np.sqrt(len(ratios))
        print(f"| {name} | {len(alarms)} | {sum(alarms)} | {ratios.mean():.2f} ± {error:.2f} |")


if __name__ == "__main__":
    main()
