"""The base of all observation engines, and chains of them."""

from copy import deepcopy
from typing import Any

from infragym.core.errors import InputError
from infragym.observe.custom import install_row_by_row
from infragym.observe.plain import PlainViewer
from infragym.observe.sight import Sight
from infragym.observe.state import GameState


class ObservationEngine:
    """Turns a game state into an observation and a reward. This one shows everything, for free.

    A subclass overrides either `observe`, which is then called for each row on a copy of the
    engine, or `install`, to work on whole batches.
    """

    type = "base"
    _viewer: PlainViewer | None = None  # for direct calls only: environments hold their own

    def __init__(self, type: str | None = None) -> None:  # noqa: A002
        self.type = type or self.type

    def observe(self, game_state: GameState) -> tuple[GameState, float]:
        """Look at one nested dict, which stays as it is."""
        return self._own_viewer().observe(self.install, game_state, batched=False)

    def observe_batch(self, game_state: GameState) -> tuple[GameState, Any]:
        """Look at a game state whose fields have the row as their first axis."""
        return self._own_viewer().observe(self.add_to, game_state, batched=True)

    def reset(self, seed: int | None = None) -> None:
        """Begin a new episode of direct calls."""
        self._viewer = PlainViewer(seed)

    def install(self, sight: Sight) -> None:
        """Add this engine's stages to one environment's sight."""

    def add_to(self, sight: Sight) -> None:
        if self.__class__.observe is ObservationEngine.observe:
            self.install(sight)
        else:
            install_row_by_row(deepcopy(self), sight)
        sight.settle()

    def __or__(self, later: "ObservationEngine") -> "ChainedObservationEngine":
        return ChainedObservationEngine(self, later)

    def _own_viewer(self) -> PlainViewer:
        self._viewer = self._viewer or PlainViewer()
        return self._viewer


class ChainedObservationEngine(ObservationEngine):
    """Each engine sees only what the one before let through, and their rewards add up."""

    type = "chain"

    def __init__(self, *engines: ObservationEngine) -> None:
        if not engines or not all(isinstance(one, ObservationEngine) for one in engines):
            raise InputError(f"a chain needs one or more observation engines, not {engines!r}")
        self.engines = engines

    def install(self, sight: Sight) -> None:
        for engine in self.engines:
            engine.add_to(sight)
