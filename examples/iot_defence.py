"""Train a defender from a configuration file, and watch it meet the first attacks of an episode."""

import sys
from pathlib import Path

from infragym.envs.iot import EnvironmentConfig, IoTEnv
from infragym.envs.iot.rules.state import ACTIONS
from infragym.learn import AlgorithmFactory

CONFIG = Path(__file__).with_name("iot_config.yml")


def main(algorithm: str = "ppo", steps: int = 1_000_000) -> None:
    defender = AlgorithmFactory(CONFIG).create_algorithm(algorithm).learn(steps)
    env = IoTEnv(EnvironmentConfig.from_yaml(CONFIG), pool="evaluation")
    observation, info = env.reset(seed=0)
    total, has_ended = 0.0, False
    print("On synthetic telemetry:")
    while not has_ended:
        action, _ = defender.predict(observation)
        if env.current_step < 300 and (action or env.current_attack_active):
            truth, risk = env.attack_type or "no attack", observation["attack_prediction"][0]
            print(f"step {env.current_step:3}: {truth:14} risk {risk:.2f} -> {ACTIONS[action]}")
        observation, reward, terminated, truncated, info = env.step(action)
        total, has_ended = total + reward, terminated or truncated
    print(f"return {total:.1f}, downtime {info['downtime']:g}, missed {info['missed_attacks']}")


if __name__ == "__main__":
    main(*sys.argv[1:2])
