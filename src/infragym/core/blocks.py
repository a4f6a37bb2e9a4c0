"""Tables of records stored in blocks of eight, field by field, so that rules can use vectors.

`table[i]` is one record. `block(table, b)` is records 8b to 8b + 7, whose fields read and write as
vectors. `table[indices]`, with a vector of indices, reads the fields of any eight.
"""

import operator
from collections.abc import Callable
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
        place = builder.and_(index, _WORD(WIDTH - 1))
        block = builder.ashr(index, _WORD(WIDTH.bit_length() - 1))
        bytes_type = ir.ArrayType(ir.IntType(8), self.block_bytes)
        start = element_address(context, builder, bytes_type, table, block)
        record = builder.gep(start, [_WORD(0), builder.mul(place, _WORD(_FIELD_BYTES))])
        return builder.bitcast(record, context.get_data_type(self.item).as_pointer())


class _EightType(types.Type):
    """Eight records: a whole block, known by its first, or any eight."""

    def __init__(self, record: Any, addresses: int) -> None:
        self.record = record
        self.addresses = addresses
        super().__init__(f"Eight({record}, {addresses})")


register_model(_BlocksType)(TableModel)


@register_model(_EightType)
class _EightModel(models.PrimitiveModel):
    def __init__(self, manager: Any, eight: _EightType) -> None:
        super().__init__(manager, eight, ir.ArrayType(cgutils.voidptr_t, eight.addresses))


def _records(context: Any, builder: Any, blocks: Any, table: Any, indices: list[Any]) -> Any:
    addresses = (blocks.address(context, builder, table, index) for index in indices)
    return cgutils.pack_array(
        builder, [builder.bitcast(one, cgutils.voidptr_t) for one in addresses]
    )


def _block(_: Any, blocks: Any, index: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return _records(context, builder, blocks, values[0], [builder.mul(values[1], _WORD(WIDTH))])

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
    indices = [builder.sext(item, _WORD) for item in items]
    if isinstance(table_type, _BlocksType):
        return _records(context, builder, table_type, table, indices)
    loads = (builder.load(table_type.address(context, builder, table, one)) for one in indices)
    integers = [context.cast(builder, one, table_type.item, types.int32) for one in loads]
    return _vector_of(builder, integers)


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
