"""Decorators for rules that compute in 32 bits, with fused multiplications and additions.

Python's numbers have 64 bits, so a rule on fields of 32 would spend much of its time converting. In
these, each number written in the code, each argument and `float(x)` has 32. As in NumPy, a whole
number times one of them has 64 again.
"""

from typing import Any

import numpy as np
from numba import types
from numba.core import ir
from numba.core.compiler_machinery import FunctionPass, register_pass
from numba.core.untyped_passes import ReconstructSSA

from infragym.core.compile import Function, compile_rule
from infragym.core.linking import RuleCompiler, RuleDispatcher


@register_pass(mutates_CFG=False, analysis_only=False)
class _NarrowNumbers(FunctionPass):
    _name = "narrow_numbers"

    def __init__(self) -> None:
        super().__init__()

    def run_pass(self, state: Any) -> bool:
        for block in state.func_ir.blocks.values():
            for assignment in block.find_insts(ir.Assign):
                given = assignment.value
                if isinstance(given, ir.Const | ir.Global):
                    if type(given.value) is float:
                        assignment.value = ir.Global("number", np.float32(given.value), given.loc)
                    elif given.value is float:
                        assignment.value = ir.Global("float32", np.float32, given.loc)
        return True


class _Compiler(RuleCompiler):
    def define_pipelines(self) -> Any:
        (passes,) = super().define_pipelines()
        passes.add_pass_after(_NarrowNumbers, ReconstructSSA)
        passes.finalize()
        return [passes]


class _Dispatcher(RuleDispatcher):
    compiler = _Compiler

    def float_type(self, given: Any) -> Any:
        return types.float32


def rule(function: Function) -> Function:
    return compile_rule(function, _Dispatcher, forceinline=False, fastmath={"contract"})


def inlined_rule(function: Function) -> Function:
    return compile_rule(function, _Dispatcher, forceinline=True, fastmath={"contract"})
