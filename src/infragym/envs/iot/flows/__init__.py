"""From a table of labelled flows to scaled pools of rows that share nothing."""

from typing import TYPE_CHECKING

from infragym.core.lazy import lazy_names
from infragym.envs.iot.flows.schema import FEATURE_BOUND, POOLS, FlowOptions, Flows, Pool, Schema

if TYPE_CHECKING:
    from infragym.envs.iot.flows.reading import read_flows, read_flows_like

__all__ = [
    "FEATURE_BOUND",
    "POOLS",
    "FlowOptions",
    "Flows",
    "Pool",
    "Schema",
    "read_flows",
    "read_flows_like",
]
# The readers load pandas and Arrow, which a world without a file does not need.
__getattr__ = lazy_names(__name__, {"reading": ["read_flows", "read_flows_like"]})
