"""Tables of records stored in blocks of eight, field by field, so that rules can use vectors.

`table[i]` is one record. `block(table, b)` is records 8b to 8b + 7, whose fields read and write as
vectors. `table[indices]`, with a vector of indices, reads the fields of any eight.
"""

import operator
from collections.abc import Callable, Iterable
from typing import Any, TypeVar, cast

import numpy as np
from llvmlite import ir
from numba import from_dtype, types
from numba.core import cgutils
from numba.core.typing.templates import AbstractTemplate, AttributeTemplate, infer_global
from numba.extending import (
    infer_getattr,
    intrinsic,
    lower_builtin,
    lower_getattr_generic,
    lower_setattr_generic,
    models,
    register_model,
)
from numpy.typing import NDArray

from infragym.core.tables import Table, TableModel, TableType, element_address
from infragym.core.vectors import INTEGERS, WIDTH, VectorType

Item = TypeVar("Item")

_FIELD_BYTES = 4
_WORD = ir.IntType(64)


class Blocks(Table[Item]):
    """Every field of the record takes four bytes. Its size counts blocks."""

    @staticmethod
    def stored_dtype(item: np.dtype[Any]) -> np.dtype[Any]:
        names = item.names or ()
        assert all(item[name].itemsize == _FIELD_BYTES for name in names)
        return np.dtype([(name, item[name], WIDTH) for name in names])

    @staticmethod
    def numba_type(item: np.dtype[Any]) -> Any:
        return _BlocksType(item)


class Slots(Blocks[Item]):
    """Blocks whose index is a record's distance from the start, counted in fields.

    So following a link between records takes one instruction, and not five.
    """

    @staticmethod
    def numba_type(item: np.dtype[Any]) -> Any:
        return _SlotsType(item)


def block_span(record: np.dtype[Any]) -> int:
    """In `Slots`, block b has the eight indices from b times this."""
    return WIDTH * len(record.names or ())


