"""What happened at each step of an episode, for a world's picture."""

from collections.abc import Callable
from contextlib import closing
from typing import Any

import numpy as np
from numpy.typing import NDArray

from infragym.core.rendering import Columns
from infragym.learn.problem import Contender, Problem

Moment = Callable[[NDArray[Any] | None], Columns]  # as `Painter.moment`


def trace(
    problem: Problem,
    contender: Contender,
    seed: int,
    watch: Callable[[Any], Moment],
    rows: int = 1,
    most_steps: float = np.inf,
) -> list[Columns]:
    """Each row's moments from its reset to its end, as it is scored. `watch` gets the world."""
    with closing(problem.scoring_env(contender, rows)) as env:
        control, moment = contender.start(env, seed), watch(vars(env.unwrapped)["world"])
        observation, info = env.reset(seed=seed)
        names = list(moment(None))
        moments = [np.array(list(moment(None).values()), float)]
        lengths, is_live = np.ones(rows, int), np.ones(rows, bool)
        while is_live.any() and len(moments) <= most_steps:
            actions = control(observation, info)
            observation, _, terminated, truncated, info = env.step(actions)
            moments.append(np.array(list(moment(actions).values()), float))
            lengths += is_live
            is_live &= ~(terminated | truncated)
    by_row = np.transpose(moments)
    return [dict(zip(names, by_row[row, :, :end], strict=True)) for row, end in enumerate(lengths)]
