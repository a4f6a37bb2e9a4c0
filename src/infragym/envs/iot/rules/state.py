"""The records that the rules work on."""

from typing import Annotated, Any

import numpy as np

from infragym.core.records import F64, I32, I64, Bool, Record
from infragym.envs.iot.predictor.lstm import PREDICTION
from infragym.envs.iot.stages import FEATURE_COUNT, STAGES

Conditions = Any  # the record of an `IoTTask`

ACTIONS = ("monitor", "rate-limit", "block", "shut-down")  # from the mildest
MONITOR, RATE_LIMIT, BLOCK, SHUT_DOWN = range(len(ACTIONS))
BENIGN = 0


class Report(Record):
    """What a step tells in `info`. Counts cover the episode."""

    current_attack_active: Bool
    attack_severity: F64
    prediction_reward: F64
    defence_reward: F64
    impact_reward: F64
    attack_steps: I64
    missed_attacks: I64  # that ended, or took the network, without meeting an effective response
    downtime: F64  # steps for which services were shut down
    network_lost: Bool


class Network(Record):
    report: Report
    step: I32
    stage: I32
    has_evaded: Bool  # a block, in this stage
    was_resisted: Bool  # this attack has met an effective response
    steps_down: F64  # that remain
    place: I64  # in a replayed log
    flow: Annotated[Any, np.dtype((np.float32, FEATURE_COUNT))]
    prediction: Annotated[Any, np.dtype((np.float32, len(PREDICTION)))]


class Settings(Record):
    """What all rows share."""

    max_steps: I64
    attack_probability: F64
    reward_scale: F64
    prediction_weight: F64
    defence_weight: F64
    impact_weight: F64
    terminate: Bool
    has_predictor: Bool
    is_replay: Bool
    # A stage's flows run from its entry to the next. A stage without any never occurs.
    first_flow: Annotated[Any, np.dtype((np.int64, len(STAGES) + 1))]


class Label(Record):
    """What is known of one flow."""

    stage: I64
    share: F64  # of its stage's weight, summed up to and including it
