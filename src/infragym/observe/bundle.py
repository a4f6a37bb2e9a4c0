"""A task, a user and an assistant that take turns."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any, Protocol

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box, Space
from numpy.random import Generator

from infragym.core.actions import ActionChecker
from infragym.core.arguments import whole_number
from infragym.core.errors import InputError
from infragym.observe.config import make_engine
from infragym.observe.plain import Viewer
from infragym.observe.sight import Sight
from infragym.observe.state import GameState, Key, StateSpaces, by_key, label, listing


class InteractionTask(Protocol):
    """The rules of a game. All that changes lives in the game state, so bundles can share one.

    It may also have `render(states)`, which draws the last of an episode's game states so far as
    an RGB array, and `render_fps`.
    """

    @property
    def state_spaces(self) -> Mapping[str, Box]:
        """The fields of `task_state`."""
        ...

    def begin(self, state: GameState, given: GameState, rng: Generator) -> None:
        """Draw a start into `state`, apart from the fields in `given`, which are already set."""
        ...

    def act(self, side: str, action: Any, state: GameState, rng: Generator) -> tuple[float, bool]:
        """Apply one side's action to `state`, and return the reward and whether it is over."""
        ...


@dataclass(frozen=True)
class Agent:
    """A state, an engine and a policy.

    `policy(observation, state, rng)` returns an action, and may update the agent's own `state`.
    Unless its engine has a rule, an agent sees everything but the other's state.
    """

    action_space: Space[Any]
    policy: Callable[[GameState, dict[str, Any], Generator], Any] | None = None
    engine: Any = None
    state_spaces: Mapping[str, Box] = field(default_factory=dict)


