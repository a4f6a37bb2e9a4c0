"""How attacks begin, escalate and end, and what a response does to them."""

from infragym.core.compile import inlined_rule
from infragym.core.random import Stream, uniform
from infragym.envs.iot.predictor.lstm import PEAK_SEVERITY
from infragym.envs.iot.rules.state import (
    BENIGN,
    BLOCK,
    RATE_LIMIT,
    SHUT_DOWN,
    Conditions,
    Network,
    Settings,
)
from infragym.envs.iot.stages import STAGES

_STAGE_COUNT = len(STAGES)


@inlined_rule
def next_stage(stage: int, settings: Settings) -> int:
    """The next stage that has flows to show it, or benign after the last."""
    for later in range(stage + 1, _STAGE_COUNT):
        if settings.first_flow[later + 1] > settings.first_flow[later]:
            return later
    return BENIGN


@inlined_rule
def onset_chance(task: Conditions, settings: Settings) -> float:
    """The chance q at which undefended campaigns fill `attack_probability` of all steps.

    Gaps last (1 - q) / q steps on average, so that share is length / (length + (1 - q) / q).
    """
    length, reached = 0.0, 1.0
    stage = next_stage(BENIGN, settings)
    while stage != BENIGN:
        length += reached * task.stage_steps[stage - 1]
        reached *= task.escalation
        stage = next_stage(stage, settings)
    share = settings.attack_probability
    return share / (share + length * (1.0 - share))


@inlined_rule
def enter(network: Network, stage: int) -> None:
    if stage == BENIGN and network.stage != BENIGN:
        network.report.missed_attacks += not network.was_resisted
        network.report.attack_severity, network.was_resisted = 0.0, False
    if stage != network.stage:
        network.stage, network.has_evaded = stage, False


@inlined_rule
def effect_of(action: int, network: Network, task: Conditions, stream: Stream) -> float:
    """The share of the attack's severity that the action removes."""
    if action == SHUT_DOWN or network.steps_down > 0.0:
        return 1.0
    if action == RATE_LIMIT:
        return float(task.rate_limit_effect[network.stage - 1])
    if action == BLOCK:
        # An attacker who has moved to other addresses is out of reach until the next stage.
        network.has_evaded |= uniform(stream) < task.evasion
        return 0.0 if network.has_evaded else float(task.block_effect[network.stage - 1])
    return 0.0


@inlined_rule
def move_campaign(network: Network, task: Conditions, settings: Settings, stream: Stream) -> None:
    """The attacker's turn. No campaign begins while services are down."""
    stage = network.stage
    if stage != BENIGN and uniform(stream) * task.stage_steps[stage - 1] < 1.0:
        goes_on = uniform(stream) < task.escalation
        enter(network, next_stage(stage, settings) if goes_on else BENIGN)
    is_open = network.stage == BENIGN and network.steps_down <= 0.0
    if is_open and uniform(stream) < onset_chance(task, settings):
        enter(network, next_stage(BENIGN, settings))


@inlined_rule
def intensify(network: Network, task: Conditions) -> None:
    report = network.report
    report.current_attack_active = network.stage != BENIGN
    report.attack_severity = min(report.attack_severity + task.ramp, PEAK_SEVERITY[network.stage])
