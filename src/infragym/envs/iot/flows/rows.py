"""The labelled rows of a sample, and the pools that are made of them."""

import numpy as np
from numpy.typing import NDArray

from infragym.core.errors import InputError
from infragym.envs.iot.flows.columns import Indices, match_name
from infragym.envs.iot.flows.labels import Labels
from infragym.envs.iot.flows.names import TIME, role_by_name
from infragym.envs.iot.flows.sampling import Sample
from infragym.envs.iot.flows.scaling import Floats
from infragym.envs.iot.flows.schema import Pool
from infragym.envs.iot.flows.splitting import Keys, distinct_rows
from infragym.envs.iot.flows.times import DAY, read_times
from infragym.envs.iot.stages import STAGES

Mask = NDArray[np.bool_]


class Rows:
    def __init__(self, sample: Sample, labels: Labels) -> None:
        self.sample, self.labels = sample, labels
        classes = labels.of_stratum[sample.strata]
        self.kept = np.flatnonzero(classes < len(labels.used))
        self.classes: Indices = classes[self.kept]
        self.stages = np.array([STAGES.index(each.stage) for each in labels.used])  # by class
        self.weights = 1 / sample.shares[sample.strata[self.kept]]
        self.notes: list[str] = []

    def column_named(self, name: str | None) -> str | None:
        return name and match_name(self.sample.table.cells, name)

    def pool(self, features: NDArray[np.float32], keys: Keys, chosen: Mask) -> Pool:
        rows = np.flatnonzero(chosen)
        firsts, places = distinct_rows(keys[rows], self.classes[rows])
        copies = np.bincount(places, self.weights[rows]).astype(np.float64)
        return self._pool(features, rows[firsts], copies)

    def replay(self, features: NDArray[np.float32], times: Floats, chosen: Mask) -> Pool | None:
        """Where rows were sampled, all classes are thinned alike so that their mix stays true."""
        share = 1 / self.weights.max()
        is_kept = self.sample.draws[self.kept] < share
        rows = np.flatnonzero(chosen & is_kept & np.isfinite(times))
        rows = rows[np.argsort(times[rows], kind="stable")]
        return self._pool(features, rows, np.ones(len(rows))) if len(rows) > 1 else None

    def times(self, name: str | None) -> tuple[str, Floats] | None:
        """The column that orders the flows, and its times: the one named, or the first real one."""
        table = self.sample.table
        if name is not None:
            name = table.find(name, "time")
            times = read_times(table, name)
            times = table.numbers(name) if times is None else times
            if not np.isfinite(times).any():
                raise InputError(f"{table.source}, column {name}: holds no times")
            return name, times[self.kept]
        causes = []
        for column in (name for name in table.cells if role_by_name(name) == TIME):
            try:
                times = read_times(table, column)
            except InputError as error:
                causes.append(str(error))
                continue
            if times is not None and len(np.unique(times % DAY)) > 24:  # finer than hours
                return column, times[self.kept]
            causes.append(f"column {column} has no dates with times of day; set time to use it")
        self.notes += [f"No replay: {cause}" for cause in causes[:1]]
        return None

    def groups(self, wanted: str) -> tuple[list[str], Indices]:
        """The names of the devices, days or files that a column tells apart, and each row's."""
        table = self.sample.table
        if wanted == "file" and not self.column_named(wanted):
            names, codes = self.sample.file_names, self.sample.files
        elif (times := read_times(table, name := table.find(wanted, "split_by"))) is not None:
            days, codes = np.unique(times // DAY, return_inverse=True)
            names = [str(np.datetime64(int(day), "D")) if day == day else "-" for day in days]
        else:
            words = table.words(name)
            names, codes = list(words.words), words.codes
            if role_by_name(name) == TIME and len(names) > max(31, len(codes) // 20):
                raise InputError(
                    f"{table.source}: split_by {name}: cannot tell the day from "
                    f"{names[-1][:40]}; use YYYY-MM-DD or seconds since 1970"
                )
        used, groups = np.unique(codes[self.kept], return_inverse=True)
        if len(used) < 2:
            raise InputError(
                f"{table.source}: split_by {wanted}: every row is of {names[used[0]]}, "
                "so nothing can be held out"
            )
        return [names[code] for code in used], groups

    def _pool(self, features: NDArray[np.float32], rows: Indices, weights: Floats) -> Pool:
        classes = self.classes[rows]
        stages = self.stages[classes].astype(np.int8)
        return Pool(features[rows], stages, classes.astype(np.int16), weights)
