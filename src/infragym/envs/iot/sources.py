"""Where an environment's flows and predictor come from."""

from functools import cache

from infragym.core.errors import InputError
from infragym.envs.iot.config import EnvironmentConfig
from infragym.envs.iot.flows import POOLS
from infragym.envs.iot.predictor.files import BUILT_IN
from infragym.envs.iot.predictor.model import EnhancedAttackPredictor
from infragym.envs.iot.profile import Profile
from infragym.envs.iot.telemetry import Telemetry


def open_sources(config: EnvironmentConfig) -> tuple[Telemetry, EnhancedAttackPredictor | None]:
    predictor = open_predictor(config)
    if config.data is None or isinstance(config.data, Telemetry):
        if config.data_options:
            raise InputError(
                "data_options, --label and --split-by need a file to read: give its path as data"
            )
        if config.data is not None:
            return config.data, predictor
        if predictor and predictor.schema != built_in_predictor().schema:
            raise InputError("this predictor was trained on a table of flows: give one as data")
        return synthetic_telemetry(config.pool), predictor
    from infragym.envs.iot.table import FlowTable  # which loads pandas

    return FlowTable.open(config.data, config.data_options, predictor).pool(config.pool), predictor


def open_predictor(config: EnvironmentConfig) -> EnhancedAttackPredictor | None:
    if isinstance(config.predictor, bool):
        return built_in_predictor() if config.predictor else None
    if isinstance(config.predictor, EnhancedAttackPredictor):
        return config.predictor
    return EnhancedAttackPredictor(config.predictor)


@cache
def built_in_predictor() -> EnhancedAttackPredictor:
    return EnhancedAttackPredictor()


@cache
def synthetic_telemetry(pool: str) -> Telemetry:
    """Each pool is a sample of its own from the built-in profile."""
    if pool not in POOLS:
        raise InputError(f"the built-in profile has no {pool}: give a log with real times as data")
    return Profile.load(BUILT_IN).sample(seed=POOLS.index(pool))
