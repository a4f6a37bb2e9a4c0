from types import SimpleNamespace

import gymnasium as gym
import numpy as np
import pandas as pd
import pytest

from infragym.envs.iot import Telemetry


@pytest.fixture(scope="session")
def marked():
    """Telemetry of one flow for each of these stages, whose features are all the stage's number."""

    def marked(stages=range(5), **options):
        return Telemetry(np.repeat(stages, 22).reshape(-1, 22), stages, **options)

    return marked


@pytest.fixture(scope="session")
def record():
    """Plays `choose(stages)` for one episode, and stacks what was seen and what then happened."""

    def record(choose, rows=64, steps=200, **arguments):
        arguments = {"predictor": False, "terminate": False, "max_steps": steps} | arguments
        env = gym.make_vec("infragym/IoT-v0", rows, **arguments)
        observation, _ = env.reset(seed=0)
        stages, history = env.world.networks["stage"], []
        for _ in range(steps):
            seen = {
                "stage": stages.copy(),
                "shown": observation["current_state"][:, 0],
                "prediction": observation["attack_prediction"],
                "action": np.broadcast_to(choose(stages), rows).copy(),
            }
            observation, reward, terminated, _, info = env.step(seen["action"])
            after = {"next_stage": stages.copy(), "reward": reward, "terminated": terminated}
            history.append(seen | after | info)
        return SimpleNamespace(**{key: np.stack([h[key] for h in history]) for key in history[0]})

    return record


@pytest.fixture(scope="session")
def make_flows():
    """A log of three classes that overlap in each column, in runs of twenty flows."""

    def make_flows(seed, rows=1200):
        rng = np.random.default_rng(seed)
        kind = np.resize(np.repeat([0, 1, 0, 2], 20), rows)
        return pd.DataFrame(
            {
                "ts": 1.6e9 + np.arange(rows),
                "device": rng.choice(list("abcdefgh"), rows),
                "duration": rng.lognormal(-3.0 * (kind == 1), 1.0).round(8),
                "orig_bytes": rng.lognormal(6 + 3.0 * (kind == 2), 1.0).round(),
                "orig_pkts": rng.poisson(3 + 4 * kind),
                "label": np.array(["Benign", "PortScan", "DDoS"])[kind],
            }
        )

    return make_flows
