"""Readers of SUMO's files."""

from infragym.envs.traffic.files.config import BUILT_IN_SCENARIOS
from infragym.envs.traffic.files.horizon import episode_cap
from infragym.envs.traffic.files.scenario import read_scenario

__all__ = ["BUILT_IN_SCENARIOS", "episode_cap", "read_scenario"]
