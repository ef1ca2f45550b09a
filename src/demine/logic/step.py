"""One deduction."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from demine.board import Cell

Rule: TypeAlias = Literal["single", "pair", "mine-count", "enumeration"]

# Easiest first, as in core/deduce/step.hpp.
RULES: tuple[Rule, ...] = ("single", "pair", "mine-count", "enumeration")


@dataclass(frozen=True, slots=True)
class Step:
    """`safe` and `mines` follow from the numbers at `clues` and from the steps before this one.

    `pattern` is the name that players give to a pair, such as `1-2-1`, if it has one.
    """

    rule: Rule
    clues: tuple[Cell, ...]
    safe: tuple[Cell, ...]
    mines: tuple[Cell, ...]
    uses_mine_total: bool
    text: str
    pattern: str | None = None

    def __str__(self) -> str:
        return self.text
