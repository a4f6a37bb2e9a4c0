"""What happens when an arm is pulled."""

from typing import Any

from numpy.typing import NDArray

from infragym.core.compile import inlined_rule, kernel
from infragym.core.random import Stream, uniform
from infragym.core.records import I32, Record
from infragym.envs.bandit.task import BanditTask

Rows = NDArray[Any]  # any array whose first axis is the row


class Arm(Record):
    pulls: I32  # in this episode
    wins: I32


@inlined_rule
def pull(arm: Arm, payoff: float, stream: Stream) -> float:
    won = uniform(stream) < payoff
    arm.pulls += 1
    arm.wins += won
    return 1.0 if won else 0.0


@inlined_rule
def count_pulls(arms: NDArray[Any]) -> int:
    total = 0
    for arm in arms:
        total += arm.pulls
    return total


@inlined_rule
def regret_of(choice: int, task: BanditTask) -> float:
    """How much less than the best arm this one pays, on average."""
    best = 0.0
    for arm in range(len(task.payoffs)):
        best = max(best, task.payoffs[arm])
    return best - task.payoffs[choice]


@inlined_rule
def encode(arms: NDArray[Any], episode_steps: int, observation: NDArray[Any]) -> None:
    """The share of the episode spent on each arm, then each arm's mean reward so far."""
    for index, arm in enumerate(arms):
        observation[index] = arm.pulls / episode_steps
        observation[len(arms) + index] = arm.wins / max(arm.pulls, 1)


@kernel
def step_rows(
    arms: Rows,
    tasks: Rows,
    streams: Rows,
    episode_steps: int,
    chosen: Rows,
    actions: Rows,
    observation: Rows,
    reward: Rows,
    truncated: Rows,
    regret: Rows,
    start: int,
    stop: int,
) -> None:
    for row in range(start, stop):
        if chosen[row]:
            choice, task = actions[row], tasks[row]
            reward[row] = pull(arms[row, choice], task.payoffs[choice], streams[row])
            regret[row] = regret_of(choice, task)
            truncated[row] = count_pulls(arms[row]) >= episode_steps
            encode(arms[row], episode_steps, observation[row])
