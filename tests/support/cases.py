"""What the conventions suite needs to be told about each world."""

from infragym.envs.iot import EnvironmentConfig

from support.traffic import BUILT_IN, SHORT_CYCLE
from support.worlds import DRIFT, GUESS

ANOMALY = "infragym/Anomaly-v0"
BANDIT = "infragym/Bandit-v0"
IOT = "infragym/IoT-v0"
POINTING = "infragym/Pointing-v0"
TRAFFIC = "infragym/Traffic-v0"
GRID = BUILT_IN / "grid"
SHORT_BANDIT = {"episode_steps": 9}
SHORT_WATCH = {"tasks": {"clean_steps": 20, "watched_steps": 30}}
STATES = ([[0.0, 0.0], [0.5, 0.001], [1.5, 0.002]], [1.0, 2.0, 3.0], [2.0, 3.0])
PAYOFFS = {"ranges": {"payoffs": [0, 1]}, "split": "train"}
NOISES = {"ranges": {"noise": [0.2, 0.8]}}
FAULTS = {"faults": {"noise": 0.1, "bias": 0.05, "dropout": 0.2, "stuck": 0.1, "delay": 2}}

# Every registered id is held to the conventions with no arguments. These are held to them too.
VARIANTS = {
    "bandit-two-arms": (BANDIT, {"tasks": {"payoffs": [0.3, 0.6]}, "episode_steps": 9}),
    "traffic-corridor": (TRAFFIC, {"scenario": "corridor", "num_seconds": 100}),
    "guess-alone": (GUESS, {"choices": (3,)}),
    "bandit-sampled": (BANDIT, SHORT_BANDIT | {"tasks": PAYOFFS, "episodes_per_task": 2}),
    "bandit-faults": (BANDIT, SHORT_BANDIT | {"tasks": PAYOFFS, "observation_engine": FAULTS}),
    "bandit-rule-told": (
        BANDIT,
        SHORT_BANDIT
        | {"tasks": PAYOFFS, "task_obs": "parameters", "observation_engine": "TaskObservationRule"},
    ),
    "traffic-layers": (
        TRAFFIC,
        {
            "scenario": "corridor",
            "num_seconds": 100,
            "tasks": {"ranges": {"demand_scale": [0.5, 1.5]}},
            "task_obs": "parameters",
            "observation_engine": FAULTS,
        },
    ),
    "anomaly-discrete": (ANOMALY, SHORT_WATCH | {"stateType": "Discrete"}),
    "anomaly-faults": (
        ANOMALY,
        SHORT_WATCH | {"stateType": "Innovations", "observation_engine": FAULTS},
    ),
    "iot-flat-faults": (
        IOT,
        {
            "max_steps": 12,
            "attack_probability": 0.9,
            "observation": "flat",
            "observation_engine": FAULTS,
        },
    ),
    "pointing-faults": (POINTING, {"observation_engine": FAULTS}),
    "drift-told": (DRIFT, {"tasks": NOISES, "task_obs": "parameters"}),
    "guess-told": (GUESS, {"tasks": NOISES, "task_obs": "parameters"}),
    "guess-indexed": (
        GUESS,
        {"tasks": [{"noise": 0.2}, {"noise": 0.9}], "task_obs": "index", "episodes_per_task": 1},
    ),
}

# The worlds with named agents, which have a PettingZoo form.
TEAMS = {TRAFFIC, GUESS}

# Where the `**arguments` of a world's constructor go.
FORWARDED_TO = {
    TRAFFIC: [
        "infragym.envs.traffic.options:Options",
        "infragym.envs.traffic.files:read_scenario",
    ],
}

# Every argument of a world's constructor appears in one of its sets. Leaving any one argument out
# of a set must change the run, or be refused.
ARGUMENT_SETS = {
    ANOMALY: [
        {"min_level": -0.01, "max_level": 0.01, "min_trend": -1e-5, "max_trend": 1e-5},
        {"max_reward": 2, "min_reward": -2, "etha": 2, "withReference": False},
        {"stateType": "Innovations", "anomalies": False},
        {"data": STATES},
    ],
    BANDIT: [{"episode_steps": 9}],
    TRAFFIC: [
        {"scenario": "corridor", "num_seconds": 100},
        {"sumocfg": GRID / "grid.sumocfg", "additional_file": SHORT_CYCLE, "num_seconds": 100},
        {"net_file": GRID / "grid.net.xml", "route_file": GRID / "grid.rou.xml"},
        {"begin_time": 600, "num_seconds": 300},
        {"delta_time": 3, "yellow_time": 4, "min_green": 10},
        {"observation": "look-ahead", "reward_fn": "queue", "fixed_ts": True},
        {"enforce_max_green": True, "max_green": 10, "add_system_info": False},
        {"scenario": "corridor", "ts_ids": ["C1", "B1"], "single_agent": True, "num_seconds": 200},
        {"add_per_agent_info": False, "max_depart_delay": 0, "waiting_time_memory": 10},
        {"fixed_ts": True, "actuated": True, "time_to_teleport": 10},
        {
            "net_file": SHORT_CYCLE.with_name("crossings.net.xml"),
            "route_file": SHORT_CYCLE.with_name("crossings.rou.xml"),
            "num_seconds": 100,
            "keep_walk_times": True,
        },
    ],
    IOT: [{"config": EnvironmentConfig(max_steps=9)}],
    POINTING: [{"max_saccades": 2}],
    DRIFT: [{"episode_steps": 2}],
    GUESS: [{"choices": (2, 2)}],
}
