"""Weeks to find a change, at equal false alarms: learned agents beside tuned classical detectors.

    python benchmarks/anomaly_delays.py [--steps N] [--episodes N]

Tuning and training use other seeds than the thresholds, and those others than the delays.
"""

import argparse

import gymnasium as gym
import numpy as np

import infragym
from infragym.envs.anomaly.detectors import CLASSICAL
from infragym.envs.anomaly.jobs.agent import PRETRAINED, scorer_of
from infragym.envs.anomaly.trials import Trials
from infragym.learn.settings import Budget
from infragym.learn.stopping import StoppingSettings, train_stopping

FALSE_ALARMS = 0.1
TUNING_EPISODES = 3000
CREEP = 0.00074  # a day, which is 1 sd a year
MIX = {"anomaly_probability": 1, "onset_spread": 0.3}
TASKS = {
    **{
        f"trend, {size} sd a year": MIX
        | {"anomaly_kinds": (0, 1, 0), "anomaly_size": size, "size_spread": 1}
        for size in (0.5, 2, 8)
    },
    "mix": MIX,
}


def maker(task, state_type="Innovations", creep=0.0):
    """The structures' normal trends lie within `creep`, of which the innovations show nothing."""
    tasks = [task | {"normal_trend": trend} for trend in np.linspace(-creep, creep, 20)]
    return lambda rows, more: gym.make_vec(
        "infragym/Anomaly-v0", rows, tasks=tasks, stateType=state_type, **more
    )


def tunings_of(kind):
    """The best for each task."""
    thresholds = Trials(maker(MIX), 2 * TUNING_EPISODES, 10**9).thresholds(
        kind, kind.tunings, FALSE_ALARMS
    )
    return [
        kind.tunings[
            Trials(maker(task), TUNING_EPISODES, 2 * 10**9).best_tuning(
                kind, kind.tunings, thresholds
            )
        ]
        for task in TASKS.values()
    ]


def delays_of(kind, tunings, episodes, *world):
    """The mean delay, shaped (tunings, tasks)."""
    clean = Trials(maker(MIX, *world), 2 * episodes, 10**6)
    thresholds = clean.thresholds(kind, tunings, FALSE_ALARMS)
    delays = [
        Trials(maker(task, *world), episodes, 0).delays(kind, tunings, thresholds)
        for task in TASKS.values()
    ]
    return np.nanmean(delays, -1).T


def learned(task, steps, *world):
    env = maker(task | {"anomaly_probability": 0.5}, *world)(512, {})
    training = train_stopping(
        env, "in_anomaly", Budget(steps=steps), StoppingSettings(FALSE_ALARMS)
    )
    return scorer_of(training.policy)


def show(name, delays):
    print(f"| {name} | {' | '.join(f'{delay:.1f}' for delay in delays)} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=60_000_000, help="to train each agent")
    parser.add_argument("--episodes", type=int, default=10_000)
    options = parser.parse_args()
    print(f"| Detector | {' | '.join(TASKS)} |\n|---|{'---|' * len(TASKS)}")
    for name, kind in CLASSICAL.items():
        delays = delays_of(kind, tunings_of(kind), options.episodes)
        show(f"{name}, tuned for each column", delays.diagonal())
        show(f"{name}, tuned for the mix", delays[-1])
    agents = [learned(task, options.steps) for task in TASKS.values()]
    delays = np.concatenate([delays_of(agent, [None], options.episodes) for agent in agents])
    show("learned for each column", delays.diagonal())
    show("learned for the mix", delays[-1])
    shipped = scorer_of(infragym.load_policy(PRETRAINED))
    show("pretrained", delays_of(shipped, [None], options.episodes)[0])
    show_two_numbers(options.steps // 3, options.episodes)


def show_two_numbers(steps, episodes):
    for name, creep in ("known to be 0", 0.0), ("unknown", CREEP):
        agent = learned(MIX, steps, "Continuous", creep)
        delays = delays_of(agent, [None], episodes, "Continuous", creep)[0]
        show(f"learned on level and trend, the normal trend {name}", delays)


if __name__ == "__main__":
    main()
