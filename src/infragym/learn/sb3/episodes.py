"""The episode statistics of Stable-Baselines3's `Monitor`, for all seats at once."""

import time
from typing import Any

import numpy as np
from numpy.typing import NDArray

_EPISODE = np.dtype([("seat", np.intp), ("r", np.float64), ("l", np.int64), ("t", np.float64)])


class EpisodeLog:
    """`r` is an episode's return, `l` its length, and `t` its end in seconds from the start."""

    def __init__(self, seats: int) -> None:
        self.steps = 0  # of each seat
        self._began = time.time()
        self._returns = np.zeros(seats)
        self._first_steps = np.zeros(seats, np.int64)
        self._ended = [np.empty(0, _EPISODE)]

    def begin(self, seats: NDArray[np.intp]) -> None:
        self._returns[seats], self._first_steps[seats] = 0.0, self.steps

    def add(self, rewards: NDArray[Any]) -> None:
        self._returns += rewards
        self.steps += 1

    def end(self, seats: NDArray[np.intp]) -> list[dict[str, float]]:
        episodes = np.empty(len(seats), _EPISODE)
        episodes["seat"], episodes["r"] = seats, self._returns[seats].round(6)
        episodes["l"] = self.steps - self._first_steps[seats]
        episodes["t"] = round(time.time() - self._began, 6)
        self._ended.append(episodes)
        return [{"r": total, "l": steps, "t": at} for _, total, steps, at in episodes.tolist()]

    def of_seat(self, seat: int, field: str) -> list[Any]:
        if len(self._ended) > 1:
            self._ended = [np.concatenate(self._ended)]
        (episodes,) = self._ended
        return list(episodes[field][episodes["seat"] == seat].tolist())
