"""What single numbers decide, and a position with some steps already taken."""

from collections.abc import Collection, Iterable
from itertools import takewhile

from demine.board import Cell, Position, codes
from demine.engine.deduce import Step, all_steps


def plain_steps(position: Position) -> list[Step]:
    return list(takewhile(is_plain, all_steps(position)))


def is_plain(step: Step) -> bool:
    return step.rule == "single"


def decided(steps: Iterable[Step]) -> set[Cell]:
    return {cell for step in steps for cell in (*step.safe, *step.mines)}


def settled(position: Position, steps: Collection[Step], but: Collection[Cell] = ()) -> Position:
    """Their mines are known, and their safe squares are open but show no number."""
    safe = (cell for step in steps for cell in step.safe if cell not in but)
    mines = (cell for step in steps for cell in step.mines if cell not in but)
    return position.with_code(codes.UNKNOWN, safe).with_known_mines(mines)


def with_plain_flags(position: Position) -> Position:
    """With flags on the mines that single numbers show, and on no others."""
    mines = (cell for step in plain_steps(position) for cell in step.mines)
    return position.without_flags().with_code(codes.FLAG, mines)