def in_blocks(records: NDArray[np.void]) -> NDArray[np.void]:
    """The records as `Blocks` stores them. The last block is filled up from the first records."""
    blocks = np.zeros(-(-len(records) // WIDTH), Blocks.stored_dtype(records.dtype))
    for name in records.dtype.names or ():
        blocks[name] = np.resize(records[name], (len(blocks), WIDTH))
    return blocks


class _BlocksType(TableType):
    def __init__(self, item: np.dtype[Any]) -> None:
        names = item.names or ()
        self.block_bytes = len(names) * WIDTH * _FIELD_BYTES
        offsets = range(0, self.block_bytes, WIDTH * _FIELD_BYTES)
        spread = {"names": names, "formats": [item[name] for name in names], "offsets": offsets}
        super().__init__(from_dtype(np.dtype(spread)))  # type: ignore[call-overload]

    def item_bytes(self, context: Any) -> int:
        return self.block_bytes

    def address(self, context: Any, builder: Any, table: Any, index: Any) -> Any:
        block = builder.ashr(index, _WORD(WIDTH.bit_length() - 1))
        start = self.block_address(context, builder, table, block)
        return self._record(context, builder, start, builder.and_(index, _WORD(WIDTH - 1)))

    def block_address(self, context: Any, builder: Any, table: Any, block: Any) -> Any:
        bytes_type = ir.ArrayType(ir.IntType(8), self.block_bytes)
        return element_address(context, builder, bytes_type, table, block)

    def _record(self, context: Any, builder: Any, start: Any, fields: Any) -> Any:
        first = builder.bitcast(start, ir.IntType(8 * _FIELD_BYTES).as_pointer())
        record = builder.gep(first, [fields])
        return builder.bitcast(record, context.get_data_type(self.item).as_pointer())


class _SlotsType(_BlocksType):
    def address(self, context: Any, builder: Any, table: Any, index: Any) -> Any:
        if context.enable_boundscheck:
            span = _WORD(self.block_bytes // _FIELD_BYTES)
            self.block_address(context, builder, table, builder.udiv(index, span))
            cgutils.do_boundscheck(context, builder, builder.urem(index, span), _WORD(WIDTH))
        return self._record(context, builder, builder.extract_value(table, 0), index)


class _EightType(types.Type):
    """Eight records: a whole block, known by its first, or any eight."""

    def __init__(self, record: Any, addresses: int) -> None:
        self.record = record
        self.addresses = addresses
        super().__init__(f"Eight({record}, {addresses})")


register_model(_BlocksType)(TableModel)
register_model(_SlotsType)(TableModel)


@register_model(_EightType)
class _EightModel(models.PrimitiveModel):
    def __init__(self, manager: Any, eight: _EightType) -> None:
        super().__init__(manager, eight, ir.ArrayType(cgutils.voidptr_t, eight.addresses))


def _pack(builder: Any, addresses: Iterable[Any]) -> Any:
    return cgutils.pack_array(
        builder, [builder.bitcast(one, cgutils.voidptr_t) for one in addresses]
    )


def _block(_: Any, blocks: Any, index: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return _pack(builder, [blocks.block_address(context, builder, *values)])

    return _EightType(blocks.item, 1)(blocks, types.int64), emit


block = cast(Callable[[Blocks[Item], int], Item], intrinsic(_block))


def _vector_of(builder: Any, items: list[Any]) -> Any:
    vector = ir.VectorType(items[0].type, WIDTH)(None)
    for place, item in enumerate(items):
        vector = builder.insert_element(vector, item, cgutils.int32_t(place))
    return vector


@infer_global(operator.getitem)
class _GatherTyping(AbstractTemplate):
    def generic(self, arguments: Any, _: Any) -> Any:
        table, indices = arguments
        if indices != INTEGERS or not isinstance(table, TableType):
            return None
        is_blocks = isinstance(table, _BlocksType)
        return (_EightType(table.item, WIDTH) if is_blocks else INTEGERS)(table, indices)


@lower_builtin(operator.getitem, TableType, VectorType)
def _gather(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    table_type, (table, vector) = signature.args[0], values
    items = (builder.extract_element(vector, cgutils.int32_t(place)) for place in range(WIDTH))
    indices = (builder.sext(item, _WORD) for item in items)
    addresses = [table_type.address(context, builder, table, index) for index in indices]
    if isinstance(table_type, _BlocksType):
        return _pack(builder, addresses)
    loads = map(builder.load, addresses)
    integers = [context.cast(builder, one, table_type.item, types.int32) for one in loads]
    return _vector_of(builder, integers)


def _write_set_bits(_: Any, table: Any, at: Any, first: Any, bits: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        table_value, at, first, bits = values
        row = ir.VectorType(ir.IntType(8), WIDTH)
        places = [[bit for bit in range(WIDTH) if byte >> bit & 1] for byte in range(2**WIDTH)]
        rows = [row(one + [0] * (WIDTH - len(one))) for one in places]
        known = context.insert_unique_const(
            builder.module, ".set_bits", ir.ArrayType(row, len(rows))(rows)
        )
        kind = context.get_value_type(INTEGERS)
        found = builder.zext(builder.load(builder.gep(known, [_WORD(0), bits])), kind)
        found = builder.add(found, context.cast(builder, first, types.int64, INTEGERS))
        table.address(context, builder, table_value, builder.add(at, _WORD(WIDTH - 1)))  # bounds
        address = builder.bitcast(
            table.address(context, builder, table_value, at), kind.as_pointer()
        )
        builder.store(found, address, align=_FIELD_BYTES)

    return types.none(table, types.int64, types.int64, types.int64), emit


# Write `first` plus the place of each set bit of a byte, without a branch. It fills eight items.
write_set_bits = cast(Callable[[Table[int], int, int, int], None], intrinsic(_write_set_bits))


@infer_getattr
class _FieldTyping(AttributeTemplate):
    key = _EightType

    def generic_resolve(self, eight: _EightType, name: str) -> Any:
        return VectorType(eight.record.typeof(name)) if name in eight.record.fields else None


def _field_address(
    builder: Any, eight: _EightType, value: Any, place: int, name: str, kind: Any
) -> Any:
    field = builder.gep(builder.extract_value(value, place), [_WORD(eight.record.offset(name))])
    return builder.bitcast(field, kind.as_pointer())


@lower_getattr_generic(_EightType)
def _read(context: Any, builder: Any, eight: _EightType, value: Any, name: str) -> Any:
    item = context.get_value_type(eight.record.typeof(name))
    kind = item if eight.addresses > 1 else ir.VectorType(item, WIDTH)
    addresses = (
        _field_address(builder, eight, value, i, name, kind) for i in range(eight.addresses)
    )
    loads = [builder.load(address, align=_FIELD_BYTES) for address in addresses]
    return _vector_of(builder, loads) if eight.addresses > 1 else loads[0]


@lower_setattr_generic(_EightType)
def _write(context: Any, builder: Any, signature: Any, values: Any, name: str) -> Any:
    eight, vector = signature.args[0], values[1]
    assert eight.addresses == 1, "only a whole block can be written"
    address = _field_address(builder, eight, values[0], 0, name, vector.type)
    builder.store(vector, address, align=_FIELD_BYTES)
