"""IoT steps a second on one core with the predictor, beside CartPole, and the time to train."""

import argparse
import subprocess
import sys
import tempfile
import time

import gymnasium

from infragym.bench.timing import calls_per_second, one_core, random_stepper, single_stepper

WORLD = "infragym/IoT-v0"
YARDSTICK_RATE = 100_000  # of a single CartPole-v1, on the machine that the targets are for


@one_core()
def show_speeds(seconds: float) -> None:
    steppers = {
        "one environment": (1, single_stepper(WORLD)),
        "one environment, flat": (1, single_stepper(WORLD, observation="flat")),
    }
    for rows in 64, 256, 4096:
        steppers[f"{rows:,} rows"] = rows, random_stepper(gymnasium.make_vec(WORLD, rows))
    cartpole = single_stepper("CartPole-v1")
    print("| IoT | Steps/s | CartPole-v1, steps/s | Scaled to 100,000 |\n|---|--:|--:|--:|")
    for name, (rows, step) in steppers.items():
        # As many CartPole steps a turn as IoT rows, so that both sides meet the same load.
        def yardstick(rows: int = rows) -> None:
            for _ in range(rows):
                cartpole()

        works = [step, cartpole if rows == 1 else yardstick]
        ours, theirs = (rows * rate for rate in calls_per_second(works, seconds))
        print(f"| {name} | {ours:,.0f} | {theirs:,.0f} | {ours / theirs * YARDSTICK_RATE:,.0f} |")


def show_training_time(data: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "infragym", "train", "iot", "--data", data]
        began = time.perf_counter()
        done = subprocess.run(
            [*command, "--out", folder], check=True, capture_output=True, text=True
        )
    print(f"\n`train iot --data` took {time.perf_counter() - began:.0f} s on all cores.")
    print(*done.stdout.splitlines()[-4:], sep="\n")


def main() -> None:
    command = argparse.ArgumentParser(description=__doc__)
    command.add_argument("data", nargs="?", help="RT_IOT2022.zip, to time the training too")
    command.add_argument("--seconds", type=float, default=3.0, help="for each figure")
    options = command.parse_args()
    show_speeds(options.seconds)
    if options.data:
        show_training_time(options.data)


if __name__ == "__main__":
    main()
