"""Work out a policy's layout from Gymnasium spaces."""

from typing import Any

import numpy as np
from gymnasium import Space, spaces

from infragym.core.errors import InputError
from infragym.learn.layout import UNBOUNDED, AnyNetwork, Layout, Part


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
