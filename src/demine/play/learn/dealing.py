"""Positions from generated games in which one pattern is the easiest way on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from itertools import count
from typing import Any

from demine._core import board as board_kernel, generate as kernel
from demine.board import Board, Cell, Layout, Position, codes, first_view
from demine.engine import deduce
from demine.engine.count import limits
from demine.engine.deduce import RULES, Pattern, Rule, Step
from demine.play.learn.plain import with_plain_flags
from demine.play.learn.shapes import sight

# As dense as Expert, and small enough to take in at a glance on a phone.
BOARD = Board(9, 9, 17)

_FEWEST_OPEN = 12
_RULE_OF: dict[Pattern, Rule] = {
    "single": "single",
    "mine-count": "mine-count",
    "1-3-1-corner": "enumeration",
    "2-2-2-corner": "enumeration",
    "chain": "enumeration",
}


@dataclass(frozen=True, slots=True)
class Drill:
    """`pattern` proves `safe` and `mines`. Mines that single numbers show are already flagged."""

    position: Position
    pattern: Pattern
    safe: tuple[Cell, ...]
    mines: tuple[Cell, ...]

    def to_json(self) -> dict[str, Any]:
        """What `demine drill` prints for it, as JSON."""
        return {
            "mines": self.position.mines,
            "grid": list(self.position.grid),
            "pattern": self.pattern,
            "safe": [list(cell) for cell in self.safe],
            "mine_cells": [list(cell) for cell in self.mines],
        }

    def __str__(self) -> str:
        return str(self.position)

    def _repr_html_(self) -> str:
        return self.position._repr_html_()


def deal(pattern: Pattern, seed: int, number: int) -> Drill:
    """A seed's drill of this number: the first fitting position in its own run of games."""
    key = blake2b(f"{pattern} {seed} {number}".encode(), digest_size=8).digest()
    drills = (_as_drill(position, pattern) for position in _positions(pattern, int.from_bytes(key)))
    return next(drill for drill in drills if drill)


def _positions(pattern: Pattern, seed: int) -> Iterator[Position]:
    """Positions that may hold the pattern, as a player who takes the easiest steps meets them."""
    rule = _RULE_OF.get(pattern, "pair")
    in_layout, in_position = sight(pattern, BOARD.width, True), sight(pattern, BOARD.width, False)
    grid, mines = BOARD.native, BOARD.mines or 0
    for game in count():
        start = (seed + 37 * game) % BOARD.size
        layout = board_kernel.deal(grid, mines, start, board_kernel.FirstClick.opening, seed, game)
        if not in_layout.search(layout):
            continue
        if rule == "single":
            found = [first_view(Layout(BOARD, layout), start).cells]
        else:
            found = kernel.positions_needing(grid, layout, start, RULES.index(rule), limits.WORK)
        for cells in found:
            if BOARD.size - cells.count(codes.HIDDEN) >= _FEWEST_OPEN and in_position.search(cells):
                yield Position(BOARD, cells)


def _as_drill(position: Position, pattern: Pattern) -> Drill | None:
    steps = deduce.first_safe_steps(position)
    if not steps or not _is_plain_example(steps, pattern):
        return None
    safe = steps[-1].safe
    if pattern != "single":
        hardest = _hardest(steps)
        for cell in sorted(deduce.safe_cells(position).difference(safe)):
            other = deduce.steps_for(position, cell)
            if _hardest(other) <= hardest and all(step.pattern != pattern for step in other):
                return None
        position = with_plain_flags(position)
    mines = (cell for step in steps for cell in step.mines if position[cell] != "!")
    return Drill(position, pattern, safe, tuple(sorted(mines)))


def _hardest(steps: Sequence[Step]) -> int:
    return max(RULES.index(step.rule) for step in steps)


def _is_plain_example(steps: Sequence[Step], pattern: Pattern) -> bool:
    """One use of the pattern, and single numbers. Subtracting mines has a drill of its own."""
    hard = [step for step in steps if step.rule != "single"]
    if pattern == "single":
        return not hard
    if any(step.pattern != pattern for step in hard):
        return False
    if pattern in ("1-2-1", "1-2-2-1"):
        return len(hard) == len(steps) == 3
    if pattern == "mine-count":
        return [step.rule for step in hard] == ["mine-count"]
    return len(hard) == 1 and (pattern != "chain" or len(hard[0].clues) <= 5)
