"""One script on sumo-rl with libsumo and on both back ends, on one core, under random actions.

libsumo holds one simulation a process, so the three play whole episodes in turn. The time is that
of the steps, and each keeps its best round.
"""

from functools import partial
from typing import Any

import numpy as np
from gymnasium.spaces import Box
from scenarios import HOUR, parser, scenario_arguments
from traffic_speed import WITHOUT_INFO, import_peer

from infragym.bench.timing import one_core, seconds_to_step
from infragym.envs import traffic


def delay_reward(ts: Any) -> float:
    """Slowness and waiting, asked for vehicle by vehicle as published scripts do."""
    vehicle = ts.sumo.vehicle
    names = ts._get_veh_list()
    slowness = sum(1 - vehicle.getSpeed(name) / vehicle.getAllowedSpeed(name) for name in names)
    return -slowness - 0.01 * sum(vehicle.getAccumulatedWaitingTime(name) for name in names)


def lane_observation(library: Any) -> type:
    class LaneObservation(library.ObservationFunction):
        def __call__(self) -> Any:
            ts, lane = self.ts, self.ts.sumo.lane
            values = [ts.green_phase == phase for phase in range(ts.num_green_phases)]
            for name in ts.lanes:
                values.append(lane.getLastStepVehicleNumber(name))
                values.append(lane.getLastStepHaltingNumber(name))
                values.append(lane.getLastStepMeanSpeed(name))
                values.append(lane.getWaitingTime(name))
            return np.array(values, np.float32)

        def observation_space(self) -> Box:
            return Box(0, np.inf, (self.ts.num_green_phases + 4 * len(self.ts.lanes),))

    return LaneObservation


SCRIPTS = {
    "default": lambda library: {},
    "custom": lambda library: {
        "reward_fn": delay_reward,
        "observation_class": lane_observation(library),
    },
    "no info": lambda library: WITHOUT_INFO,
}


def seconds_of_episode(env: Any) -> float:
    env.reset(seed=0)
    random = np.random.default_rng(0)
    phases = {signal: env.action_spaces(signal).n for signal in env.ts_ids}
    first, *actions = (
        {signal: random.integers(n) for signal, n in phases.items()} for _ in range(HOUR // 5)
    )
    env.step(first)  # it may load a kernel
    seconds = seconds_to_step(env.step, actions)
    env.close()
    return seconds


def compare(arguments: dict[str, Any], script: str, rounds: int) -> list[float]:
    """The seconds of an episode on sumo-rl, the fast back end and the SUMO back end."""
    peer, ours = import_peer(), SCRIPTS[script](traffic)
    makers = (
        partial(peer.SumoEnvironment, **SCRIPTS[script](peer)),
        partial(traffic.SumoEnvironment, **ours),
        partial(traffic.SumoEnvironment, **ours, backend="sumo"),
    )
    envs = [make(**arguments, sumo_warnings=False) for make in makers]
    times = [[seconds_of_episode(env) for env in envs] for _ in range(rounds)]
    return np.min(times, axis=0).tolist()


def main() -> None:
    command = parser(__doc__)
    command.add_argument("--rounds", type=int, default=3)
    options = command.parse_args()
    print("| Scenario | Script | sumo-rl, s | fast, times as fast | sumo, times as fast |")
    print("|---|---|--:|--:|--:|")
    with one_core():
        for name in options.names:
            arguments = scenario_arguments(options.data / name)
            for script in SCRIPTS:
                peer, fast, sumo = compare(arguments, script, options.rounds)
                figures = f"{peer:.2f} | {peer / fast:.1f} | {peer / sumo:.2f}"
                print(f"| {name} | {script} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
