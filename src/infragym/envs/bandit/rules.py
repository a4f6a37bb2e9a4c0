"""What happens when an arm is pulled."""

from infragym.core.compile import inlined_rule, kernel
from infragym.core.random import Stream, uniform
from infragym.core.records import F32, I32, Record
from infragym.envs.bandit.task import BanditTask
from infragym.observe.state import Rows


class Arm(Record):
    pulls: I32  # in this episode
    wins: I32
    mean_reward: F32


@inlined_rule
def pull(arm: Arm, payoff: float, stream: Stream) -> float:
    won = uniform(stream) < payoff
    arm.pulls += 1
    arm.wins += won
    arm.mean_reward = arm.wins / arm.pulls
    return 1.0 if won else 0.0


@inlined_rule
def regret_of(choice: int, task: BanditTask) -> float:
    """How much less than the best arm this one pays, on average."""
    best = 0.0
    for arm in range(len(task.payoffs)):
        best = max(best, task.payoffs[arm])
    return best - task.payoffs[choice]


@inlined_rule
def encode(pulls: Rows, mean_rewards: Rows, episode_steps: int, observation: Rows) -> None:
    """The share of the episode spent on each arm, then each arm's mean reward so far."""
    for arm in range(len(pulls)):
        observation[arm] = pulls[arm] / episode_steps
        observation[len(pulls) + arm] = mean_rewards[arm]


@kernel
def encode_rows(
    pulls: Rows, means: Rows, episode_steps: int, chosen: Rows, out: Rows, start: int, stop: int
) -> None:
    for row in range(start, stop):
        if chosen[row]:
            encode(pulls[row], means[row], episode_steps, out[row])


@kernel
def step_rows(
    arms: Rows,
    steps: Rows,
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
    pulls, means = arms["pulls"], arms["mean_reward"]
    for row in range(start, stop):
        if chosen[row]:
            choice, task = actions[row], tasks[row]
            reward[row] = pull(arms[row, choice], task.payoffs[choice], streams[row])
            regret[row] = regret_of(choice, task)
            steps[row] += 1
            truncated[row] = steps[row] >= episode_steps
            encode(pulls[row], means[row], episode_steps, observation[row])
