"""JSON to values. Each shape is turned into a function once, so reading inspects no annotation."""

import json
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import repeat
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeAlias, TypeVar, Union, get_args, get_origin

from demine.web.codec.scalars import SCALARS
from demine.web.codec.shapes import MisfitError, members

Value = TypeVar("Value")
Reader: TypeAlias = Callable[[Any], Any]


def read(shape: type[Value], text: str | bytes) -> Value:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        raise MisfitError.needing("JSON") from None
    return load(shape, data)


def load(shape: type[Value], data: object) -> Value:
    """From dicts and lists, as a parser of JSON or TOML returns them."""
    value: Value = _reader(shape)(data)  # type: ignore[arg-type]
    return value


@cache
def _reader(shape: Any) -> Reader:
    if shape in SCALARS:
        return SCALARS[shape][0]
    origin, parts = get_origin(shape), get_args(shape)
    if origin is Annotated:
        return _limited(_reader(parts[0]), parts[1:])
    if origin is Literal:
        return _one_of(parts)
    if origin in (Union, UnionType):
        return _either([_reader(part) for part in parts if part is not NoneType], NoneType in parts)
    if origin is dict:
        return _mapping(*map(_reader, parts))
    if origin is list or parts[1:] == (...,):
        return _sequence(origin, _reader(parts[0]))
    if origin is tuple:
        return _row(lambda *items: items, list(map(_reader, parts)), len(parts))
    readers = {name: _reader(member.shape) for name, member in members(shape).items()}
    required = {name for name, member in members(shape).items() if member.is_required}
    if issubclass(shape, tuple):
        return _row(shape, list(readers.values()), len(required))
    return _record(shape, readers, required)


def _limited(reader: Reader, limits: Sequence[Any]) -> Reader:
    def read_limited(data: Any) -> Any:
        value = reader(data)
        for limit in limits:
            limit.check(value)
        return value

    return read_limited


def _one_of(choices: Sequence[Any]) -> Reader:
    *others, last = map(str, choices)

    def read_choice(data: Any) -> Any:
        if type(data) is not type(choices[0]) or data not in choices:
            raise MisfitError.needing(f"{', '.join(others)} or {last}" if others else last)
        return data

    return read_choice


def _either(readers: Sequence[Reader], may_be_null: bool) -> Reader:
    *others, last = readers

    def read_first_that_fits(data: Any) -> Any:
        if data is None and may_be_null:
            return None
        for reader in others:
            try:
                return reader(data)
            except MisfitError:
                continue
        return last(data)

    return read_first_that_fits


def _items(readers: Iterable[Reader], data: Any) -> list[Any]:
    if type(data) is not list:
        raise MisfitError.needing("a list")
    items: list[Any] = []
    try:
        for reader, item in zip(readers, data, strict=False):
            items.append(reader(item))
    except MisfitError as error:
        raise error.within(len(items)) from None
    return items


def _sequence(make: Any, reader: Reader) -> Reader:
    return lambda data: make(_items(repeat(reader), data))


def _row(make: Callable[..., Any], readers: Sequence[Reader], least: int) -> Reader:
    def read_row(data: Any) -> Any:
        items = _items(readers, data)
        if not least <= len(data) <= len(readers):
            raise MisfitError.needing(f"a list of {len(readers)}")
        return make(*items)

    return read_row


def _mapping(read_key: Reader, read_value: Reader) -> Reader:
    def read_mapping(data: Any) -> Any:
        if type(data) is not dict:
            raise MisfitError.needing("a set of named values")
        found = {}
        for key, value in data.items():
            try:
                found[read_key(key)] = read_value(value)
            except MisfitError as error:
                raise error.within(key) from None
        return found

    return read_mapping


def _record(make: Any, readers: dict[str, Reader], required: set[str]) -> Reader:
    def read_record(data: Any) -> Any:
        if type(data) is not dict:
            raise MisfitError.needing("a set of named values")
        found = {}
        for name, value in data.items():
            if name not in readers:
                raise MisfitError("no value is expected").within(name)
            try:
                found[name] = readers[name](value)
            except MisfitError as error:
                raise error.within(name) from None
        if not found.keys() >= required:
            missing = next(name for name in readers if name in required and name not in found)
            raise MisfitError("the {} is missing").within(missing)
        try:
            return make(**found)
        except ValueError as error:
            raise MisfitError(str(error).removesuffix(".")) from None

    return read_record
