"""The time from starting Python to an import, to the help, and to each world's first step."""

import argparse
import resource
import subprocess
import sys
import time
from statistics import median

import gymnasium

import infragym  # noqa: F401

# Timed inside the process, as the difference between two processes would be lost in their noise.
ADDED_BY_IMPORT = """
import time, gymnasium
began = time.perf_counter(), time.process_time()
import infragym
print(time.perf_counter() - began[0], time.process_time() - began[1])
"""
FIRST_STEP = """
import sys, gymnasium, infragym
env = gymnasium.make(sys.argv[1])
env.reset(seed=0)
env.step(env.action_space.sample())
"""


def clocks() -> tuple[float, float]:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.perf_counter(), children.ru_utime + children.ru_stime


def whole_process(*arguments: str) -> list[float]:
    """Its seconds on the wall clock and of CPU time."""
    before = clocks()
    subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL)
    return [now - then for now, then in zip(clocks(), before, strict=True)]


def as_printed(*arguments: str) -> list[float]:
    return list(map(float, subprocess.check_output([sys.executable, *arguments]).split()))


def main() -> None:
    command = argparse.ArgumentParser(description=__doc__)
    command.add_argument("--runs", type=int, default=5, help="for each median")
    runs = command.parse_args().runs
    worlds = [name for name, spec in gymnasium.registry.items() if spec.namespace == "infragym"]
    cases = [
        ("`import gymnasium`", whole_process, ["-c", "import gymnasium"]),
        ("What `import infragym` adds", as_printed, ["-c", ADDED_BY_IMPORT]),
        ("`infragym --help`", whole_process, ["-m", "infragym", "--help"]),
        *((f"First step of `{name}`", whole_process, ["-c", FIRST_STEP, name]) for name in worlds),
    ]
    print("| Of | Seconds | CPU seconds |\n|---|--:|--:|")
    for name, measure, arguments in cases:
        measure(*arguments)  # warms the caches
        wall, cpu = map(median, zip(*(measure(*arguments) for _ in range(runs)), strict=True))
        print(f"| {name} | {wall:.3f} | {cpu:.3f} |", flush=True)


if __name__ == "__main__":
    main()
