"""Leaves the optimising of rules to the kernels that call them.

Numba optimises each function together with all that it calls, and generates machine code for it, so
a rule is worked on again at every level of callers. Only the kernel's copy ever runs.
"""

import gc
from types import SimpleNamespace
from typing import Any

from numba import types
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.core.registry import CPUDispatcher

_OUR_SYMBOLS = "_ZN8infragym"


class _LinkedOnly(JITCodeLibrary):
    def _optimize_functions(self, ll_module: Any) -> None:
        ll_module.data_layout = self._codegen._data_layout

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalize_dynamic_globals()
        self._finalized = True

    def get_pointer_to_function(self, name: str) -> int:
        self._ensure_finalized()
        return 0

    @property
    def codegen(self) -> Any:
        """With no machine code, there is no place to note the function's Python environment."""
        return SimpleNamespace(set_env=lambda *_: None)


class RuleCompiler(Compiler):
    def define_pipelines(self) -> Any:
        state = self.state
        state.library = _LinkedOnly(state.targetctx.codegen(), state.func_id.func_qualname)
        return super().define_pipelines()


class RuleDispatcher(CPUDispatcher):
    """Numba would compile a rule anew for each constant argument and each width of number."""

    compiler = RuleCompiler

    def get_call_template(self, args: Any, kws: Any) -> Any:
        return super().get_call_template(tuple(map(self._usual_type, args)), kws)

    def float_type(self, given: Any) -> Any:
        """An inlined rule may be part of a loop that runs on vectors of single precision."""
        return given if self.targetoptions["forceinline"] else types.float64

    def _usual_type(self, argument: Any) -> Any:
        argument = types.unliteral(argument)
        if isinstance(argument, types.Integer) and argument.signed:
            return types.int64
        return self.float_type(argument) if isinstance(argument, types.Float) else argument


class _Whole(JITCodeLibrary):
    def _optimize_final_module(self) -> None:
        """Nothing else calls its copies of the rules, so LLVM may change how they are called."""
        for function in self._final_module.functions:
            if function.linkage.name == "linkonce_odr" and function.name.startswith(_OUR_SYMBOLS):
                function.linkage = "internal"
        super()._optimize_final_module()


class KernelCompiler(Compiler):
    def define_pipelines(self) -> Any:
        state = self.state
        state.library = _Whole(state.targetctx.codegen(), state.func_id.func_qualname)
        state.library.enable_object_caching()
        return super().define_pipelines()

    def compile_extra(self, func: Any) -> Any:
        """Collecting garbage among the compiler's many objects would take a tenth of its time."""
        was_collecting = gc.isenabled()
        gc.disable()
        try:
            return super().compile_extra(func)
        finally:
            if was_collecting:
                gc.enable()
