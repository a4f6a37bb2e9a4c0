"""An engine for which looking is a whole interaction of its own."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

import numpy as np

from infragym.core.errors import InputError
from infragym.observe.bundle import Bundle
from infragym.observe.engine import ObservationEngine
from infragym.observe.sight import Look, Sight
from infragym.observe.state import GameState, Key, by_group, label

Finding = Callable[[GameState, GameState], Any]


class ProcessObservationEngine(ObservationEngine):
    """Plays `bundle` to its end at every look. The reward is minus the turns that it took.

    `start(game_state)` gives the fields with which the inner game begins. `findings` maps each
    field that the process reveals to `finding(game_state, final inner state)`, its seen value.
    `reads` names the other fields that those functions need. The rest pass as they are.
    """

    type = "process"

    def __init__(
        self,
        bundle: Bundle,
        start: Callable[[GameState], GameState],
        findings: Mapping[Key, Finding],
        reads: tuple[Key, ...] = (),
    ) -> None:
        for side, agent in bundle.agents.items():
            if agent.policy is None:
                raise InputError(f"the inner {side} needs a policy, to play to the end by itself")
        self.bundle, self.start, self.findings, self.reads = bundle, start, dict(findings), reads

    def install(self, sight: Sight) -> None:
        for key in self.reads:
            sight.read(key)
        for key in self.findings:
            sight.change(key)
        bundles = [deepcopy(self.bundle) for _ in range(sight.rows)]
        sight.stages.append(_Process(bundles, self.start, self.findings, self.reads))
        sight.has_reward = True


@dataclass
class _Process:
    bundles: list[Bundle]  # one a row, since threads look at once
    start: Callable[[GameState], GameState]
    findings: dict[Key, Finding]
    reads: tuple[Key, ...]

    def __call__(self, look: Look) -> None:
        for row in look.rows():
            needed = {key: look.fields[key][row].copy() for key in (*self.reads, *self.findings)}
            state, inner = by_group(needed, ()), self.bundles[row]
            inner.play(look.draw_seed(row) if look.is_first else None, self.start(state))
            look.reward[row] -= inner.turns
            for key, finding in self.findings.items():
                found, shape = finding(state, inner.game_state), needed[key].shape
                if np.shape(found) != shape:
                    raise InputError(f"the finding for {label(key)} must have the shape {shape}")
                look.fields[key][row] = found
