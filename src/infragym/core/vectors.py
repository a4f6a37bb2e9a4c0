"""Eight numbers at once, for rules that were written for one.

Arithmetic, comparisons, `min`, `max`, `floor` and `sqrt` accept vectors of eight 32-bit numbers,
mixed freely with plain numbers, and compile to the processor's vector instructions. So a rule
without branches serves one record or a block of eight (see `infragym.core.blocks`).
"""

import operator
from collections.abc import Callable
from typing import Any, TypeVar, cast

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.typeconv import Conversion
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import intrinsic, lower_builtin, lower_cast, models, register_model

WIDTH = 8

Value = TypeVar("Value", float, int)


class VectorType(types.Type):
    def __init__(self, item: Any) -> None:
        self.item = item
        super().__init__(f"Vector({item})")

    def can_convert_from(self, context: Any, other: Any) -> Conversion | None:
        return Conversion.safe if _common_type((self, other)) == self else None


FLOATS, INTEGERS, FLAGS = map(VectorType, (types.float32, types.int32, types.boolean))


@register_model(VectorType)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, vector: VectorType) -> None:
        item = manager.lookup(vector.item).get_value_type()
        super().__init__(manager, vector, ir.VectorType(item, WIDTH))


def _common_type(operands: tuple[Any, ...]) -> VectorType | None:
    if not any(isinstance(operand, VectorType) for operand in operands):
        return None
    items = [getattr(operand, "item", operand) for operand in operands]
    if any(isinstance(item, types.Float) for item in items):
        return FLOATS
    return INTEGERS if any(isinstance(item, types.Integer) for item in items) else FLAGS


@lower_cast(types.Any, VectorType)
def _convert(context: Any, builder: Any, source: Any, target: VectorType, value: Any) -> Any:
    """Widen a vector's items, or repeat a number."""
    wanted = context.get_value_type(target)
    if not isinstance(source, VectorType):
        item = context.cast(builder, value, source, target.item)
        single = builder.insert_element(wanted(None), item, cgutils.int32_t(0))
        return builder.shuffle_vector(single, single, ir.VectorType(cgutils.int32_t, WIDTH)(None))
    if source == FLAGS:
        return (builder.uitofp if target == FLOATS else builder.zext)(value, wanted)
    return builder.sitofp(value, wanted)


def _define(operation: Any, emit: Callable[..., Any], result: VectorType | None = None) -> None:
    """`emit(builder, is_float, left, right)` gets operands of one vector type."""

    @infer_global(operation)
    class Typing(AbstractTemplate):
        def generic(self, operands: tuple[Any, ...], _: Any) -> Any:
            common = _common_type(operands)
            return (result or common)(*operands) if common and len(operands) == 2 else None

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        common = _common_type(signature.args)
        assert common is not None
        pairs = zip(values, signature.args, strict=True)
        operands = [context.cast(builder, value, source, common) for value, source in pairs]
        return emit(builder, common == FLOATS, *operands)

    for number in (VectorType, types.Number, types.Boolean):
        lower_builtin(operation, VectorType, number)(lower)
        if number is not VectorType:
            lower_builtin(operation, number, VectorType)(lower)


def _instruction(on_floats: str, on_integers: str) -> Callable[..., Any]:
    return lambda builder, is_float, *operands: getattr(
        builder, on_floats if is_float else on_integers
    )(*operands)


def _comparison(symbol: str) -> Callable[..., Any]:
    return lambda builder, is_float, *operands: (
        builder.fcmp_ordered if is_float else builder.icmp_signed
    )(symbol, *operands)


def _extreme(symbol: str) -> Callable[..., Any]:
    return lambda builder, is_float, *operands: builder.select(
        _comparison(symbol)(builder, is_float, *operands), *operands
    )


for _name, _emit in {
    "add": _instruction("fadd", "add"),
    "sub": _instruction("fsub", "sub"),
    "mul": _instruction("fmul", "mul"),
    "truediv": _instruction("fdiv", "no_integer_division"),
    "rshift": _instruction("no_float_bits", "lshr"),  # fills with zeros
    "and_": _instruction("no_float_bits", "and_"),
    "or_": _instruction("no_float_bits", "or_"),
}.items():
    _define(getattr(operator, _name), _emit)
    _define(getattr(operator, "i" + _name.rstrip("_")), _emit)
for _name, _symbol in {
    "lt": "<",
    "le": "<=",
    "gt": ">",
    "ge": ">=",
    "eq": "==",
    "ne": "!=",
}.items():
    _define(getattr(operator, _name), _comparison(_symbol), FLAGS)
_define(min, _extreme("<"))
_define(max, _extreme(">"))


def _call(builder: Any, name: str, result: Any, *values: Any) -> Any:
    signature = ir.FunctionType(result, [value.type for value in values])
    return builder.call(cgutils.get_or_insert_function(builder.module, signature, name), values)


def _llvm_function(name: str) -> Callable[[float], float]:
    def typing(_: Any, number: Any) -> Any:
        kind = number if number in (FLOATS, types.float32) else types.float64
        suffix = f"v{WIDTH}f32" if kind == FLOATS else f"f{kind.bitwidth}"

        def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            return _call(builder, f"llvm.{name}.{suffix}", values[0].type, values[0])

        return kind(kind), emit

    return cast(Callable[[float], float], intrinsic(typing))


floor = _llvm_function("floor")
sqrt = _llvm_function("sqrt")


def _where(_: Any, flags: Any, chosen: Any, otherwise: Any) -> Any:
    common = _common_type((flags, chosen, otherwise))
    assert common is not None

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        pairs = zip(values[1:], signature.args[1:], strict=True)
        picked = builder.select(values[0], *(context.cast(builder, *one, common) for one in pairs))
        # Or `x = where(flags, y, x)` becomes a masked store, which is slow on many processors.
        floats = builder.bitcast(picked, context.get_value_type(FLOATS))
        fenced = _call(builder, f"llvm.arithmetic.fence.v{WIDTH}f32", floats.type, floats)
        return builder.bitcast(fenced, picked.type)

    return common(flags, chosen, otherwise), emit


def _as_bits(_: Any, flags: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.zext(builder.bitcast(values[0], ir.IntType(WIDTH)), ir.IntType(64))

    return types.int64(FLAGS), emit


where = cast(Callable[[Any, Value, Value], Value], intrinsic(_where))
as_bits = cast(Callable[[Any], int], intrinsic(_as_bits))  # bit i is flag i
