"""Record layouts written as annotated classes, so that kernels read well and type-check."""

from typing import Annotated, Any, ClassVar, get_type_hints

import numpy as np

Bool = Annotated[bool, np.bool_]
I8 = Annotated[int, np.int8]
I16 = Annotated[int, np.int16]
I32 = Annotated[int, np.int32]
I64 = Annotated[int, np.int64]
U8 = Annotated[int, np.uint8]
U64 = Annotated[Any, np.uint64]  # Any: mixed with a signed integer, Numba makes it a float
F32 = Annotated[float, np.float32]
F64 = Annotated[float, np.float64]


class Record:
    """A subclass's annotations become `dtype`. A kernel sees an element of that dtype as one."""

    dtype: ClassVar[np.dtype[np.void]]

    def __init_subclass__(cls) -> None:
        hints = get_type_hints(cls, include_extras=True)
        del hints["dtype"]
        cls.dtype = np.dtype([(name, dtype_of(hint)) for name, hint in hints.items()], align=True)


def dtype_of(hint: Any) -> np.dtype[Any]:
    """The dtype behind one of the aliases above, or behind a `Record` class."""
    dtype: np.dtype[Any] = np.dtype(getattr(hint, "__metadata__", [hint])[0])
    return dtype
