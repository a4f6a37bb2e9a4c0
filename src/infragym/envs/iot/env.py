"""`infragym/IoT-v0` as a single environment and as a batch."""

from dataclasses import fields, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from infragym.core.arguments import refuse_unknown
from infragym.core.errors import InputError
from infragym.core.single import WorldEnv
from infragym.core.vector import WorldVectorEnv
from infragym.envs import making
from infragym.envs.iot.config import EnvironmentConfig
from infragym.envs.iot.world import ATTACK_TYPES, IoTWorld
from infragym.envs.layers import layered

ENV_ID = "infragym/IoT-v0"
_WORLD = "infragym.envs.iot.world:IoTWorld"


class IoTEnv(WorldEnv):
    """One network to defend. Keywords override `config`, or give tasks and an engine."""

    id = ENV_ID  # for saved policies, as one that is built directly has no `spec`
    world: IoTWorld  # or a layer, which passes these attributes on

    def __init__(
        self,
        config: EnvironmentConfig | None = None,
        render_mode: str | None = None,
        **arguments: Any,
    ) -> None:
        world = making.build_world(_WORLD, 1, **_gather(config, arguments))
        super().__init__(world, render_mode=render_mode)

    @property
    def config(self) -> EnvironmentConfig:
        return replace(self.world.config)

    @property
    def current_step(self) -> int:
        return int(self.world.networks["step"][0])

    @property
    def current_network_state(self) -> NDArray[np.float32]:
        """The latest flow, before any sensor fault."""
        return np.array(self.world.networks["flow"][0])

    @property
    def current_attack_active(self) -> bool:
        return self.attack_type is not None

    @property
    def attack_type(self) -> str | None:
        """`reconnaissance`, `foothold`, `botnet`, `ddos`, or None when there is no attack."""
        name: str | None = ATTACK_TYPES[self.world.networks["stage"][0]]
        return name

    @property
    def attack_severity(self) -> float:
        return float(self.world.networks["report"]["attack_severity"][0])


def make_vector_env(config: EnvironmentConfig | None = None, **arguments: Any) -> WorldVectorEnv:
    return making.make_vector_env(_WORLD, **_gather(config, arguments))


def _gather(config: EnvironmentConfig | None, arguments: dict[str, Any]) -> dict[str, Any]:
    """The arguments, with those that belong to the configuration moved into a copy of it."""
    if not isinstance(config, EnvironmentConfig | None):
        raise InputError(f"config must be an EnvironmentConfig, not {config!r}")
    refuse_unknown(
        arguments, EnvironmentConfig.__init__, making.make_vector_env, making.build_world, layered
    )
    own = {declared.name for declared in fields(EnvironmentConfig)}
    changes = {name: value for name, value in arguments.items() if name in own}
    others = {name: value for name, value in arguments.items() if name not in own}
    return others | {"config": replace(config or EnvironmentConfig(), **changes)}
