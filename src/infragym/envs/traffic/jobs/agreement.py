"""How far the fast back end's figures are from SUMO's, and what that means for trusting it."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

Figures = Mapping[str, Sequence[float]]  # by measure, one for each episode

TOLERANCES = {"duration": 0.05, "time_loss": 0.10, "arrived": 0.02}
_NAMES = {"duration": "duration", "time_loss": "time loss", "arrived": "arrivals"}
_LIMITS = ", ".join(f"{_NAMES[key]} {share:.0%}" for key, share in TOLERANCES.items())
_GRADES = ("close", "rough", "poor")  # up to the tolerance, up to twice that, and beyond
_MEDIAN_ERROR = math.sqrt(math.pi / 2)  # of a normal sample's median, over that of its mean


class Gap(NamedTuple):
    """Between two medians, as shares of the second."""

    size: float
    chance: float  # two standard errors: what the choice of seeds may explain

    @classmethod
    def between(cls, first: Sequence[float], second: Sequence[float]) -> "Gap":
        scale = max(float(np.median(second)), 1.0)  # a second or a vehicle
        size = float(np.median(first) - np.median(second)) / scale
        if len(first) < 2:
            return cls(size, 0.0)
        variance = (np.var(first, ddof=1) + np.var(second, ddof=1)) / len(first)
        return cls(size, 2 * _MEDIAN_ERROR * math.sqrt(variance) / scale)


Gaps = Mapping[str, Mapping[str, Gap]]  # by controller and measure


def measure_gaps(fast: Figures, sumo: Figures) -> dict[str, Gap]:
    demand = Gap.between(fast["due"], sumo["due"])
    if demand.chance and abs(demand.size) <= demand.chance:
        # Random flows draw other vehicles on each back end, which says nothing about the model.
        due = float(np.median(sumo["due"]))
        fast, sumo = _arrivals_among(due, fast), _arrivals_among(due, sumo)
    return {key: Gap.between(fast[key], sumo[key]) for key in TOLERANCES}


def _arrivals_among(due: float, figures: Figures) -> Figures:
    episodes = zip(figures["arrived"], figures["due"], strict=True)
    return {**figures, "arrived": [due * arrived / max(own, 1) for arrived, own in episodes]}


def describe_gaps(gaps: Mapping[str, Gap]) -> str:
    return ", ".join(
        f"{_NAMES[key]} {gap.size:+.1%}" + f" (±{gap.chance:.1%})" * (gap.chance > 0)
        for key, gap in gaps.items()
    )


def _grade(share_of_tolerance: float) -> str:
    return _GRADES[(share_of_tolerance > 1) + (share_of_tolerance > 2)]


def judge(gaps: Gaps) -> tuple[str, str]:
    """One word for the trust that the fast back end deserves, and the sentence that says why."""
    each = [(name, key, gap) for name, own in gaps.items() for key, gap in own.items()]
    name, key, worst = max(each, key=lambda one: abs(one[2].size) / TOLERANCES[one[1]])
    trust = _grade(abs(worst.size) / TOLERANCES[key])
    at_best = _grade(max((abs(gap.size) - gap.chance) / TOLERANCES[k] for _, k, gap in each))
    at_worst = _grade(max((abs(gap.size) + gap.chance) / TOLERANCES[k] for _, k, gap in each))
    if trust == "poor" and at_best != "poor":
        trust = "unclear"

    off = f"under {name} it is {abs(worst.size):.1%} off SUMO in {_NAMES[key]}"
    sentence = {
        "close": f"The fast simulator can be trusted here: it is within the limits ({_LIMITS})",
        "rough": f"The fast simulator is a rough guide here, so confirm results in SUMO: {off}",
        "unclear": f"It is unclear how far the fast simulator can be trusted here: {off}",
        "poor": f"Do not trust the fast simulator here, and use --backend sumo: {off}",
    }[trust]
    if trust != "close":
        sentence += f", against a limit of {TOLERANCES[key]:.0%}"
    if trust != "close" and at_best not in (trust, "poor"):
        sentence += "; the spread over seeds may explain that, so raise --episodes"
    elif at_worst == "poor" and trust == "close":
        sentence += "; but the seeds differ by more than that, so raise --episodes"
    return trust, f"{sentence}."


def better_of(delays: Mapping[str, Sequence[float]]) -> str | None:
    """Of two controllers, the one with less delay, or None if the seeds may explain the gap."""
    (first, own), (second, other) = delays.items()
    gap = Gap.between(own, other)
    return None if abs(gap.size) <= gap.chance else first if gap.size < 0 else second


def describe_ranking(fast: str | None, sumo: str | None) -> str:
    if fast == sumo:
        return f"Both find that {fast or 'neither controller clearly'} has less delay."
    lead = "They disagree on the better controller" if fast and sumo else "Only one has a winner"
    unclear = "neither clearly"
    return (
        f"{lead}: {fast or unclear} has less delay in the fast one, and {sumo or unclear} in SUMO."
    )
