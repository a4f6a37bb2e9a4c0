"""Steps a second of one batch on one thread and on two, which take turns under random actions."""

import gymnasium
import numpy as np
from scenarios import HOUR, parser, scenario_arguments
from traffic_speed import WITHOUT_INFO

from infragym.bench.timing import seconds_to_step

STEPS_A_TURN = 20


def main() -> None:
    command = parser(__doc__)
    command.add_argument("--rows", type=int, default=256)
    options = command.parse_args()
    print("| Scenario | One thread, steps/s | Two threads, times that |\n|---|--:|--:|")
    gains, steps = [], HOUR // 5
    for name in options.names:
        arguments = scenario_arguments(options.data / name) | WITHOUT_INFO
        envs = [
            gymnasium.make_vec("infragym/Traffic-v0", options.rows, threads=threads, **arguments)
            for threads in (1, 2)
        ]
        for env in envs:
            env.reset(seed=0)
        seconds = np.zeros(2)
        for _ in range(steps // STEPS_A_TURN):
            actions = [envs[0].action_space.sample() for _ in range(STEPS_A_TURN)]
            seconds += [seconds_to_step(env.step, actions) for env in envs]
        gains.append(seconds[0] / seconds[1])
        print(
            f"| {name} | {options.rows * steps / seconds[0]:,.0f} | {gains[-1]:.2f} |", flush=True
        )
    print(f"| Geometric mean | | {np.exp(np.mean(np.log(gains))):.2f} |")


if __name__ == "__main__":
    main()
