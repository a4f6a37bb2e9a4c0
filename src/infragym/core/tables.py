"""Named tables packed into one buffer, which compiled rules pass around as a single pointer.

A world with many tables would otherwise hand dozens of arrays to every rule, which slows both the
call and the compiler. Each row of the buffer starts with the offset and size of every table, so it
holds no addresses and survives `pickle`. `NUMBA_BOUNDSCHECK=1` checks every index.
"""

import mmap
import operator
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast, get_args, get_origin, get_type_hints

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
    models,
    register_model,
)
from numpy.typing import NDArray

from infragym.core.records import dtype_of

Item = TypeVar("Item")
Schema = TypeVar("Schema")

_CACHE_LINE = 64
_HUGE_PAGE = 2**21
_MOST_IN_HUGE_PAGES = 2**27  # bytes
_WORD = ir.IntType(64)


class Table(Generic[Item]):
    """How a rule sees a table. Negative indices do not wrap around."""

    if TYPE_CHECKING:  # only compiled code indexes a table

        def __getitem__(self, index: int) -> Item: ...
        def __setitem__(self, index: int, item: Item) -> None: ...
        def __len__(self) -> int: ...

    @staticmethod
    def stored_dtype(item: np.dtype[Any]) -> np.dtype[Any]:
        return item

    @staticmethod
    def numba_type(item: np.dtype[Any]) -> Any:
        return TableType(from_dtype(item))


def _fields(schema: type) -> dict[str, tuple[np.dtype[Any], Any]]:
    """For each annotation, its dtype and its kind of table, or None for one record."""
    hints = get_type_hints(schema, include_extras=True)
    return {
        name: (dtype_of((get_args(hint) or [hint])[0]), get_origin(hint))
        for name, hint in hints.items()
    }


def _zeros(size: int) -> NDArray[np.uint8]:
    """Huge pages make scattered reads faster, but are claimed whole, so large buffers get none."""
    is_huge = hasattr(mmap, "MADV_HUGEPAGE") and _HUGE_PAGE // 4 <= size <= _MOST_IN_HUGE_PAGES
    memory = mmap.mmap(-1, size + -size % _HUGE_PAGE * is_huge, access=mmap.ACCESS_COPY)
    if is_huge:
        with suppress(OSError):  # a kernel that was built without them
            memory.madvise(mmap.MADV_HUGEPAGE)
    return np.frombuffer(memory, np.uint8, size)


class Packed:
    """Zeroed copies of a schema's tables. A table with no size is empty.

    Of a large buffer, memory that no rule touches is never claimed.
    """

    def __init__(self, schema: type, sizes: Mapping[str, int], rows: int) -> None:
        fields = _fields(schema)
        self._places: dict[str, tuple[int, int, np.dtype[Any]]] = {}
        end = 2 * 8 * len(fields)
        for name, (item, kind) in fields.items():
            start = end + -end % _CACHE_LINE
            size, dtype = (sizes.get(name, 0), kind.stored_dtype(item)) if kind else (1, item)
            self._places[name] = (start, size, dtype)
            end = start + size * dtype.itemsize
        row_bytes = end + -end % _CACHE_LINE
        self.buffer = _zeros(rows * row_bytes).reshape(rows, row_bytes)
        header = np.array([place[:2] for place in self._places.values()], np.int64)
        self.buffer[:, : header.nbytes] = header.ravel().view(np.uint8)

    @classmethod
    def of(cls, schema: type, tables: Mapping[str, NDArray[Any]], **spare: int) -> "Packed":
        """One row that holds the given tables, some with so many spare items after them."""
        sizes = {name: len(table) + spare.get(name, 0) for name, table in tables.items()}
        packed = cls(schema, sizes, rows=1)
        for name, table in tables.items():
            packed[name][0, : len(table)] = table
        return packed

    def clear(self, rows: NDArray[np.intp], before: str) -> None:
        """Zero the tables that the schema lists before the named one."""
        first_start, _, _ = next(iter(self._places.values()))
        self.buffer[rows, first_start : self._places[before][0]] = 0

    def __getitem__(self, name: str) -> NDArray[Any]:
        """A view of one table, shaped (rows, size)."""
        start, size, dtype = self._places[name]
        return self.buffer[:, start : start + size * dtype.itemsize].view(dtype)


