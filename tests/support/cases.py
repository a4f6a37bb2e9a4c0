"""What the conventions suite needs to be told about each world."""

from support.worlds import DRIFT, GUESS

BANDIT = "infragym/Bandit-v0"
TRAFFIC = "infragym/Traffic-v0"

# Every registered id is held to the conventions with no arguments. These are held to them too.
VARIANTS = {
    "bandit-two-arms": (BANDIT, {"tasks": {"payoffs": [0.3, 0.6]}, "episode_steps": 9}),
    "traffic-corridor": (TRAFFIC, {"scenario": "corridor", "num_seconds": 100}),
    "guess-alone": (GUESS, {"choices": (3,)}),
}

# The worlds with named agents, which have a PettingZoo form.
TEAMS = {TRAFFIC, GUESS}

# Every argument of a world's constructor appears in one of its sets. Leaving any one argument out
# of a set must change the run, or be refused.
ARGUMENT_SETS = {
    BANDIT: [{"episode_steps": 9}],
    TRAFFIC: [{"scenario": "corridor", "num_seconds": 100}],
    DRIFT: [{"episode_steps": 2}],
    GUESS: [{"choices": (2, 2)}],
}
