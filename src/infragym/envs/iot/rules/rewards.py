"""The three parts of the reward, before their weights."""

from infragym.core.compile import inlined_rule
from infragym.envs.iot.predictor.lstm import IS_ATTACK, RISK
from infragym.envs.iot.rules.state import BLOCK, RATE_LIMIT, SHUT_DOWN, Conditions, Network
from infragym.observe.state import Rows

EFFECTIVE = 0.5  # the least share of an attack's severity that an effective response removes


@inlined_rule
def prediction_reward(prediction: Rows, is_attacked: bool) -> float:
    size = float(prediction[RISK]) if is_attacked else 1.0
    return size if (prediction[IS_ATTACK] > 0.0) == is_attacked else -size


@inlined_rule
def defence_reward(action: int, effect: float, is_attacked: bool) -> float:
    if is_attacked:
        return 1.0 if effect >= EFFECTIVE else -1.0
    return -action / SHUT_DOWN


@inlined_rule
def lose_service(action: int, network: Network, task: Conditions) -> float:
    """The share of this step's service that is lost, to the action or to an earlier shutdown."""
    if action == SHUT_DOWN:
        network.steps_down = task.downtime
    down = min(network.steps_down, 1.0)
    network.steps_down -= down
    network.report.downtime += down
    if action == RATE_LIMIT:
        return float(max(down, task.rate_limit_cost))
    return float(max(down, task.block_cost)) if action == BLOCK else down


@inlined_rule
def forfeit(steps_left: int, task: Conditions) -> float:
    """A lost network takes full damage and gives no service for the rest of the episode."""
    return float(steps_left * (task.damage + 1.0))
