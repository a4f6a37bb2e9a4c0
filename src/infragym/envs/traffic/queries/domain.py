"""The base of TraCI's domains, which refuses every call that it does not answer."""

from collections.abc import Callable
from typing import NoReturn

from infragym.core.errors import NotModelledError
from infragym.envs.traffic.launch import USE_SUMO


class Domain:
    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, call: str) -> Callable[..., NoReturn]:
        if call.startswith("_"):
            raise AttributeError(call)

        def refuse(*_: object, **__: object) -> NoReturn:
            raise NotModelledError(
                f"the fast back end does not answer {self._name}.{call}; {USE_SUMO}"
            )

        return refuse
