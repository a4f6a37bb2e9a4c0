"""A trained predictor, for the environment and for use alone."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

from infragym.core.arguments import whole_number
from infragym.core.atomic import write_together
from infragym.core.errors import InputError
from infragym.envs.iot.flows import Schema
from infragym.envs.iot.predictor.files import BUILT_IN, parse_files, read_files
from infragym.envs.iot.predictor.lstm import PREDICTION, SHAPES, run_lstm
from infragym.envs.iot.stages import FEATURE_COUNT, STAGES
from infragym.observe.state import Rows

if TYPE_CHECKING:
    from pandas import DataFrame


class EnhancedAttackPredictor:
    """An LSTM that gives each stage's calibrated probability after a window of flows.

    `source` is a run's folder or its files by name. By default it is the built-in predictor.
    """

    def __init__(self, source: str | PathLike[str] | Mapping[str, bytes] = BUILT_IN) -> None:
        self.files = dict(source) if isinstance(source, Mapping) else read_files(Path(source))
        try:
            arrays, description = parse_files(self.files)
            self.weights = {name: arrays[name] for name in SHAPES}
            self.fingerprints = arrays["fingerprints"]  # of the rows that it must not be scored on
            self.schema = Schema.from_json(description["schema"])
            self.table_checksum = str(description["table_sha256"])
            self.split_seed = whole_number("split_seed", description["split_seed"], low=0)
        except (KeyError, TypeError, ValueError, RecursionError) as error:
            place = "" if isinstance(source, Mapping) else f"{source}: "
            cause = f"it lacks {error}" if isinstance(error, KeyError) else error
            raise InputError(f"{place}the predictor cannot be used: {cause}") from None

    def save(self, folder: str | PathLike[str]) -> None:
        """Replace the predictor in this folder, wholly or not at all."""
        write_together(Path(folder), self.files)

    def predict(self, history: ArrayLike) -> Rows:
        """The six numbers of `attack_prediction`, for scaled flows shaped (..., length, 22)."""
        return self._read_windows(history)[0]

    def probabilities(self, history: ArrayLike) -> Rows:
        """Each stage's probability, for scaled flows shaped (..., length, 22), oldest first."""
        return self._read_windows(history)[1]

    def predict_table(self, table: "DataFrame", history: int = 1) -> "DataFrame":
        """For each row of unscaled flows, its likeliest stage, six numbers and probabilities.

        Each row is read after the `history - 1` above it. Raise that only for rows in time order.
        """
        import pandas as pd

        if not isinstance(table, pd.DataFrame):
            raise InputError(f"table must be a pandas DataFrame, not {type(table).__name__}")
        length = whole_number("history", history, low=1)
        flows = self.schema.encode(table)
        stops = np.arange(len(flows)) + 1
        predictions, chances = run_lstm(self.weights, flows, np.maximum(stops - length, 0), stops)
        columns: dict[str, Any] = {"stage": np.array(STAGES)[chances.argmax(-1)]}
        columns |= zip(PREDICTION, predictions.T, strict=True)
        columns |= zip((f"p_{stage}" for stage in STAGES), chances.T, strict=True)
        return pd.DataFrame(columns, table.index)

    def _read_windows(self, history: ArrayLike) -> list[Rows]:
        try:
            windows = np.asarray(history, np.float32)
        except (TypeError, ValueError) as error:
            raise InputError(f"a history must be an array of numbers: {error}") from None
        if windows.ndim < 2 or windows.shape[-1] != FEATURE_COUNT or not windows.shape[-2]:
            raise InputError(
                f"a history must be shaped (..., length, {FEATURE_COUNT}), not {windows.shape}"
            )
        if not np.isfinite(windows).all():
            raise InputError("a history must hold no NaN or infinity")
        *leading, length, _ = windows.shape
        is_flow = windows.any(axis=-1).reshape(-1, length)  # a history begins as zeros
        firsts = np.arange(0, is_flow.size, length)
        results = run_lstm(self.weights, windows, firsts + is_flow.argmax(-1), firsts + length)
        return [result.reshape(*leading, result.shape[-1]) for result in results]
