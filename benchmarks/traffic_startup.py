"""What a first run costs: compiling, loading each scenario, and the memory of a large batch."""

import os
import resource
import tempfile
import time

import gymnasium
from scenarios import HOUR, parser, scenario_arguments

import infragym  # noqa: F401

WORLD = "infragym/Traffic-v0"
ROWS = 1024


def main() -> None:
    options = parser(__doc__).parse_args()
    with tempfile.TemporaryDirectory() as empty_cache:
        os.environ["INFRAGYM_CACHE_DIR"] = empty_cache
        began = time.perf_counter()
        gymnasium.make(WORLD).reset()
        print(f"Import and first compile: {time.perf_counter() - began:.1f} s")
    for name in options.names:
        began = time.perf_counter()
        env = gymnasium.make_vec(WORLD, ROWS, **scenario_arguments(options.data / name))
        print(f"Loading {name}: {time.perf_counter() - began:.2f} s")
    env.reset(seed=0)
    for _ in range(HOUR // 5):
        env.step(env.action_space.sample())
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6  # Linux counts KiB
    print(f"The whole process at its peak, after an hour of {ROWS} rows of {name}: {peak:.0f} MB")


if __name__ == "__main__":
    main()
