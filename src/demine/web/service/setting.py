"""The analysis board's position as a puzzle, for whoever is setting one."""

from contextlib import suppress
from functools import partial

from demine.board import Cell, DemineError, Layout, Position, codes
from demine.engine.deduce import Rule
from demine.engine.puzzle import check_puzzle
from demine.play.solving import Sheet
from demine.web.service.analysis import Diagram
from demine.web.service.context import Context
from demine.web.service.routing import Message, Routes

routes = Routes()


class Draft(Diagram):
    """Spare clues and a second solution take longer, and are found only `in_full`."""

    in_full: bool = False


class Finding(Message):
    """A unique position has a `grade`, and a `sheet` if it can be played.

    `solutions` are two that differ, each with all its cells. `spare_clues` is null unless found.
    """

    grade: Rule | None = None
    sheet: Sheet | None = None
    spare_clues: tuple[Cell, ...] | None = None
    solutions: tuple[str, ...] = ()
    differences: tuple[Cell, ...] = ()
    is_unique_as_assumed: bool = False


@routes.at("analysis/unique")
async def unique(context: Context, request: Draft) -> Finding:
    """Whether the position has exactly one solution."""
    return await context.host.compute("analysis", partial(_check, request))


def _check(draft: Draft) -> Finding:
    found, sheet = check_puzzle(position := draft.position()), None
    if not found.unique:
        return Finding(
            solutions=tuple(_cells(position, each) for each in found.solutions),
            differences=found.differences,
            is_unique_as_assumed=found.unique_as_assumed,
        )
    with suppress(DemineError):
        sheet = Sheet.of(position)
    spare = found.spare_clues if draft.in_full else None
    return Finding(grade=found.grade, sheet=sheet, spare_clues=spare)


def _cells(position: Position, solution: Layout) -> str:
    hidden = position.without_flags()
    mines = (cell for cell in solution.mines if hidden[cell] == "x")
    return "".join(hidden.with_code(codes.FLAG, mines).grid).replace("x", ".")
