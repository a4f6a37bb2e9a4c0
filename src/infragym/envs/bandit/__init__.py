"""A multi-armed bandit: the smallest world, and the one to copy when adding another."""

from infragym.envs.bandit.task import BanditTask
from infragym.envs.bandit.world import BanditWorld

__all__ = ["BanditTask", "BanditWorld"]