def opener(schema: type[Schema]) -> Callable[[NDArray[np.uint8], int], Schema]:
    """Make the function with which a kernel opens one row of a `Packed.buffer`."""
    row_type = _RowType(schema)

    def open_row(_: Any, buffer: Any, row: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            array = context.make_array(buffer)(context, builder, arguments[0])
            row_bytes = builder.extract_value(array.strides, 0)
            return builder.gep(array.data, [builder.mul(arguments[1], row_bytes)])

        return row_type(buffer, types.intp), emit

    return cast(Callable[[NDArray[np.uint8], int], Schema], intrinsic(open_row))


def _prefetch(_: Any, table: Any, start: Any, stop: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        data = builder.extract_value(values[0], 0)
        size = _WORD(table.item_bytes(context))
        first, last = (builder.mul(index, size) for index in values[1:])
        kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, *[cgutils.int32_t] * 3])
        hint = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        with cgutils.for_range_slice(builder, first, last, _WORD(_CACHE_LINE)) as (offset, _):
            read_data_into_second_level = map(cgutils.int32_t, (0, 2, 1))
            builder.call(hint, [builder.gep(data, [offset]), *read_data_into_second_level])

    return types.none(table, types.int64, types.int64), emit


# Have the processor fetch a range of a table, which may lie past its end, into its cache.
prefetch = cast(Callable[[Table[Any], int, int], None], intrinsic(_prefetch))


class _RowType(types.Type):
    def __init__(self, schema: type) -> None:
        self.fields = {
            name: kind.numba_type(item) if kind else from_dtype(item)
            for name, (item, kind) in _fields(schema).items()
        }
        super().__init__(f"{schema.__module__}.{schema.__qualname__}")


class TableType(types.Type):
    def __init__(self, item: Any) -> None:
        self.item = item
        super().__init__(f"{type(self).__name__}({item})")

    def item_bytes(self, context: Any) -> int:
        return int(context.get_abi_sizeof(context.get_data_type(self.item)))

    def address(self, context: Any, builder: Any, table: Any, index: Any) -> Any:
        return element_address(context, builder, context.get_data_type(self.item), table, index)


def element_address(context: Any, builder: Any, element: Any, table: Any, index: Any) -> Any:
    if context.enable_boundscheck:
        cgutils.do_boundscheck(context, builder, index, builder.extract_value(table, 1))
    data = builder.bitcast(builder.extract_value(table, 0), element.as_pointer())
    return builder.gep(data, [index])


register_model(_RowType)(models.OpaqueModel)


@register_model(TableType)
class TableModel(models.StructModel):
    def __init__(self, manager: Any, table: TableType) -> None:
        super().__init__(manager, table, [("data", types.voidptr), ("size", types.int64)])


@infer_getattr
class _FieldTyping(AttributeTemplate):
    key = _RowType

    def generic_resolve(self, row: _RowType, name: str) -> Any:
        return row.fields.get(name)


@infer_global(operator.getitem)
class _ReadTyping(AbstractTemplate):
    def generic(self, arguments: Any, _: Any) -> Any:
        table, index = arguments
        if isinstance(table, TableType) and isinstance(index, types.Integer):
            return table.item(table, types.int64)
        return None


@infer_global(operator.setitem)
class _WriteTyping(AbstractTemplate):
    def generic(self, arguments: Any, _: Any) -> Any:
        table, index, _ = arguments
        if isinstance(table, TableType) and isinstance(index, types.Integer):
            return types.none(table, types.int64, table.item)
        return None


@infer_global(len)
class _SizeTyping(AbstractTemplate):
    def generic(self, arguments: Any, _: Any) -> Any:
        return types.int64(*arguments) if isinstance(arguments[0], TableType) else None


@lower_getattr_generic(_RowType)
def _field(context: Any, builder: Any, row: _RowType, address: Any, name: str) -> Any:
    header = builder.bitcast(address, _WORD.as_pointer())
    place = 2 * list(row.fields).index(name)
    offset, size = (builder.load(builder.gep(header, [_WORD(place + i)])) for i in range(2))
    for load in (offset, size):
        # The header never changes, so LLVM may keep it in registers across stores.
        load.set_metadata("invariant.load", builder.module.add_metadata([]))
    data = builder.gep(address, [offset])
    field = row.fields[name]
    if isinstance(field, TableType):
        return cgutils.make_anonymous_struct(builder, [data, size])
    return builder.bitcast(data, context.get_value_type(field))


@lower_builtin(operator.getitem, TableType, types.int64)
def _read(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    table = signature.args[0]
    return context.unpack_value(builder, table.item, table.address(context, builder, *arguments))


@lower_builtin(operator.setitem, TableType, types.int64, types.Any)
def _write(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    table = signature.args[0]
    address = table.address(context, builder, *arguments[:2])
    context.pack_value(builder, table.item, arguments[2], address)
    return context.get_dummy_value()


@lower_builtin(len, TableType)
def _size(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.extract_value(arguments[0], 1)
