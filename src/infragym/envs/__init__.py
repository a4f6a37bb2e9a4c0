"""The worlds, one folder and one registration line each."""

from infragym.core.registry import register_entry_points


def register_world(env_id: str, world: str) -> None:
    """Offer the class at `"module:Class"` to `make` and `make_vec`, without importing it yet."""
    register_entry_points(
        env_id, "infragym.envs.making:make_env", "infragym.envs.making:make_vector_env", world=world
    )


register_world("infragym/Bandit-v0", "infragym.envs.bandit.world:BanditWorld")
register_world("infragym/Pointing-v0", "infragym.envs.pointing.world:PointingWorld")
register_entry_points(
    "infragym/Anomaly-v0",
    single="infragym.envs.anomaly.env:AnomalyEnv",
    vector="infragym.envs.anomaly.env:make_vector_env",
)
register_entry_points(
    "infragym/IoT-v0",
    single="infragym.envs.iot.env:IoTEnv",
    vector="infragym.envs.iot.env:make_vector_env",
)
register_entry_points(
    "infragym/Traffic-v0",
    single="infragym.envs.traffic.api.making:make_env",
    vector="infragym.envs.traffic.api.making:make_vector_env",
)
