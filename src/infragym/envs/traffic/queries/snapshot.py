"""The vehicles of this second by their ids, each column built when it is first asked for."""

from functools import cached_property
from itertools import groupby
from typing import Any, NoReturn

import numpy as np
from numpy.typing import NDArray

from infragym.core.errors import InputError
from infragym.envs.traffic.build.demand import Origins
from infragym.envs.traffic.rules.listing import Vehicle, list_vehicles
from infragym.envs.traffic.task import MOST_COPIES
from infragym.envs.traffic.world import TrafficWorld


class ById(dict[str, Any]):
    """Says what kind of thing is unknown."""

    def __init__(self, kind: str, items: Any) -> None:
        super().__init__(items)
        self._kind = kind

    def __missing__(self, name: str) -> NoReturn:
        raise InputError(f"{self._kind} {name!r} is not known")


class _Names(dict[int, str]):
    def __init__(self, origins: Origins) -> None:
        self._origins = origins

    def __missing__(self, key: int) -> str:
        origin, place = divmod(key, 2**32)
        number, copy = divmod(place, MOST_COPIES)
        name = self._origins.ids[origin] + (f".{number}" if self._origins.is_flow[origin] else "")
        self[key] = name = f"{name}#{copy}" if copy else name
        return name


class _Columns(dict[str, ById]):
    def __init__(self, snapshot: "Snapshot") -> None:
        self._snapshot = snapshot

    def __missing__(self, field: str) -> ById:
        values = self._snapshot.vehicles[field].tolist()
        column = self[field] = ById("vehicle", zip(self._snapshot.ids, values, strict=True))
        return column


class Snapshot:
    def __init__(self, world: TrafficWorld) -> None:
        self.world = world
        self.names = _Names(world.blueprint.origins)
        self.columns = _Columns(self)  # each field of `Vehicle`, by the vehicle's id
        self.time = 0.0
        self._buffer = np.empty(world.blueprint.state_sizes["listed"], Vehicle.dtype)

    def forget(self, time: float) -> None:
        self.time = time
        if vars(self).pop("vehicles", None) is not None:
            self.columns.clear()
            vars(self).pop("ids", None)
            vars(self).pop("on_lane", None)

    @cached_property
    def vehicles(self) -> NDArray[np.void]:
        world = self.world
        count = list_vehicles(world.blueprint.roads.buffer, world.state.buffer, self._buffer)
        return self._buffer[:count]

    @cached_property
    def ids(self) -> tuple[str, ...]:
        return tuple(map(self.names.__getitem__, self.vehicles["name"].tolist()))

    @cached_property
    def on_lane(self) -> dict[str, tuple[str, ...]]:
        """For each lane that has vehicles, their ids from the back."""
        lanes, ids = self.world.blueprint.lanes, self.ids
        found, start = {}, 0
        for lane, group in groupby(self.vehicles["lane"].tolist()):
            end = start + len(list(group))
            found[lanes[lane]], start = ids[start:end], end
        return found
