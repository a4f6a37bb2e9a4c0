"""Observation engines: what an agent gets to see of the game state, and at what cost."""

from infragym.observe.adapters import BundleAEC, Train
from infragym.observe.bundle import Agent, Bundle, InteractionTask
from infragym.observe.config import make_engine
from infragym.observe.engine import ChainedObservationEngine, ObservationEngine
from infragym.observe.noise import Bias, DecayingMemory, Delay, Dropout, Gaussian, Quantise, Stuck
from infragym.observe.noisy import NoisyRuleObservationEngine, SensorFaults
from infragym.observe.process import ProcessObservationEngine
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
    "Agent",
    "BaseAssistantObservationRule",
    "BaseBlindRule",
    "BaseUserObservationRule",
    "Bias",
    "Bundle",
    "BundleAEC",
    "ChainedObservationEngine",
    "CostlyLookEngine",
    "DecayingMemory",
    "Delay",
    "Dropout",
    "Gaussian",
    "InteractionTask",
    "NoisyRuleObservationEngine",
    "NoveltyEngine",
    "ObservableWorld",
    "ObservationEngine",
    "ObservedWorld",
    "OracleObservationRule",
    "ProcessObservationEngine",
    "Quantise",
    "RuleObservationEngine",
    "SensorFaults",
    "Stuck",
    "TaskObservationRule",
    "Train",
    "make_engine",
]
