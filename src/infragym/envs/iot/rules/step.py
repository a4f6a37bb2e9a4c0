"""A whole step, and the kernels that apply it to rows."""

from infragym.core.compile import inlined_rule, kernel
from infragym.core.random import Stream, uniform
from infragym.envs.iot.predictor.lstm import open_lstm, open_memory
from infragym.envs.iot.rules.campaign import effect_of, enter, intensify, move_campaign
from infragym.envs.iot.rules.rewards import (
    EFFECTIVE,
    defence_reward,
    forfeit,
    lose_service,
    prediction_reward,
)
from infragym.envs.iot.rules.sensing import age, copy_into, draw_flow, observe
from infragym.envs.iot.rules.state import BENIGN, MONITOR, RATE_LIMIT, Conditions, Network, Settings
from infragym.envs.iot.stages import FEATURE_COUNT
from infragym.observe.state import Rows

SEVERE = 0.9  # the severity at which an attack that meets no defence takes the network


@inlined_rule
def defend(
    network: Network, action: int, task: Conditions, settings: Settings, flows: int, stream: Stream
) -> None:
    """Apply the action to the state that the defender saw, and set the parts of its reward."""
    report, is_attacked = network.report, network.stage != BENIGN
    effect = effect_of(action, network, task, stream) if is_attacked else 0.0
    network.step += 1
    network.was_resisted |= effect >= EFFECTIVE
    report.attack_steps += is_attacked
    report.attack_severity *= 1.0 - effect
    impact = task.damage * report.attack_severity + lose_service(action, network, task)
    if settings.terminate and action == MONITOR and report.attack_severity >= SEVERE:
        report.network_lost = True
        report.missed_attacks += not network.was_resisted
        last = min(settings.max_steps, flows - 1) if settings.is_replay else settings.max_steps
        impact += forfeit(last - network.step, task)
    if settings.has_predictor:
        judged = prediction_reward(network.prediction, is_attacked)
        report.prediction_reward = settings.prediction_weight * judged
    report.defence_reward = settings.defence_weight * defence_reward(action, effect, is_attacked)
    report.impact_reward = -settings.impact_weight * impact
    # A rate limit only blunts. A block or a shutdown ends the attack, with its effect as chance.
    if is_attacked and action > RATE_LIMIT and uniform(stream) < effect:
        network.was_resisted = True
        enter(network, BENIGN)


@inlined_rule
def next_flow(
    network: Network, task: Conditions, settings: Settings, labels: Rows, stream: Stream
) -> int:
    """Move the attack on, and return the index of the flow that the sensors then see."""
    if not settings.is_replay:
        if not network.report.network_lost:
            move_campaign(network, task, settings, stream)
        return draw_flow(network.stage, task, settings, labels, stream)
    if network.step == 0:
        network.place = int(uniform(stream) * max(len(labels) - settings.max_steps, 1))
    else:
        network.place += 1
    if not network.report.network_lost:
        enter(network, labels[network.place].stage)
    return network.place


@kernel
def step_rows(
    networks: Rows,
    histories: Rows,
    past_actions: Rows,
    memories: Rows,
    tasks: Rows,
    streams: Rows,
    shared: Rows,
    flows: Rows,
    labels: Rows,
    weights: Rows,
    chosen: Rows,
    actions: Rows,
    observations: Rows,
    shown_actions: Rows,
    reports: Rows,
    reward: Rows,
    terminated: Rows,
    truncated: Rows,
    start: int,
    stop: int,
) -> None:
    """With no `actions`, this shows cleared rows their first flow, so one kernel serves both."""
    settings, lstm = shared[0], open_lstm(weights, 0)
    for row in range(start, stop):
        if not chosen[row]:
            continue
        network, task, stream = networks[row], tasks[row], streams[row]
        history, past, report = histories[row], past_actions[row], network.report
        if len(actions):
            defend(network, actions[row], task, settings, len(labels), stream)
            age(history, FEATURE_COUNT)
            age(past, 1)
            past[-1] = actions[row]
        copy_into(network.flow, 0, flows[next_flow(network, task, settings, labels, stream)])
        intensify(network, task)
        memory = open_memory(memories, row)
        observe(network, network.flow, history, past, settings, lstm, memory, observations[row])
        copy_into(shown_actions[row], 0, past)
        reports[row] = report
        parts = report.prediction_reward + report.defence_reward + report.impact_reward
        reward[row] = settings.reward_scale * parts
        terminated[row] = report.network_lost
        is_over = network.step >= settings.max_steps or network.place == len(labels) - 1
        truncated[row] = is_over and not report.network_lost


@kernel
def observe_rows(
    networks: Rows,
    histories: Rows,
    past_actions: Rows,
    memories: Rows,
    shared: Rows,
    weights: Rows,
    chosen: Rows,
    seen: Rows,
    observations: Rows,
    start: int,
    stop: int,
) -> None:
    """Observe again, from the flows that an observation engine let through."""
    settings, lstm = shared[0], open_lstm(weights, 0)
    for row in range(start, stop):
        if chosen[row]:
            history, past, memory = histories[row], past_actions[row], open_memory(memories, row)
            observe(
                networks[row], seen[row], history, past, settings, lstm, memory, observations[row]
            )
