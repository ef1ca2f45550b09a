"""Every rule variant, as data. A new one is an entry here, a card on the page, and a test."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

Step: TypeAlias = tuple[int, int]


class Edges(NamedTuple):
    """The tiling's outer sides: whether each is joined to the opposite one."""

    are_joined: bool = False


class Neighbours(NamedTuple):
    """The (row, column) steps to the cells that a number counts. Each has its opposite."""

    steps: tuple[Step, ...]
    where: str
    """As in "the 2 has two squares ..."."""
    reminder: str = ""


class Meaning(NamedTuple):
    """For each true count, the numbers that a cell can show, all equally likely."""

    shown: tuple[tuple[int, ...], ...]
    reminder: str = ""


class Rule(NamedTuple):
    """What a rule puts in place of the standard part of that kind, and what else people call it."""

    part: Edges | Neighbours | Meaning
    spellings: str


MAX_NEIGHBOURS = 8

STANDARD = (
    Edges(),
    Neighbours(
        ((-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)), where="next to it"
    ),
    Meaning(tuple((count,) for count in range(MAX_NEIGHBOURS + 1))),
)

# Links and saves name rules in this order, so a new one goes last.
RULE_BOOK: Mapping[str, Rule] = {
    "wrap": Rule(Edges(are_joined=True), "wraps wrapped wrapping wraparound torus toroidal"),
    "knight": Rule(
        Neighbours(
            ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)),
            where="a knight's move away",
            reminder="numbers count the squares a knight's move away",
        ),
        "knights",
    ),
    "liar": Rule(
        Meaning(
            ((0,), (2,), *((count - 1, count + 1) for count in range(2, MAX_NEIGHBOURS + 1))),
            reminder="Every number but 0 is off by one, and a true 1 shows 2.",
        ),
        "liars",
    ),
}
RULE_NAMES = tuple(RULE_BOOK)
