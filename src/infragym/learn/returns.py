"""Turn a timeline of rewards into learning targets."""

from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from infragym.core.resumable import Resumable
from infragym.learn.rollout import Timeline


class Transitions(NamedTuple):
    """For each slot, its decision's worth: `reward` plus `discount` times `next_slot`'s value."""

    reward: NDArray[np.float32]
    discount: NDArray[np.float32]  # 0 after termination
    next_slot: NDArray[np.int32]
    is_sample: NDArray[np.bool_]

    @classmethod
    def empty(cls, slots: int) -> Self:
        reward, discount = np.zeros((2, slots), np.float32)
        return cls(reward, discount, np.zeros(slots, np.int32), np.zeros(slots, bool))

    def chained(self, decisions: int) -> "Transitions":
        """Each joined with those that follow it, up to this many in all."""
        reward, discount, next_slot, _ = self
        for _ in range(min(decisions, len(reward)) - 1):
            goes_on = self.is_sample[next_slot]
            reward = reward + goes_on * discount * self.reward[next_slot]
            discount = np.where(goes_on, discount * self.discount[next_slot], discount)
            next_slot = np.where(goes_on, self.next_slot[next_slot], next_slot)
        return Transitions(reward, discount, next_slot, self.is_sample)


def transitions_of(timeline: Timeline, slots: int, discount: float) -> Transitions:
    """Link each decision to its unit's next one.

    A step with no choice adds its discounted reward to the decision before it. The value of such a
    state is never learned, so a decision that is cut off in one is no sample; its own value still
    serves the decisions before it.
    """
    after = timeline.slots[1:].copy()
    rewards = timeline.rewards.copy()
    discounts = np.where(timeline.terminated, 0.0, discount)
    known = timeline.terminated | (after >= 0)
    waits = ~timeline.ended[:-1] & (after[:-1] < 0)
    for step in np.flatnonzero(waits.any(1))[::-1]:
        units = np.flatnonzero(waits[step])
        now, then = (step, units), (step + 1, units)
        rewards[now] += discount * rewards[then]
        discounts[now] *= discounts[then]
        after[now], known[now] = after[then], known[then]

    is_sample = (timeline.slots[:-1] >= 0) & timeline.live & known
    transitions, filled = Transitions.empty(slots), timeline.slots[:-1][is_sample]
    by_step = rewards, discounts, np.maximum(after, 0), is_sample
    for column, values in zip(transitions, by_step, strict=True):
        column[filled] = values[is_sample]
    return transitions


def advantages(
    timeline: Timeline, values: NDArray[np.floating], discount: float, trace_decay: float
) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
    """Each slot's generalised advantage (Schulman et al., 2016), and whether it is a sample."""
    reward, discounts, next_slot, is_sample = transitions_of(timeline, len(values), discount)
    advantage = is_sample * (reward + discounts * values[next_slot] - values)
    # Each pass doubles the number of decisions that every sum covers.
    trace = trace_decay * discounts
    while trace.any():
        advantage += trace * advantage[next_slot]
        trace, next_slot = trace * trace[next_slot], next_slot[next_slot]
    return advantage.astype(np.float32), is_sample


def balanced_weights(
    timeline: Timeline, advantage: NDArray[np.float32], is_sample: NDArray[np.bool_], balance: float
) -> NDArray[np.float32]:
    """What each slot weighs: 0 for no sample, and less in a unit whose advantages are large.

    Otherwise a few units in trouble, such as jammed junctions, drown what the others could teach.
    """
    if not balance or not advantage.any():
        return is_sample.astype(np.float32)
    steps, units = np.nonzero(timeline.slots >= 0)
    unit = np.zeros(len(advantage), np.intp)
    unit[timeline.slots[steps, units]] = units
    squares = np.bincount(unit, advantage**2) / np.maximum(np.bincount(unit, is_sample), 1)
    floor = 0.1 * np.median(squares[squares > 0])  # or an empty junction would drown the others
    weights = is_sample * (squares + floor)[unit] ** -balance
    return np.asarray(weights / weights[is_sample].mean(), np.float32)


class RewardScaler(Resumable):
    """Divides rewards by the spread of recent discounted returns, so their unit does not matter."""

    kept = ("_scale",)

    def __init__(self, units: int, discount: float, adaptation: float = 0.25) -> None:
        self._discount = discount
        # An iteration, in logarithms: early returns can be orders too large.
        self._adaptation = adaptation
        self._running = np.zeros(units)
        self._scale = 0.0

    @property
    def scale(self) -> float:
        return self._scale or 1.0

    def adapt(self, timeline: Timeline) -> None:
        returns = np.empty_like(timeline.rewards)
        for step, rewards in enumerate(timeline.rewards):
            returns[step] = self._discount * self._running + rewards
            self._running = returns[step] * ~timeline.ended[step]
        if returns[timeline.live].any():
            seen = returns[timeline.live]
            spread = max(seen.std(), 0.1 * abs(seen.mean()))  # returns may all be equal
            self._scale = (self._scale or spread) ** (1 - self._adaptation)
            self._scale *= spread**self._adaptation

    def __call__(self, timeline: Timeline) -> NDArray[np.float64]:
        self.adapt(timeline)
        return timeline.rewards / self.scale
