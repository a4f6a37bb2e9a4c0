"""IoT defence: hidden attack campaigns, shown through labelled flows and an LSTM's warnings."""

from infragym.envs.iot.config import EnvironmentConfig
from infragym.envs.iot.env import IoTEnv
from infragym.envs.iot.predictor.model import EnhancedAttackPredictor
from infragym.envs.iot.task import ATTACKERS, IoTTask
from infragym.envs.iot.telemetry import Telemetry

__all__ = [
    "ATTACKERS",
    "EnhancedAttackPredictor",
    "EnvironmentConfig",
    "IoTEnv",
    "IoTTask",
    "Telemetry",
]