class Bundle:
    """The user observes and acts, then the assistant, if any. They share every reward."""

    def __init__(
        self,
        task: InteractionTask,
        user: Agent,
        assistant: Agent | None = None,
        max_rounds: int = 100,
    ) -> None:
        self.task = task
        self.agents = {"user": user} | ({"assistant": assistant} if assistant else {})
        _check_parts(task, self.agents)
        self.max_rounds = whole_number("max_rounds", max_rounds, low=1)
        self.spaces: StateSpaces = {
            "b_state": {
                "round": Box(0, self.max_rounds, (), np.int64),
                "next_agent": Box(0, 1, (), np.int64),
            },
            "task_state": dict(task.state_spaces),
            **{f"{side}_state": dict(agent.state_spaces) for side, agent in self.agents.items()},
        }
        self.game_state: GameState = {}
        self.turns = 0  # actions taken in this episode
        self.terminated = self.truncated = False
        self._viewers = {side: self._viewer_of(side) for side in self.agents}
        self._actions = {s: ActionChecker(a.action_space, ()) for s, a in self.agents.items()}
        self._zeros = {
            group: {name: np.zeros(space.shape, space.dtype) for name, space in fields.items()}
            for group, fields in self.spaces.items()
        }
        self._observations: dict[str, GameState] = {}
        self._unpaid = 0.0
        self._generators: list[Generator] = []  # of the task, and of the policies

    @property
    def side(self) -> str:
        """Whose turn it is."""
        return list(self.agents)[self.turns % len(self.agents)]

    @property
    def is_over(self) -> bool:
        return self.terminated or self.truncated

    def visible_spaces(self, side: str) -> dict[Key, Box]:
        return self._viewers[side].sight.spaces

    def reset(self, seed: int | None = None, start: GameState | None = None) -> GameState:
        """Begin an episode, with any fields in `start` fixed, and return the user's observation."""
        seed = None if seed is None else whole_number("seed", seed, low=0)
        state = {g: {name: a.copy() for name, a in f.items()} for g, f in self._zeros.items()}
        for key, value in by_key(start or {}).items():
            _fill(state, self.spaces, key, value)
        if seed is not None or not self._generators:
            self._generators = list(
                map(np.random.default_rng, np.random.SeedSequence(seed).spawn(2))
            )
        for index, viewer in enumerate(self._viewers.values()):
            viewer.reset(None if seed is None else 2 * seed + index)
        self.task.begin(state, start or {}, self._generators[0])
        self.game_state, self.turns, self._observations = state, 0, {}
        self.terminated = self.truncated = False
        self._unpaid = self._look("user")
        return self._observations["user"]

    def step(self, action: Any = None) -> float:
        """Take this turn's action, by default the policy's, and let the next agent observe."""
        if not self.game_state or self.is_over:
            raise ResetNeeded("no episode is running: call reset() before step()")
        side = self.side
        checked = self._actions[side].check(self._choose(side) if action is None else action)[0]
        reward, done = self.task.act(side, checked, self.game_state, self._generators[0])
        self.turns += 1
        clock = self.game_state["b_state"]
        clock["round"][...], clock["next_agent"][...] = divmod(self.turns, len(self.agents))
        self.terminated = bool(done)
        self.truncated = not done and int(clock["round"]) >= self.max_rounds
        reward, self._unpaid = float(reward) + self._unpaid, 0.0
        if self.is_over:
            self._observations = {}
            return reward
        return reward + self._look(self.side)

    def play(self, seed: int | None = None, start: GameState | None = None) -> float:
        """The return of one whole episode under the agents' own policies."""
        self.reset(seed, start)
        total = 0.0
        while not self.is_over:
            total += self.step()
        return total

    def observation(self, side: str) -> GameState:
        """What a side saw last. Before its first turn and after the end, a look is free."""
        if not self.game_state:
            raise ResetNeeded("call reset() before observing")
        if side not in self.agents:
            raise InputError(f"side must be one of {', '.join(self.agents)}, not {side!r}")
        if side not in self._observations:
            # Before the end on a copy, so that asking changes nothing in the episode.
            viewer = self._viewers[side] if self.is_over else deepcopy(self._viewers[side])
            self._observations[side] = viewer.observe(self.game_state)[0]
        return self._observations[side]

    def _look(self, side: str) -> float:
        self._observations[side], reward = self._viewers[side].observe(self.game_state)
        return float(reward)

    def _choose(self, side: str) -> Any:
        policy = self.agents[side].policy
        if policy is None:
            raise InputError(f"the {side} has no policy, so step() needs its action")
        own_state = self.game_state[f"{side}_state"]
        return policy(self._observations[side], own_state, self._generators[1])

    def _viewer_of(self, side: str) -> Viewer:
        sight, engine = Sight(self.spaces, rows=1), self.agents[side].engine
        if engine is not None:
            make_engine(engine).add_to(sight)
        if not sight.has_rule:  # or adding noise would reveal the other's state
            make_engine(side).add_to(sight)
        return Viewer(sight)


def _check_parts(task: InteractionTask, agents: Mapping[str, Agent]) -> None:
    if not all(hasattr(task, name) for name in ("state_spaces", "begin", "act")):
        raise InputError(f"a bundle's task needs state_spaces, begin and act, unlike {task!r}")
    for side, agent in agents.items():
        if not isinstance(agent, Agent):
            raise InputError(f"the {side} must be an Agent, not {agent!r}")
    for spaces in task.state_spaces, *(agent.state_spaces for agent in agents.values()):
        for name, space in spaces.items():
            if not isinstance(space, Box):
                raise InputError(f"the space of the field {name!r} must be a Box, not {space!r}")


def _fill(state: GameState, spaces: StateSpaces, key: Key, value: Any) -> None:
    fields = by_key(state)
    if key not in fields:
        raise InputError(f"start has no field {label(key)}; the fields are {listing(fields)}")
    if np.shape(value) != fields[key].shape:
        raise InputError(f"{label(key)} must have the shape {fields[key].shape}, not {value!r}")
    space, given = spaces[key[0]][key[1]], np.asarray(value)
    if given.dtype.kind not in "biuf" or not np.all((space.low <= given) & (given <= space.high)):
        raise InputError(f"{label(key)} must lie in {space}, not {value!r}")
    fields[key][...] = value
