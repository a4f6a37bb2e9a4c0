"""Work out a policy's layout from Gymnasium spaces, and whether it fits others."""

from dataclasses import replace
from typing import Any

import numpy as np
from gymnasium import Space, spaces

from infragym.core.errors import InputError
from infragym.learn.layout import UNBOUNDED, AnyNetwork, Layout, Part

_OF_ACTIONS = ("continuous", "action_shape", "low", "high")


def layout_of(
    observations: Space[Any], actions: Space[Any], network: AnyNetwork, *, team: bool
) -> Layout:
    """The layout for one row's spaces. In a team, their first axis is the agent."""
    low, high = _bounds(actions)
    continuous = isinstance(actions, spaces.Box)
    action_shape = actions.shape or ()
    if team and (continuous or len(action_shape) != 1):
        raise InputError(f"a team needs one discrete action an agent, not {actions}")
    if network == "scorer":
        choices = (*action_shape, int(max(high)) + 1)
        shape = observations.shape or ()
        if continuous or any(low) or len(action_shape) != team or shape[:-1] != choices:
            raise InputError(
                "the scorer needs one row of features for each choice, counted from 0, "
                f"but the observation is shaped {shape} and the actions are {actions}"
            )
        parts: tuple[Part, ...] = (Part(None, shape[-1:]),)
    elif isinstance(observations, spaces.Dict):
        parts = tuple(_part(key, space, team) for key, space in observations.items())
    else:
        parts = (_part(None, observations, team),)
    return Layout(network, parts, team, continuous, action_shape, low, high)


def misfits(layout: Layout, observations: Space[Any], actions: Space[Any]) -> list[str]:
    """What keeps a policy of this layout from acting on one row's spaces."""
    shape = observations.shape or ()
    if layout.network == "scorer":  # for any number of agents and choices
        (features,) = layout.parts[0].shape
        if shape[1:] and shape[-1] == features:
            return []
        found = f"shaped {shape}" if shape else f"a {type(observations).__name__}"
        return [f"it reads {features} features for each choice, but the observation is {found}"]
    # The policy of one agent can act for each of a team.
    is_team = isinstance(actions, spaces.MultiDiscrete) and len(actions.shape) == 1
    is_team &= layout.team or not layout.action_shape
    here = layout_of(observations, actions, layout.network, team=is_team)
    parts = {part.key: part for part in here.parts}
    lines = [
        f"it reads {_describe(part)}, but here there is "
        + (_describe(parts[part.key]) if part.key in parts else _list_keys(here))
        for part in layout.parts
        if part != parts.get(part.key)
    ]
    if is_team and not layout.team:
        here = replace(here, action_shape=(), low=(min(here.low),), high=(max(here.high),))
    if any(getattr(layout, name) != getattr(here, name) for name in _OF_ACTIONS):
        lines.append(f"it chooses {_describe_actions(layout)}, and not {_describe_actions(here)}")
    return lines


def _describe(part: Part) -> str:
    name = "an observation" if part.key is None else f"an observation {part.key!r}"
    last = part.lowest + part.categories - 1
    return f"{name} shaped {part.shape}" + f" from {part.lowest} to {last}" * bool(part.categories)


def _list_keys(layout: Layout) -> str:
    keys = [part.key for part in layout.parts]
    return "one array" if keys == [None] else f"a dict with the keys {keys}"


def _describe_actions(layout: Layout) -> str:
    ranges = [f"{low:g} to {high:g}" for low, high in zip(layout.low, layout.high, strict=True)]
    kind = "real" if layout.continuous else "whole"
    amount = f"1 {kind} number" if len(ranges) == 1 else f"{len(ranges)} {kind} numbers"
    return f"{amount} from {ranges[0] if len(set(ranges)) == 1 else ', '.join(ranges)}"


def _part(key: str | None, space: Space[Any], team: bool) -> Part:
    shape = (space.shape or ())[1 if team else 0 :]
    if isinstance(space, spaces.Box | spaces.MultiBinary):
        return Part(key, shape)
    low, high = _bounds(space)
    return Part(key, shape, categories=int(max(high) - min(low)) + 1, lowest=int(min(low)))


def _bounds(space: Space[Any]) -> tuple[tuple[float, ...], tuple[float, ...]]:
    bounds: tuple[Any, Any]
    match space:
        case spaces.Discrete():
            bounds = space.start, space.start + space.n - 1
        case spaces.MultiDiscrete():
            bounds = space.start, space.start + space.nvec - 1
        case spaces.Box():
            bounds = space.low, space.high
        case _:
            raise InputError(f"the learner cannot handle the space {space}")
    low, high = np.array(bounds, float).reshape(2, -1).clip(-UNBOUNDED, UNBOUNDED).tolist()
    return tuple(low), tuple(high)
