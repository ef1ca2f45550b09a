"""JSON to annotated dataclasses and back, and its schema, with the standard library alone.

A shape is `bool`, `int`, `float`, `str`, `bytes` (Base64), `date`, a `Literal`, a union, a tuple,
list or dict of shapes, a named tuple (an array), a dataclass, or `Annotated[shape, limit]`.
A dataclass may raise ValueError in `__post_init__`.
"""

from demine.web.codec.reading import load, read
from demine.web.codec.schema import Schemas
from demine.web.codec.shapes import Between, Length, MisfitError, Pattern
from demine.web.codec.writing import write

__all__ = ["Between", "Length", "MisfitError", "Pattern", "Schemas", "load", "read", "write"]
