"""The worlds, one folder and one registration line each."""

from infragym.core.registry import register_entry_points, register_world

register_world("infragym/Bandit-v0", "infragym.envs.bandit.world:BanditWorld")
register_entry_points(
    "infragym/Traffic-v0",
    single="infragym.envs.traffic.api.single:TrafficEnv",
    vector="infragym.envs.traffic.api.vector:make_vector_env",
)
