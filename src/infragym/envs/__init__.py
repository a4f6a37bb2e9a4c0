"""The worlds, one folder and one registration line each."""

from infragym.core.registry import register_world

register_world("infragym/Bandit-v0", "infragym.envs.bandit.world:BanditWorld")
register_world("infragym/Traffic-v0", "infragym.envs.traffic.world:TrafficWorld")
