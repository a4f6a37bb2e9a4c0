"""How soon `infragym train traffic` matches what sumo-rl and SB3's PPO reach in ten minutes.

Both are scored in SUMO at a yellow of 2 s: the median delay of five seeds. The peer has its
defaults, with libsumo and without info, and keeps its best score of those taken each minute. Our
time runs from the command's start until the policy is saved, with warm caches. It needs the extra
`sb3`.
"""

import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from typing import Any

from scenarios import parser, scenario_arguments
from traffic_speed import WITHOUT_INFO, import_peer

from infragym.envs.traffic import jobs
from infragym.envs.traffic.jobs.site import Site
from infragym.learn.problem import Contender
from infragym.learn.runs import DESCRIPTION_FILE

EPISODES, FIRST_SEED = 5, 1
BUDGETS = (0.5, 1, 2, 4, 8, 16, 32)
_OPTIONS = {
    "--net": "net_file",
    "--routes": "route_file",
    "--begin": "begin_time",
    "--duration": "num_seconds",
    "--yellow-time": "yellow_time",
}


def peer_delay(arguments: dict[str, Any], seconds: float) -> float:
    from stable_baselines3 import PPO

    env = import_peer().SumoEnvironment(
        **arguments, **WITHOUT_INFO, single_agent=True, sumo_warnings=False
    )
    model = PPO("MlpPolicy", env, seed=0)

    def control(observation: Any, info: dict[str, Any]) -> Any:
        return model.predict(observation, deterministic=True)[0]

    # With several rows, each is a process, so the peer keeps this one's libsumo.
    problem = replace(Site.survey(arguments, "sumo").problem(), scoring_rows=EPISODES)
    spent, delays = 0.0, []
    while spent < seconds:
        started = time.perf_counter()
        while time.perf_counter() - started < seconds / 10:
            model.learn(model.n_steps, reset_num_timesteps=False)
        spent += time.perf_counter() - started
        delays.append(problem.score(Contender(lambda *_: control), EPISODES, FIRST_SEED)["delay"])
    env.close()
    return min(delays)


def train(arguments: dict[str, Any], budget: float, out: Path) -> float:
    """The seconds until the policy is saved. The comparison that follows is cut short."""
    command = [sys.executable, "-m", "infragym", "train", "traffic", f"--budget={budget}"]
    command += [f"--out={out}", *(f"{flag}={arguments[key]}" for flag, key in _OPTIONS.items())]
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while not (out / DESCRIPTION_FILE).exists():
            if process.poll():
                raise SystemExit(process.returncode)
            time.sleep(0.02)
        process.terminate()
        return time.perf_counter() - started


def time_to_match(arguments: dict[str, Any], target: float) -> str:
    with tempfile.TemporaryDirectory() as folder:
        train(arguments, BUDGETS[0], Path(folder, "compiling"))
        for budget in BUDGETS:
            out = Path(folder, str(budget))
            seconds = train(arguments, budget, out)
            delay = jobs.evaluate(arguments, str(out), EPISODES, FIRST_SEED, "sumo").facts["delay"]
            if delay <= target:
                return f"{delay:.1f} | {budget} | {seconds:.1f}"
    return f"{delay:.1f} | {budget} | never"


def main() -> None:
    command = parser(__doc__)
    command.set_defaults(names=("2way", "cologne1"))
    command.add_argument("--peer-seconds", type=float, default=600)
    command.add_argument("--target", type=float, help="a delay to match, in place of the peer's")
    options = command.parse_args()
    print(
        "| Scenario | Peer's delay | Ours | Budget, s | From the start, s |\n|---|--:|--:|--:|--:|"
    )
    for name in options.names:
        arguments = scenario_arguments(options.data / name) | {"yellow_time": 2}
        target = options.target or peer_delay(arguments, options.peer_seconds)
        print(f"| {name} | {target:.1f} | {time_to_match(arguments, target)} |", flush=True)


if __name__ == "__main__":
    main()
