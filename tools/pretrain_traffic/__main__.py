"""Trains the policies that ship, on generated towns alone, and by default into the package."""

import argparse
import sys
import tempfile
from pathlib import Path

from infragym.envs.traffic.jobs.sensors import PRETRAINED, SENSORS
from infragym.learn.policy import Policy
from pretrain_traffic.country import write_country
from pretrain_traffic.stages import by_evolution, by_ppo, for_shipping
from pretrain_traffic.trial import delay_ratios, describe

_HELD_OUT = 0.6  # towns, for each that PPO learns in
_PPO_STEPS = {"connected": 70_000, "roadside": 25_000}  # each is one of some 300 signals
_GENERATIONS = 500


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=PRETRAINED)
    parser.add_argument("--effort", type=float, default=1.0, help="scales all the training")
    parser.add_argument("--towns", type=int, default=100, help="that PPO learns in")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        country = write_country(scratch, options.towns, seed=1)
        held_out = write_country(scratch, round(_HELD_OUT * options.towns), seed=2)
        learned: Policy | None = None
        for sensors, steps in _PPO_STEPS.items():
            seen = {"observation": SENSORS[sensors].observation}
            learned = by_ppo(country | seen, round(options.effort * steps), start=learned)
            evolved = by_evolution(learned, scratch, seen, round(options.effort * _GENERATIONS))
            policy = for_shipping(evolved, seen)
            policy.save(options.folder / sensors)
            print(f"{sensors}: {describe(*delay_ratios(policy, held_out))}", file=sys.stderr)


if __name__ == "__main__":
    main()
