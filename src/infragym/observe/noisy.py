"""Engines that disturb what is visible."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from infragym.core.errors import InputError
from infragym.observe.engine import ObservationEngine
from infragym.observe.noise import NOISES, Disturbance, Noise, named_noise
from infragym.observe.rules import Rule, RuleObservationEngine
from infragym.observe.sight import Look, Sight
from infragym.observe.state import Key, label, places

Method: TypeAlias = Noise | Callable[[], Any]


class NoisyRuleObservationEngine(RuleObservationEngine):
    """A rule, and then each noise rule `(group, field, index, method)` in turn.

    A method is a `Noise`, a mapping such as `{"dropout": 0.2}`, or a callable whose result is
    added. An index counts within what the rule lets through, and None means every element.
    """

    type = "noisyrule"

    def __init__(self, rule: Rule | str | None, noiserules: Sequence[Sequence[Any]]) -> None:
        super().__init__(rule)
        if not isinstance(noiserules, list | tuple):
            raise InputError(f"noiserules must be a list of noise rules, not {noiserules!r}")
        self.noiserules = [_parse(noiserule) for noiserule in noiserules]

    def install(self, sight: Sight) -> None:
        super().install(sight)
        for group, field, index, method in self.noiserules:
            key = (group, field)
            if isinstance(method, Noise):
                sight.stages.append(Disturbance(sight, key, index, method))
            else:
                at = places(key, sight.change(key).shape, index)
                sight.stages.append(_Addition(key, at, method))


class SensorFaults(ObservationEngine):
    """Faults on every field of `task_state`, with sizes relative to each field's scale."""

    type = "faults"

    def __init__(self, **amounts: float) -> None:
        noises = {name: named_noise(name, amount) for name, amount in amounts.items()}
        self.noises = [noises[name] for name in NOISES if name in noises and noises[name].amount]

    def install(self, sight: Sight) -> None:
        for noise in self.noises:
            for key in sight.sensors():
                sight.stages.append(Disturbance(sight, key, None, noise, sight.scale(key)))


def _parse(noiserule: Any) -> tuple[str, str, Any, Method]:
    match noiserule:
        case [str(group), str(field), index, Mapping() as named] if len(named) == 1:
            return group, field, index, named_noise(*next(iter(named.items())))
        case [str(), str(), _, type() as kind] if issubclass(kind, Noise):
            raise InputError(f"{kind.__name__} needs its amount, as in {kind.__name__}(0.1)")
        case [str(group), str(field), index, Noise() as noise]:
            return group, field, index, noise
        case [str(group), str(field), index, how] if callable(how):
            return group, field, index, _Shared(how)
    raise InputError(
        "a noise rule must be (group, field, index, method), where the method is a built-in noise, "
        f'a mapping such as {{"noise": 0.1}} or a callable, not {noiserule!r}'
    )


@dataclass
class _Shared:
    """Copying a generator's method copies the generator, and each row would draw the same noise."""

    method: Callable[[], Any]

    def __call__(self) -> Any:
        return self.method()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self


@dataclass
class _Addition:
    key: Key
    at: NDArray[np.int64]
    method: Callable[[], Any]

    def __call__(self, look: Look) -> None:
        values = look.flat(self.key)
        for row in look.rows():
            added = np.asarray(self.method())
            fits = added.size in (1, self.at.size) and added.dtype.kind in "biuf"
            if not fits or np.isnan(added).any():
                raise InputError(
                    f"the noise for {label(self.key)} must be one number or {self.at.size}, "
                    f"not {added!r}"
                )
            values[row, self.at.ravel()] += added.ravel()
