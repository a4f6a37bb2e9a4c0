"""From a stage to a flow, and from a flow to the observation."""

from infragym.core.compile import inlined_rule, rule
from infragym.core.random import Stream, uniform
from infragym.envs.iot.predictor.lstm import Lstm, Memory, predict
from infragym.envs.iot.rules.state import BENIGN, Conditions, Network, Settings
from infragym.observe.state import Rows


@inlined_rule
def draw_flow(
    stage: int, task: Conditions, settings: Settings, labels: Rows, stream: Stream
) -> int:
    """The index of a flow of this stage, or of a benign one that hides it, drawn by weight."""
    if stage != BENIGN and uniform(stream) >= task.visibility[stage - 1]:
        stage = BENIGN
    share = uniform(stream)
    low, high = settings.first_flow[stage], settings.first_flow[stage + 1] - 1
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if labels[middle].share <= share else (low, middle)
    return int(low)


@inlined_rule
def copy_into(target: Rows, first: int, source: Rows) -> int:
    """Returns the place after the copy."""
    part = target[first:]  # indices that are known not to be negative let the loop use vectors
    for place in range(len(source)):
        part[place] = source[place]
    return first + len(source)


@inlined_rule
def age(history: Rows, width: int) -> None:
    """Drop the oldest entry, which is `width` numbers long. The last is then free."""
    copy_into(history, 0, history[width:])


@rule
def observe(
    network: Network,
    flow: Rows,
    history: Rows,
    past_actions: Rows,
    settings: Settings,
    lstm: Lstm,
    memory: Memory,
    observation: Rows,
) -> None:
    """Make `flow` the latest of the flat history, predict, and write the flat observation.

    Called again in a step, it replaces that step's flow and prediction.
    """
    copy_into(history, len(history) - len(flow), flow)
    if settings.has_predictor:
        filled = min(len(history), (network.step + 1) * len(flow))
        predict(lstm, memory, history[len(history) - filled :], network.prediction)
    place = copy_into(observation, 0, past_actions)
    place = copy_into(observation, place, network.prediction)
    place = copy_into(observation, place, flow)
    copy_into(observation, place, history)
