"""Steps a second on one core beside sumo-rl on libsumo, both under random actions.

The two take turns through the same hour, so they see the same traffic and the same machine.
"""

import os
from typing import Any

import gymnasium
import numpy as np
import sumo
from scenarios import HOUR, parser, scenario_arguments

from infragym.bench.timing import one_core, seconds_to_step

STEPS = HOUR // 5
TURNS = 6
WITHOUT_INFO = {"add_system_info": False, "add_per_agent_info": False}


def import_peer() -> Any:
    os.environ.update(SUMO_HOME=sumo.SUMO_HOME, LIBSUMO_AS_TRACI="quiet")
    import sumo_rl  # it reads those variables on import

    return sumo_rl


def make_peer(arguments: dict[str, Any]) -> Any:
    return import_peer().SumoEnvironment(**WITHOUT_INFO | arguments, sumo_warnings=False)


def compare(arguments: dict[str, Any], rows: int, episodes: int) -> tuple[float, float]:
    """The steps a second of infragym, counting each row's, and of sumo-rl."""
    ours = gymnasium.make_vec(
        "infragym/Traffic-v0", num_envs=rows, threads=1, **arguments | WITHOUT_INFO
    )
    peer = make_peer(arguments)
    our_seconds = peer_seconds = 0.0
    for seed in range(episodes):
        ours.reset(seed=seed * rows)
        peer.reset(seed=seed)
        random = np.random.default_rng(seed)
        phases = {signal: peer.action_spaces(signal).n for signal in peer.ts_ids}
        ours.action_space.seed(seed)
        for _ in range(TURNS):
            turn = range(STEPS // TURNS)
            our_seconds += seconds_to_step(ours.step, [ours.action_space.sample() for _ in turn])
            actions = [{signal: random.integers(n) for signal, n in phases.items()} for _ in turn]
            peer_seconds += seconds_to_step(peer.step, actions)
    peer.close()
    return episodes * STEPS * rows / our_seconds, episodes * STEPS / peer_seconds


@one_core()
def main() -> None:
    command = parser(__doc__)
    command.add_argument("--rows", type=int, default=16)
    command.add_argument("--episodes", type=int, default=3)
    options = command.parse_args()
    print("| Scenario | infragym, steps/s | sumo-rl, steps/s | Ratio |\n|---|--:|--:|--:|")
    ratios = []
    for name in options.names:
        ours, peer = compare(
            scenario_arguments(options.data / name), options.rows, options.episodes
        )
        ratios.append(ours / peer)
        print(f"| {name} | {ours:,.0f} | {peer:,.0f} | {ours / peer:.0f} |", flush=True)
    print(f"| Geometric mean | | | {np.exp(np.mean(np.log(ratios))):.0f} |")


if __name__ == "__main__":
    main()
