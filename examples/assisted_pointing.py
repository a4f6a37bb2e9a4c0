"""A simulated user finds a target by eye and moves a cursor, and an assistant learns its gain.

The assistant sees only how fast the hand moves. Lengths are degrees of visual angle.
"""

import numpy as np
from gymnasium.spaces import Box
from gymnasium.vector import SyncVectorEnv

from infragym.envs.pointing import ChenEyePointingTask, eye_search
from infragym.learn.settings import Budget, PPOSettings
from infragym.learn.training import train_policy
from infragym.observe import Agent, BaseUserObservationRule, Bundle, RuleObservationEngine, Train

SCREEN = 20.0  # from the centre to each edge
TARGETS = 8
WIDTH = 1.0
HALF_SPEED_AT = 4.0  # the distance to go at which the hand moves at half its top speed
HAND_NOISE = 0.05  # sd, as a share of the hand's speed
LOWEST_GAIN, HIGHEST_GAIN = 2.0, 32.0
TUNING_SEED, TEST_SEED = 0, 1_000_000

HAND = Box(-1.0, 1.0, (2,), np.float64)
LOG_GAIN = Box(np.log2(LOWEST_GAIN), np.log2(HIGHEST_GAIN), (1,), np.float32)


class CursorTask:
    """The cursor moves by the hand's movement times the gain. Each movement costs 1."""

    @property
    def state_spaces(self):
        return {
            "targets": Box(-SCREEN, SCREEN, (TARGETS, 2), np.float64),
            "cursor": Box(-SCREEN, SCREEN, (2,), np.float64),
            "hand": HAND,
            "speed": Box(0.0, 2.0, (), np.float64),
        }

    def begin(self, state, given, rng):
        drawn = {
            ("task_state", "targets"): rng.uniform(-SCREEN, SCREEN, (TARGETS, 2)),
            ("task_state", "cursor"): rng.uniform(-SCREEN, SCREEN, 2),
            ("user_state", "goal"): rng.integers(TARGETS),
        }
        for (group, field), value in drawn.items():
            if field not in given.get(group, {}):
                state[group][field][...] = value

    def act(self, side, action, state, rng):
        screen = state["task_state"]
        if side == "user":
            screen["hand"][...], screen["speed"][...] = action, np.hypot(*action)
            return -1.0, False
        moved = screen["cursor"] + np.exp2(action) * screen["hand"]
        screen["cursor"][...] = moved.clip(-SCREEN, SCREEN)
        miss = screen["targets"][state["user_state"]["goal"]] - screen["cursor"]
        return 0.0, np.hypot(*miss) <= WIDTH / 2


def move_hand(observation, state, rng):
    """Towards where the eye found the goal: faster from further off, and less exact when fast."""
    screen = observation["task_state"]
    to_go = screen["targets"][observation["user_state"]["goal"]] - screen["cursor"]
    hand = to_go / (np.hypot(*to_go) + HALF_SPEED_AT)
    return rng.normal(hand, HAND_NOISE * np.hypot(*hand)).clip(-1, 1)


def make_env():
    user = Agent(
        HAND,
        move_hand,
        RuleObservationEngine(BaseUserObservationRule) | eye_search(ChenEyePointingTask(WIDTH)),
        state_spaces={"goal": Box(0, TARGETS - 1, (), np.int64)},
    )
    bundle = Bundle(CursorTask(), user, Agent(LOG_GAIN), max_rounds=30)
    return Train(bundle).squeeze_output("speed")


def play(assistant, episodes, first_seed):
    """Each episode's cost, which is its movements plus its saccades, and its movements."""
    env, results = make_env(), np.zeros((episodes, 2))
    for episode in range(episodes):
        observation, _ = env.reset(seed=first_seed + episode)
        while not env.bundle.is_over:
            observation, reward, *_ = env.step(assistant(observation))
            results[episode] += (-reward, 1)
    return results


def constant(gain):
    return lambda observation: np.log2([gain])


def best_constant_gain(episodes):
    """Every gain a factor of 1.26 apart, and then finer steps around the best."""

    def best_of(gains):
        return min(gains, key=lambda gain: play(constant(gain), episodes, TUNING_SEED)[:, 0].mean())

    rough = best_of(np.geomspace(LOWEST_GAIN, HIGHEST_GAIN, 13))
    return best_of((rough * np.geomspace(0.8, 1.25, 7)).clip(LOWEST_GAIN, HIGHEST_GAIN))


def learn(steps):
    settings = PPOSettings(decisions=512, minibatch=64, discount=0.9, trace_decay=0.7)
    return train_policy(SyncVectorEnv([make_env] * 8), Budget(steps=steps), settings).policy


def compare(steps=20_000, tuning_episodes=100, episodes=1000):
    """Both assistants' results on the same seeds, which neither tuning nor training used."""
    gain = best_constant_gain(tuning_episodes)
    assistants = {f"best constant gain, {gain:.1f}": constant(gain), "learned": learn(steps)}
    return {name: play(assistant, episodes, TEST_SEED) for name, assistant in assistants.items()}


def main():
    print("| Assistant | Cost | Movements | Saccades |\n|---|---|---|---|")
    for name, results in compare().items():
        cost, movements = results.mean(axis=0)
        error = results[:, 0].std(ddof=1) / np.sqrt(len(results))
        print(f"| {name} | {cost:.2f} ± {error:.2f} | {movements:.2f} | {cost - movements:.2f} |")


if __name__ == "__main__":
    main()
