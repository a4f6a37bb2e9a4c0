"""A batch as a Stable-Baselines3 `VecEnv`."""

from importlib.util import find_spec

from infragym.core.extras import missing_extra

if find_spec("stable_baselines3") is None:
    raise ModuleNotFoundError(missing_extra(__name__, "sb3"), name="stable_baselines3")

from infragym.learn.sb3.vec_env import BatchVecEnv, make_vec_env

__all__ = ["BatchVecEnv", "make_vec_env"]
