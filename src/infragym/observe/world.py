"""Any world that names its game state, seen through any engine."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Protocol

import numpy as np
from gymnasium.spaces import Box, Dict, Space
from numpy.typing import NDArray

from infragym.core.errors import InputError, NotModelledError
from infragym.core.task import TaskRows
from infragym.core.world import Frame, World, chosen_rows
from infragym.observe.config import make_engine
from infragym.observe.kernels import branch_streams
from infragym.observe.sight import Sight
from infragym.observe.state import (
    GameState,
    Key,
    Rows,
    StateSpaces,
    box,
    by_group,
    by_key,
    label,
    listing,
)

Flags = NDArray[np.bool_]


class ObservableWorld(World, Protocol):
    """A world that names its state, and can encode its observation from a disturbed copy.

    It may also have:

    - `prepare_for_engine(fields)`, called once with the `(group, field)` pairs that the engine
      reads or changes, so that the world computes what it would otherwise skip;
    - `encoded_fields`, the pairs that `encode` reads;
    - `derived_fields`, the pairs that `encode` rewrites from those, such as a history;
    - `sensor_scales`, the typical size of each field of `task_state`, by default 1.
    """

    game_state_spaces: StateSpaces  # of one row

    def game_state(self) -> GameState:
        """Views that stay valid, with the row as their first axis. Nothing writes to them."""
        ...

    def encode(self, chosen: Flags, seen: GameState, frame: Frame, start: int, stop: int) -> None:
        """Write the usual observation of the chosen rows from `seen`, which covers the batch."""
        ...


@dataclass(slots=True)
class _RuledFrame(Frame):
    inner: Frame  # the world's own, which shares all but the observation


class ObservedWorld:
    """Meets the world contract itself, and passes any other attribute on to the bare world.

    Noise alone keeps the world's observation space. A rule gives a `Dict` of the visible fields.
    """

    def __init__(self, world: ObservableWorld, engine: Any) -> None:
        if not hasattr(world, "game_state"):
            raise InputError(f"{type(world).__name__} has no game state for an observation engine")
        self.world = world
        self.rows = world.rows
        self.streams: NDArray[np.void] = world.streams
        self.tasks: TaskRows[Any] = world.tasks
        self.action_space = world.action_space
        self.observation_space: Space[Any] = world.observation_space
        self._sight = _sight_of(world, engine)
        self._encodes = not self._sight.has_rule or _shows_derived_faults(world, self._sight)
        if self._sight.has_rule:
            self._lay_out_fields()
        if hasattr(world, "prepare_for_engine"):
            world.prepare_for_engine(set(self._sight.used))

    def __getattr__(self, name: str) -> Any:
        if name == "world" or name.startswith("_"):  # as pickle asks of an empty object
            raise AttributeError(name)
        return getattr(self.world, name)

    def __getstate__(self) -> dict[str, Any]:
        """Without the views, which a copy would cut off from the world."""
        return {name: value for name, value in vars(self).items() if name != "_truth"}

    def follow_seed(self, seeded: Flags) -> None:
        """Seeded rows forget their past. The others move on, even if the world draws nothing."""
        self._sight.streams["state"][seeded] = 0

    def new_frame(self) -> Frame:
        inner = self.world.new_frame()
        if not self._sight.has_rule:
            return inner
        observation = {
            name: np.empty((self.rows, *space.shape), space.dtype)
            for name, space in self._shown.items()
        }
        flags = inner.terminated, inner.truncated
        return _RuledFrame(observation, inner.reward, *flags, inner.info, inner)

    def reset(self, chosen: Flags, frame: Frame, start: int, stop: int) -> None:
        """The first look is free, since a reset has no reward."""
        branch_streams(self.streams, self._sight.streams, chosen, start, stop)
        self.world.reset(chosen, self._inner(frame), start, stop)
        self._observe(chosen, frame, True, start, stop)

    def step(self, chosen: Flags, actions: Rows, frame: Frame, start: int, stop: int) -> None:
        self.world.step(chosen, actions, self._inner(frame), start, stop)
        self._observe(chosen, frame, False, start, stop)
        if self._sight.has_reward:
            rows = chosen_rows(chosen, start, stop)
            reward = self._sight.reward[rows]
            frame.reward[rows] += reward
            if (shares := frame.info.get("agent_rewards")) is not None:
                shares[rows] += reward if shares.ndim == 1 else reward[:, None] / shares.shape[1]

    @cached_property
    def _truth(self) -> dict[Key, Rows]:
        return by_key(self.world.game_state())

    def _inner(self, frame: Any) -> Frame:
        inner: Frame = frame.inner if self._sight.has_rule else frame
        return inner

    def _observe(self, chosen: Flags, frame: Frame, is_first: bool, start: int, stop: int) -> None:
        seen = self._sight.look(self._truth, chosen, is_first, start, stop)
        if self._encodes:
            groups = by_group(seen, self._sight.groups)
            self.world.encode(chosen, groups, self._inner(frame), start, stop)
        if not self._sight.has_rule:
            return
        rows = chosen_rows(chosen, start, stop)
        for name, values in zip(self._shown, seen.values(), strict=True):
            frame.observation[name][rows] = values[rows].reshape(-1, *self._row_shapes[name])

    def _lay_out_fields(self) -> None:
        if not self._sight.spaces:
            raise InputError("the observation engine's rule hides every field")
        team = len(getattr(self.world, "agents", ()))
        self._row_shapes: dict[str, tuple[int, ...]] = {}
        self._shown: dict[str, Box] = {}
        for key, space in self._sight.spaces.items():
            shape = self._row_shapes[label(key)] = _row_shape(space.shape, team)
            whole = (team, *shape[1:]) if team > 1 else shape
            low, high = space.low.reshape(shape), space.high.reshape(shape)
            self._shown[label(key)] = box(low, high, space.dtype, whole)
        self.observation_space = Dict(list(self._shown.items()))
        if team:
            self.agent_observation_spaces = [
                self._space_of(agent) if team > 1 else self.observation_space
                for agent in range(team)
            ]

    def _space_of(self, agent: int) -> Dict:
        shown = self._shown.items()
        return Dict([(name, box(s.low[agent], s.high[agent], s.dtype)) for name, s in shown])


def _row_shape(shape: tuple[int, ...], team: int) -> tuple[int, ...]:
    """With an axis at least. In a team the agent's comes first, of size 1 for a shared field."""
    if team <= 1:
        return shape or (1,)
    agents, rest = (team, shape[1:]) if shape[:1] == (team,) else (1, shape)
    return (agents, *(rest or (1,)))


def _shows_derived_faults(world: Any, sight: Sight) -> bool:
    """Whether a rule shows fields that `encode` must first rewrite from disturbed ones."""
    shown = sight.spaces.keys() & getattr(world, "derived_fields", ())
    if not (shown and sight.changed & world.encoded_fields):
        return False
    whole = sight.spaces.keys() - sight.sliced
    if not (shown | world.encoded_fields) <= whole or shown & sight.changed:
        raise NotModelledError(
            f"a fault in {listing(sorted(world.encoded_fields))} reaches {listing(sorted(shown))} "
            "only if the rule shows all of these whole, and no other noise acts on the latter"
        )
    return True


def _sight_of(world: ObservableWorld, description: Any) -> Sight:
    engine = make_engine(description)

    def sight_with(encoded: set[Key] | None) -> Sight:
        scales = getattr(world, "sensor_scales", None)
        sight = Sight(world.game_state_spaces, world.rows, scales, encoded)
        engine.add_to(sight)
        return sight

    sight = sight_with(None)  # only this tells whether the engine keeps the usual layout
    if sight.has_rule or not hasattr(world, "encoded_fields"):
        return sight
    return sight_with(world.encoded_fields)
