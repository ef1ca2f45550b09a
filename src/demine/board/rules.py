"""The rules in force. Other code asks for their properties, and never for a rule by name."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations
from typing import Literal, TypeAlias, TypeVar

from demine.board.arguments import one_of
from demine.board.errors import MalformedError
from demine.board.rule_book import RULE_BOOK, RULE_NAMES, STANDARD, Edges, Meaning, Neighbours

FirstClick: TypeAlias = Literal["any", "safe", "opening"]
FIRST_CLICKS: tuple[FirstClick, ...] = ("any", "safe", "opening")

Part = TypeVar("Part", Edges, Neighbours, Meaning)


@dataclass(frozen=True)
class Rules:
    """The variants in force, from `Rules.of`. Iterating gives their names."""

    names: tuple[str, ...] = ()

    @classmethod
    def of(cls, names: str | Iterable[str] | None) -> "Rules":
        """Rules from names, such as `"wrap,liar"` or `["wrap", "liar"]`."""
        if names is None:
            return _shared(())
        if isinstance(names, str):
            names = names.replace(",", " ").lower().split()
        if not isinstance(names, Iterable):
            raise MalformedError(f"The rules must be a list of names, not {names!r:.40}.")
        given = {one_of("A rule", name, RULE_NAMES) for name in names}
        return _shared(tuple(name for name in RULE_NAMES if name in given))

    def __post_init__(self) -> None:
        for first, second in combinations(self.names, 2):
            if type(RULE_BOOK[first].part) is type(RULE_BOOK[second].part):
                raise MalformedError(f"The rules {first} and {second} cannot go together.")

    def __iter__(self) -> Iterator[str]:
        return iter(self.names)

    def __bool__(self) -> bool:
        return bool(self.names)

    def __str__(self) -> str:
        return ",".join(self.names)

    @cached_property
    def has_edges(self) -> bool:
        """Whether the board ends at its sides, so that it can be cut there."""
        return not self._part(Edges).are_joined

    @cached_property
    def neighbours(self) -> Neighbours:
        return self._part(Neighbours)

    @cached_property
    def meaning(self) -> Meaning:
        return self._part(Meaning)

    @cached_property
    def reach(self) -> int:
        """The most rows or columns from a number to a cell that it counts."""
        return max(map(max, self.neighbours.steps))

    @cached_property
    def is_truthful(self) -> bool:
        """Whether each number is its true count, so that the mines alone make a layout."""
        return self.meaning in STANDARD

    @cached_property
    def has_patterns(self) -> bool:
        """Whether the patterns that players know by sight, such as 1-2-1, hold."""
        return self.is_truthful and self.neighbours in STANDARD

    @property
    def most_shown(self) -> int:
        return max(map(max, self.meaning.shown))

    @property
    def truthful(self) -> "Rules":
        """These rules, less the one that changes what a number means."""
        return Rules.of(name for name in self if RULE_BOOK[name].part is not self.meaning)

    @property
    def lie(self) -> str:
        """That rule's name, for a message."""
        return next((name for name in self if RULE_BOOK[name].part is self.meaning), "")

    def shown_for(self, count: int) -> tuple[int, ...]:
        """The numbers, equally likely, that a cell with `count` mines around it can show."""
        return self.meaning.shown[count]

    def counts_for(self, shown: int) -> tuple[int, ...]:
        """The true counts that a shown number can stand for."""
        return tuple(count for count, some in enumerate(self.meaning.shown) if shown in some)

    def _part(self, kind: type[Part]) -> Part:
        parts = (*(RULE_BOOK[name].part for name in self.names), *STANDARD)
        return next(part for part in parts if isinstance(part, kind))


_shared = lru_cache(Rules)
