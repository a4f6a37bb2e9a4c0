"""Named distributions, of vehicle types and of routes alike."""

from collections.abc import Callable, Iterable
from typing import Generic

from infragym.core.errors import NotModelledError
from infragym.envs.traffic.files.element import Element, to_number
from infragym.envs.traffic.files.limits import MAX_MAGNITUDE
from infragym.envs.traffic.files.model import Choice, Item


class Choices(Generic[Item]):
    """What is defined so far, by id. Equal items and equal choices are one object."""

    def __init__(self, kind: str) -> None:
        self._kind = kind
        self._named: dict[str, Choice[Item] | NotModelledError] = {}
        self._singles: dict[Item, Choice[Item]] = {}
        self._mixtures: dict[Choice[Item], Choice[Item]] = {}

    def define(
        self, element: Element, read: Callable[[Element], Choice[Item]], *, replacing: bool = False
    ) -> None:
        """A refusal is kept for the first use, as a definition that nobody uses is harmless."""
        name = element.new_id(() if replacing else self._named)
        try:
            self._named[name] = read(element)
        except NotModelledError as refusal:
            self._named[name] = refusal

    def get(self, user: Element, name: str) -> Choice[Item]:
        found = user.look_up(self._kind, name, self._named)
        if isinstance(found, NotModelledError):
            raise found
        return found

    def single(self, item: Item) -> Choice[Item]:
        if (choice := self._singles.get(item)) is None:
            choice = self._singles[item] = Choice((item,), (1.0,))
        return choice

    def mix(self, element: Element, parts: Iterable[tuple[Choice[Item], float]]) -> Choice[Item]:
        weights: dict[Item, float] = {}
        for part, share in parts:
            for item, weight in zip(part.items, part.weights, strict=True):
                if share * weight > 0:
                    weights[item] = weights.get(item, 0.0) + share * weight
        if not weights:
            raise element.error("it holds nothing with a positive probability")
        if len(weights) == 1:
            return self.single(*weights)
        total = sum(weights.values())
        choice = Choice(tuple(weights), tuple(weight / total for weight in weights.values()))
        return self._mixtures.setdefault(choice, choice)


def listed_shares(distribution: Element, defaults: list[float]) -> list[float]:
    """The `probabilities` of the members that a distribution lists by id."""
    shares = [to_number(word) for word in distribution.words("probabilities")] or defaults
    if len(shares) != len(defaults) or not all(0 <= share <= MAX_MAGNITUDE for share in shares):
        raise distribution.invalid("probabilities", f"{len(defaults)} numbers, none negative")
    return shares
