"""Readers of single values. None is coerced: `"12"` and `12.0` are no whole numbers."""

import re
import sys
from binascii import a2b_base64
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import Any

from demine.web.codec.shapes import MisfitError


def _truth(value: Any) -> bool:
    if type(value) is bool:
        return value
    raise MisfitError.needing("true or false")


def _whole(value: Any) -> int:
    if type(value) is int:
        return value
    raise MisfitError.needing("a whole number")


def _number(value: Any) -> float:
    if type(value) in (int, float) and abs(value) <= sys.float_info.max:
        return float(value)
    raise MisfitError.needing("a number")


def _text(value: Any) -> str:
    # JSON can spell half of a surrogate pair, which no file or database can hold.
    if type(value) is str and (value.isascii() or not re.search("[\ud800-\udfff]", value)):
        return value
    raise MisfitError.needing("text")


def _bytes(value: Any) -> bytes:
    with suppress(ValueError):
        return a2b_base64(_text(value).encode())
    raise MisfitError.needing("Base64")


def _date(value: Any) -> date:
    with suppress(ValueError):
        return date.fromisoformat(_text(value))
    raise MisfitError.needing("a date, written like 2027-03-01")


# The reader and the schema of each.
SCALARS: dict[type, tuple[Callable[[Any], Any], dict[str, str]]] = {
    bool: (_truth, {"type": "boolean"}),
    int: (_whole, {"type": "integer"}),
    float: (_number, {"type": "number"}),
    str: (_text, {"type": "string"}),
    bytes: (_bytes, {"type": "string", "format": "base64"}),
    date: (_date, {"type": "string", "format": "date"}),
}
