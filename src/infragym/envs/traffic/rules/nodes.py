"""Finding a node: those of usual routes are shared, and a row keeps those of its detours."""

from infragym.core.compile import inlined_rule
from infragym.envs.traffic.roads import Node, Roads
from infragym.envs.traffic.state import Traffic


@inlined_rule
def node_at(roads: Roads, sim: Traffic, index: int) -> Node:
    return roads.nodes[index]
