"""sumo-rl's PettingZoo environments, with one agent a signal."""

from typing import Any

from gymnasium.spaces import Space
from pettingzoo import AECEnv, ParallelEnv

from infragym.core.errors import InputError
from infragym.envs.traffic.api.environment import LEFT_TO_THE_SCENARIO, SumoEnvironment
from infragym.envs.traffic.layout import SIGNAL_KEYS, SYSTEM_KEYS

ByAgent = dict[str, Any]


class _Signals:
    """What the two forms share. `env` is the `SumoEnvironment` behind them."""

    metadata: dict[str, Any] = SumoEnvironment.metadata | {
        "name": "infragym_traffic_v0",
        "is_parallelizable": True,
    }

    def __init__(self, **arguments: Any) -> None:
        if arguments.get("single_agent"):
            raise InputError("single_agent=True is for Gymnasium; choose signals with ts_ids")
        self.env = SumoEnvironment(**LEFT_TO_THE_SCENARIO | arguments)
        self.metadata, self.render_mode = self.metadata | self.env.metadata, self.env.render_mode
        self.possible_agents = list(self.env.ts_ids)
        self.agents = self.possible_agents.copy()
        self.observation_spaces = {name: self.env.observation_spaces(name) for name in self.agents}
        self.action_spaces = {name: self.env.action_spaces(name) for name in self.agents}
        self._keys = {
            name: [
                *SYSTEM_KEYS * self.env.add_system_info,
                *[f"{name}_{key}" for key in SIGNAL_KEYS] * self.env.add_per_agent_info,
            ]
            for name in self.agents
        }

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def render(self) -> Any:
        return self.env.render()

    def close(self) -> None:
        self.env.close()

    def save_csv(self, out_csv_name: str | None, episode: int) -> None:
        self.env.save_csv(out_csv_name, episode)

    def _begin(self, seed: int | None) -> tuple[ByAgent, ByAgent]:
        observations = self.env.reset(seed=seed)
        self.agents = self.possible_agents.copy()
        info = self.env._compute_info() | {"action_ignored": dict.fromkeys(self.agents, False)}
        return observations, self._share(info)

    def _share(self, info: dict[str, Any]) -> ByAgent:
        infos = {name: {key: info[key] for key in keys} for name, keys in self._keys.items()}
        for name, is_ignored in info["action_ignored"].items():
            infos[name]["action_ignored"] = is_ignored
        return infos


class ParallelSignals(_Signals, ParallelEnv[str, Any, Any]):
    """All signals act at once."""

    def reset(self, seed: int | None = None, options: Any = None) -> tuple[ByAgent, ByAgent]:
        """Begin an episode. `options` has no effect."""
        return self._begin(seed)

    def step(self, actions: ByAgent) -> tuple[ByAgent, ByAgent, ByAgent, ByAgent, ByAgent]:
        observations, rewards, ends, info = self.env.step(actions)
        truncations = dict.fromkeys(self.possible_agents, ends.pop("__all__"))
        if truncations[self.possible_agents[0]]:
            self.agents = []
        return observations, rewards, ends, truncations, self._share(info)


class TurnTakingSignals(_Signals, AECEnv[str, Any, Any]):
    """The signals choose in turn, and the simulation steps once the last has chosen."""

    def reset(self, seed: int | None = None, options: Any = None) -> None:
        """Begin an episode. `options` has no effect."""
        self._observations, self.infos = self._begin(seed)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.agent_selection = self.agents[0]
        self._actions: ByAgent = {}

    def observe(self, agent: str) -> Any:
        return self._observations[agent]

    def step(self, action: Any) -> None:
        agent = self.agent_selection
        if self.truncations[agent]:
            self._was_dead_step(action)
            return
        self._actions[agent] = self.env.traffic_signals[agent].check_action(action)
        self._cumulative_rewards[agent] = 0.0
        if len(self._actions) == len(self.agents):
            self._observations, self.rewards, ends, info = self.env.step(self._actions)
            self._cumulative_rewards = self.rewards.copy()
            self.truncations = dict.fromkeys(self.agents, ends["__all__"])
            self.infos = self._share(info)
            self._actions = {}
        elif len(self._actions) == 1:
            self.rewards = dict.fromkeys(self.agents, 0.0)
        self.agent_selection = self.agents[len(self._actions)]


def parallel_env(**arguments: Any) -> ParallelSignals:
    """The arguments are those of `SumoEnvironment`."""
    return ParallelSignals(**arguments)


def env(**arguments: Any) -> TurnTakingSignals:
    """The arguments are those of `SumoEnvironment`."""
    return TurnTakingSignals(**arguments)
