"""A comparison in words, for the terminal and the page alike."""

from collections.abc import Sequence

from infragym.learn.experiment import LEARNED
from infragym.report.comparison import ALONE, Comparison, Duel, reads_of, spread
from infragym.report.measures import Measure
from infragym.report.statistics import CONFIDENCE


def verdict(comparison: Comparison, *, has_all: bool = True) -> str:
    """One sentence. Unless it `has_all` the world's baselines, it names those that were beaten."""
    measure, opponent, policy = comparison.measure, comparison.opponent, subject(comparison.policy)
    ours = measure.quantity(comparison.scores[comparison.policy])
    if opponent is None:
        return _alone(comparison)
    duel, rivals = comparison.duels[opponent], comparison.rivals
    theirs, evidence = measure.quantity(duel.theirs), describe_evidence(duel)
    if duel.result == "worse":
        return (
            f"The baseline is better: the {measure.name} of {opponent} is {theirs}, "
            f"against {ours} for {policy} ({evidence})."
        )
    if duel.result == "unclear":
        best = "the best baseline, " * (len(rivals) > 1)
        return (
            f"There is no clear difference from {best}{opponent}: its {measure.name} is {theirs}, "
            f"against {ours} for {policy} ({evidence})."
        )
    unclear = [name for name in rivals if comparison.duels[name].result != "better"]
    beaten = [name for name in rivals if name not in unclear]
    whom = "every baseline" if has_all and len(beaten) == len(comparison.duels) else listing(beaten)
    best = f" for the best of them, {opponent}" * (len(beaten) > 1 or whom != opponent)
    doubt = f", but its lead over {listing(unclear)} is not clear" if unclear else ""
    return (
        f"T{policy[1:]} beats {whom}: its {measure.name} is {ours}, "
        f"against {theirs}{best} ({evidence}){doubt}."
    )


def conclude(
    comparison: Comparison, others: Sequence[Measure], *, has_all: bool = True
) -> list[str]:
    """The verdict, and then what qualifies it."""
    yardsticks = [
        f"The baseline {name} reads {reads_of(duel.theirs).value}, and so is only a yardstick here."
        for name, duel in comparison.duels.items()
        if name not in comparison.rivals
    ]
    return [verdict(comparison, has_all=has_all), *_trade_offs(comparison, others), *yardsticks]


def _trade_offs(comparison: Comparison, others: Sequence[Measure]) -> list[str]:
    """The other measures in which the verdict's winner, or else the policy, is clearly worse."""
    if (opponent := comparison.opponent) is None:
        return []
    names = [comparison.policy, opponent]
    ours, theirs = (comparison.scores[name] for name in names)
    who = subject(comparison.policy), opponent
    if comparison.result == "worse":
        ours, theirs, who = theirs, ours, who[::-1]
    losses = [
        f"{measure.name} ({measure.quantity(ours)} against {measure.quantity(theirs)})"
        for measure in others
        if Duel(ours, theirs, measure, len(others)).result == "worse"
    ]
    return [f"But {who[0]} is clearly worse than {who[1]} in {listing(losses)}."] * bool(losses)


def describe_evidence(duel: Duel) -> str:
    if not duel.contrast().is_bounded:
        return "too few episodes for a confidence interval"
    kind = "ratio" if duel.measure.by_ratio else "difference"
    estimate, ends = describe_contrast(duel)
    text = f"paired {kind} {estimate}, {CONFIDENCE:.0%} interval {ends}"
    if duel.result != "unclear" or not duel.side():
        return text
    if duel.side() != duel.ahead:
        return f"{text}, which these figures do not bear out"
    if duel.risks != ALONE:
        return f"{text}, which chance could explain among so many conditions"
    return f"{text}, which picking the best of {duel.tries} could explain"


def describe_contrast(duel: Duel) -> tuple[str, str]:
    """The estimate and its interval, with enough decimals to tell each end from no difference."""
    interval, measure = duel.contrast(), duel.measure
    even, fewest = (1, 2) if measure.by_ratio else (0, measure.decimals)
    ends = interval.low, interval.high
    decimals = next(
        (n for n in range(fewest, 6) if all(end == even or round(end, n) != even for end in ends)),
        6,
    )
    form = f",.{decimals}f" if measure.by_ratio else f"+,.{decimals}f"
    estimate = format(interval.estimate, form) if any(duel.seeds.values()) else "none"
    return estimate, " to ".join(format(end, form) for end in ends) if interval.is_bounded else ""


def subject(policy: str) -> str:
    return "the learned policy" if policy == LEARNED else f"the policy {policy}"


def listing(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def _alone(comparison: Comparison) -> str:
    measure, score = comparison.measure, comparison.scores[comparison.policy]
    interval = spread(score, measure)
    ends = " to ".join(map(measure.number, (interval.low, interval.high)))
    bounds = f" ({CONFIDENCE:.0%} interval of the mean {ends})" * interval.is_bounded
    return (
        f"The {measure.name} of {subject(comparison.policy)} is {measure.quantity(score)}{bounds}, "
        "with no baseline to compare it with."
    )
