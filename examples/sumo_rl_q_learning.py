"""One Q-learning agent for each signal of a corridor, written as for sumo-rl."""

from importlib.resources import files

import numpy as np
from gymnasium.spaces import Box

from infragym.envs import traffic  # in place of: import sumo_rl as traffic
from infragym.learn import EpsilonGreedy, QLAgent  # of sumo_rl.exploration and sumo_rl.agents

SITE = files("infragym.envs.traffic") / "scenarios" / "corridor"


class PhaseDemand(traffic.ObservationFunction):
    """The default observation has more states than a table can fill, so this one is coarser."""

    def __init__(self, ts):
        super().__init__(ts)
        self.link_lanes = ts.sumo.trafficlight.getControlledLanes(ts.id)

    def __call__(self):
        ts = self.ts
        halted = {lane: ts.sumo.lane.getLastStepHaltingNumber(lane) for lane in ts.lanes}
        queues = [
            max(
                halted[lane]
                for lane, light in zip(self.link_lanes, phase.state, strict=True)
                if light in "Gg"
            )
            for phase in ts.green_phases
        ]
        one_hot = np.arange(ts.num_green_phases) == ts.green_phase
        may_change = ts.time_since_last_phase_change >= ts.min_green + ts.yellow_time
        levels = np.digitize(queues, [1, 4, 10]) / 4
        return np.array([*one_hot, may_change, *levels], np.float32)

    def observation_space(self):
        return Box(0, 1, (2 * self.ts.num_green_phases + 1,))


def run_episode(env, agents, seed):
    """Learn for an episode, and return the mean number of vehicles that stood."""
    for signal, observation in env.reset(seed=seed).items():
        agent = agents[signal]
        agent.state = env.encode(observation, signal)
        agent.q_table.setdefault(agent.state, [0.0] * agent.action_space.n)
    done = {"__all__": False}
    while not done["__all__"]:
        actions = {signal: agent.act() for signal, agent in agents.items()}
        observations, rewards, done, _ = env.step(actions)
        for signal, agent in agents.items():
            agent.learn(env.encode(observations[signal], signal), rewards[signal])
    return sum(row["system_total_stopped"] for row in env.metrics) / len(env.metrics)


def main(episodes=30, seconds=3600):
    env = traffic.SumoEnvironment(
        net_file=str(SITE / "corridor.net.xml"),
        route_file=str(SITE / "corridor.rou.xml"),
        num_seconds=seconds,
        reward_fn="queue",
        observation_class=PhaseDemand,
    )
    agents = {
        signal: QLAgent(
            starting_state=env.encode(observation, signal),
            state_space=env.observation_spaces(signal),
            action_space=env.action_spaces(signal),
            alpha=0.1,
            gamma=0.8,
            exploration_strategy=EpsilonGreedy(initial_epsilon=1, min_epsilon=0.01, decay=0.9995),
        )
        for signal, observation in env.reset().items()
    }
    for episode in range(episodes):
        print(f"episode {episode + 1}: {run_episode(env, agents, episode):.1f} vehicles stopped")
    env.close()


if __name__ == "__main__":
    main()
