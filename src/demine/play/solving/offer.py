"""The puzzles that a player can ask for, and the one of each day."""

import hashlib
from datetime import date
from typing import Literal, NamedTuple, TypeAlias

from demine.board import Board, Rules
from demine.engine.deduce import Rule
from demine.engine.puzzle import Puzzle, puzzle

Size: TypeAlias = Literal["small", "medium", "large"]

# The room that each takes, in squares. Ten fit across the narrowest phone.
SIZES: dict[Size, int] = {"small": 6, "medium": 8, "large": 10}


class Order(NamedTuple):
    rules: str
    size: Size
    grade: Rule


# From Monday. A change here would change the puzzles of days that are past.
_WEEK = (
    Order("", "medium", "pair"),
    Order("hex", "medium", "pair"),
    Order("quad", "medium", "pair"),
    Order("cross", "medium", "pair"),
    Order("multiple", "medium", "pair"),
    Order("triplet", "medium", "pair"),
    Order("off-by-one", "small", "enumeration"),
)
_SEED_BYTES = 6


def board_for(rules: Rules, size: Size) -> Board:
    """Its sides are even, which every rule allows."""
    tiling, room = rules.tiling, SIZES[size]
    across, down = (
        room / (pitch * scale) for pitch, scale in zip(tiling.pitch, tiling.scale, strict=True)
    )
    return Board(2 * int(across / 2), min(2 * round(down / 2), room), None, rules)


def sizes_for(rules: Rules, grade: Rule) -> tuple[Size, ...]:
    """Those that are made at once. The hardest grade takes counts, which some mixes make slow."""
    sizes, wraps = tuple(SIZES), not rules.has_edges
    if grade != "enumeration":
        return sizes
    if wraps and rules.laws:
        return sizes[:1]
    return sizes[:2] if len(rules.laws) + wraps + (not rules.is_truthful) > 1 else sizes


def size_of(board: Board) -> Size:
    """The one that is most like this board."""
    return min(SIZES, key=lambda size: abs(board_for(board.rules, size).size - board.size))


def daily_order(day: date) -> Order:
    return _WEEK[day.weekday()]


def daily_puzzle(day: date) -> Puzzle:
    rules, size, grade = daily_order(day)
    seed = hashlib.shake_256(f"demine puzzle {day.isoformat()}".encode()).digest(_SEED_BYTES)
    return puzzle(board_for(Rules.of(rules), size), grade=grade, seed=int.from_bytes(seed))
