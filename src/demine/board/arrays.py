"""Values by cell as NumPy arrays. NumPy itself loads on first use."""

from typing import TYPE_CHECKING, Any

from demine.board import codes

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray

_TO_ARRAY = bytes.maketrans(
    bytes([codes.HIDDEN, codes.FLAG, codes.UNKNOWN, codes.MINE, codes.KNOWN]),
    b"\xff\xfe\xfd\xfc\xfb",
)


class ArrayLike:
    """Lets `numpy.asarray` take whatever has `to_numpy`."""

    __slots__ = ()

    def to_numpy(self) -> "NDArray[Any]":
        raise NotImplementedError

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> "NDArray[Any]":
        if copy is False:
            raise ValueError("This is not held as an array, so it must be copied into one.")
        return self.to_numpy() if dtype is None else self.to_numpy().astype(dtype)


def codes_array(cells: bytes, width: int) -> "NDArray[numpy.int8]":
    import numpy

    return numpy.frombuffer(bytearray(cells.translate(_TO_ARRAY)), numpy.int8).reshape(-1, width)
