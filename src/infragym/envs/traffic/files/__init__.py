"""Readers of SUMO's files."""

from infragym.envs.traffic.files.config import BUILT_IN_SCENARIOS
from infragym.envs.traffic.files.scenario import read_scenario

__all__ = ["BUILT_IN_SCENARIOS", "read_scenario"]
