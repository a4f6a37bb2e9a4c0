"""Turn a timeline of rewards into learning targets."""

import numpy as np
from numpy.typing import NDArray

from infragym.learn.rollout import Timeline


def advantages(
    timeline: Timeline, values: NDArray[np.floating], discount: float, trace_decay: float
) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
    """Each slot's generalised advantage (Schulman et al., 2016), and whether it is a sample.

    A step with no choice adds its discounted reward to the decision before it. The critic never
    learns the value of such a state, so a decision that is cut off in one is no sample; its own
    value still serves the decisions before it.
    """
    has_choice = timeline.slots >= 0
    value = values[timeline.slots] * has_choice
    decided = has_choice[:-1] & timeline.live
    cut_off = timeline.ended.copy()
    cut_off[-1] = True
    value_after = np.where(timeline.terminated, 0.0, value[1:])
    known_after = timeline.terminated | has_choice[1:]

    advantage = np.zeros(decided.shape)
    is_sample = np.zeros(decided.shape, bool)
    target, trace, known = value_after[-1], advantage[-1], known_after[-1]
    for step in reversed(range(len(decided))):
        cut = cut_off[step]
        target = timeline.rewards[step] + discount * np.where(cut, value_after[step], target)
        trace = discount * np.where(cut, 0.0, trace)
        known = np.where(cut, known_after[step], known)
        is_sample[step] = decided[step] & known
        advantage[step] = is_sample[step] * (target - value[step] + trace_decay * trace)
        target = np.where(decided[step], value[step], target)
        trace = np.where(decided[step], advantage[step], trace)
        known = known | decided[step]

    slots = timeline.slots[:-1][is_sample]
    slot_advantage, slot_is_sample = np.zeros(len(values), np.float32), np.zeros(len(values), bool)
    slot_advantage[slots], slot_is_sample[slots] = advantage[is_sample], True
    return slot_advantage, slot_is_sample


class RewardScaler:
    """Divides rewards by the spread of recent discounted returns, so their unit does not matter."""

    _ADAPTATION = 0.25  # an iteration, in logarithms: early returns can be orders too large

    def __init__(self, units: int, discount: float) -> None:
        self._discount = discount
        self._running = np.zeros(units)
        self._scale = 0.0

    def __call__(self, timeline: Timeline) -> NDArray[np.float64]:
        returns = np.empty_like(timeline.rewards)
        for step, rewards in enumerate(timeline.rewards):
            returns[step] = self._discount * self._running + rewards
            self._running = returns[step] * ~timeline.ended[step]
        if returns[timeline.live].any():
            seen = returns[timeline.live]
            spread = max(seen.std(), 0.1 * abs(seen.mean()))  # returns may all be equal
            self._scale = (self._scale or spread) ** (1 - self._ADAPTATION)
            self._scale *= spread**self._ADAPTATION
        return timeline.rewards / (self._scale or 1.0)
