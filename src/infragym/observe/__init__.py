"""Observation engines: what an agent gets to see of the game state, and at what cost."""

from infragym.observe.config import make_engine
from infragym.observe.engine import ChainedObservationEngine, ObservationEngine
from infragym.observe.noise import Bias, DecayingMemory, Delay, Dropout, Gaussian, Quantise, Stuck
from infragym.observe.noisy import NoisyRuleObservationEngine, SensorFaults
from infragym.observe.rewarding import CostlyLookEngine, NoveltyEngine
from infragym.observe.rules import (
    BaseAssistantObservationRule,
    BaseBlindRule,
    BaseUserObservationRule,
    OracleObservationRule,
    RuleObservationEngine,
    TaskObservationRule,
)
from infragym.observe.world import ObservableWorld, ObservedWorld

__all__ = [
    "BaseAssistantObservationRule",
    "BaseBlindRule",
    "BaseUserObservationRule",
    "Bias",
    "ChainedObservationEngine",
    "CostlyLookEngine",
    "DecayingMemory",
    "Delay",
    "Dropout",
    "Gaussian",
    "NoisyRuleObservationEngine",
    "NoveltyEngine",
    "ObservableWorld",
    "ObservationEngine",
    "ObservedWorld",
    "OracleObservationRule",
    "Quantise",
    "RuleObservationEngine",
    "SensorFaults",
    "Stuck",
    "TaskObservationRule",
    "make_engine",
]
