"""The rule variants: which cells are neighbours, and what a number means."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, TypeAlias

from demine.board.arguments import one_of
from demine.board.errors import MalformedError

FirstClick: TypeAlias = Literal["any", "safe", "opening"]
FIRST_CLICKS: tuple[FirstClick, ...] = ("any", "safe", "opening")

RULE_NAMES = ("wrap", "knight", "liar")
MAX_NEIGHBOURS = 8

_KING_STEPS = ((-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1))
_KNIGHT_STEPS = ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1))


@dataclass(frozen=True, slots=True)
class Rules:
    """The variants in force. Iterating gives their names."""

    wrap: bool = False
    knight: bool = False
    liar: bool = False

    @classmethod
    def of(cls, names: str | Iterable[str] | None) -> "Rules":
        """Rules from names, such as `"wrap,liar"` or `["wrap", "liar"]`."""
        if names is None:
            return cls()
        if isinstance(names, str):
            names = names.replace(",", " ").lower().split()
        if not isinstance(names, Iterable):
            raise MalformedError(f"The rules must be a list of names, not {names!r:.40}.")
        return cls(**{one_of("A rule", name, RULE_NAMES): True for name in names})

    def __iter__(self) -> Iterator[str]:
        return (name for name in RULE_NAMES if getattr(self, name))

    def __bool__(self) -> bool:
        return self.wrap or self.knight or self.liar

    def __str__(self) -> str:
        return ",".join(self)

    @property
    def steps(self) -> tuple[tuple[int, int], ...]:
        """The (row, column) steps from a cell to its neighbours."""
        return _KNIGHT_STEPS if self.knight else _KING_STEPS

    def shown_for(self, count: int) -> tuple[int, ...]:
        """The numbers, equally likely, that a cell with `count` mines around it can show."""
        if not self.liar or count == 0:
            return (count,)
        return (2,) if count == 1 else (count - 1, count + 1)

    @lru_cache(maxsize=256)  # noqa: B019 - there are only a few sets of rules
    def counts_for(self, shown: int) -> tuple[int, ...]:
        """The true counts that a shown number can stand for."""
        return tuple(n for n in range(MAX_NEIGHBOURS + 1) if shown in self.shown_for(n))
