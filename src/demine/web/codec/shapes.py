"""The limits that an annotation can carry, and what it means to break one."""

import re
from collections.abc import Sized
from dataclasses import MISSING, dataclass, fields
from functools import cache
from typing import Any, NamedTuple, get_type_hints


class MisfitError(ValueError):
    """A value that does not have its shape. `cause` has `{}` where the place is to be named."""

    def __init__(self, cause: str) -> None:
        self.cause = cause
        self.place: list[str] = []

    @classmethod
    def needing(cls, need: str) -> "MisfitError":
        return cls(f"the {{}} must be {need}")

    def within(self, key: object) -> "MisfitError":
        self.place.insert(0, repr(key).strip("'")[:40])
        return self

    def __str__(self) -> str:
        place = ".".join(self.place)
        if not self.cause.startswith("the {}"):
            return f"at {place}, {self.cause}" if place else self.cause
        name = f"value at {place}" if len(self.place) > 1 else place.replace("_", " ")
        return self.cause.replace("{}", name or "request", 1)


@dataclass(frozen=True, slots=True)
class Between:
    """For a number. With `above`, `least` itself is too little."""

    least: float
    most: float | None = None
    above: bool = False

    def check(self, value: float) -> None:
        if value < self.least or (self.above and value == self.least):
            raise MisfitError.needing(f"{'above' if self.above else 'at least'} {self.least:,}")
        if self.most is not None and value > self.most:
            raise MisfitError.needing(f"at most {self.most:,}")

    def keywords(self, kind: str) -> dict[str, object]:
        least = {"exclusiveMinimum" if self.above else "minimum": self.least}
        return {**least} if self.most is None else {**least, "maximum": self.most}


@dataclass(frozen=True, slots=True)
class Length:
    """For text or a sequence."""

    least: int
    most: int

    def check(self, value: Sized) -> None:
        if not self.least <= len(value) <= self.most:
            span = f"{self.least} to {self.most:,}" if self.least else f"at most {self.most:,}"
            unit = "characters" if isinstance(value, str) else "entries"
            raise MisfitError(f"the {{}} must have {span} {unit}")

    def keywords(self, kind: str) -> dict[str, object]:
        unit = "Length" if kind == "string" else "Items"
        return {f"min{unit}": self.least, f"max{unit}": self.most}


@dataclass(frozen=True, slots=True)
class Pattern:
    """For text. `words` end the sentence "It must be ...", so that nobody is shown `regex`."""

    regex: str
    words: str

    def check(self, value: str) -> None:
        if not re.fullmatch(self.regex, value):
            raise MisfitError.needing(self.words)

    def keywords(self, kind: str) -> dict[str, object]:
        return {"pattern": f"^{self.regex}$"}


class Member(NamedTuple):
    shape: Any
    default: object
    is_required: bool


@cache
def members(record: Any) -> dict[str, Member]:
    """The fields that a dataclass or a named tuple is made from."""
    shapes = get_type_hints(record, include_extras=True)
    if issubclass(record, tuple):
        defaults = record._field_defaults
        return {
            name: Member(shape, defaults.get(name, MISSING), name not in defaults)
            for name, shape in shapes.items()
        }
    return {
        each.name: Member(
            shapes[each.name], each.default, each.default is each.default_factory is MISSING
        )
        for each in fields(record)
        if each.init and not each.metadata.get("exclude")
    }
