"""Makes boards, and judges boards from anywhere by complete logic."""

from collections.abc import Generator, Iterable
from dataclasses import replace

from demine._core import LimitReached, board as board_kernel, generate as kernel
from demine.board import (
    Board,
    Cell,
    FirstClick,
    ImpossibleError,
    Layout,
    LimitError,
    Position,
    as_board,
    as_layout,
    codes,
    whole_number,
)
from demine.engine.count import limits
from demine.engine.deduce import RULES, Rule
from demine.engine.generate.dealing import layouts
from demine.engine.generate.request import Request
from demine.engine.generate.verdict import Verdict
from demine.engine.system import workers

MAX_COUNT = 10**12


def generate(
    board: Board | str,
    start: Cell | None = None,
    seed: int | None = None,
    *,
    grade: Rule | None = None,
    rules: str | Iterable[str] | None = None,
    no_guess: bool = True,
    first_click: FirstClick = "opening",
    hard: int = 0,
) -> Layout:
    """A board that logic alone clears from a first dig at `start`, by default the centre.

    `grade` asks for the hardest rule that it needs, and `hard` for at least so many hard moments.
    With `no_guess=False` it is an ordinary random board, which spares what `first_click` says.
    Raises ImpossibleError if there is no such board, and LimitError if none was found.
    """
    request = Request(as_board(board, rules), no_guess, first_click, grade, hard)
    return next(layouts(request, _checked_start(request, start), workers.as_seed(seed), 1, 1))


def generate_many(
    board: Board | str,
    count: int,
    start: Cell | None = None,
    seed: int | None = None,
    *,
    grade: Rule | None = None,
    rules: str | Iterable[str] | None = None,
    no_guess: bool = True,
    first_click: FirstClick = "opening",
    hard: int = 0,
    threads: int | None = None,
    scheduler: str | None = None,
) -> Generator[Layout, None, None]:
    """`count` boards, as they are made. The first is `generate`'s, wherever they are made."""
    request = Request(as_board(board, rules), no_guess, first_click, grade, hard)
    return layouts(
        request,
        _checked_start(request, start),
        workers.as_seed(seed),
        whole_number("The count", count, 1, MAX_COUNT),
        workers.thread_count(threads),
        scheduler,
    )


def check(layout: Layout | Position, start: Cell | None = None) -> Verdict:
    """Plays a layout by logic alone from `start`, by default the layout's own.

    With no start at all it tries each opening, and names one that works or else gets furthest.
    """
    layout = sound_layout(layout)
    board = layout.board
    start = layout.start if start is None else replace(layout, start=start).start
    zeros, three_bv = board_kernel.openings(board.native, layout.cells)
    starts = zeros if start is None else [board.index(start)]
    try:
        best, grade, reached = kernel.check(
            board.native, layout.cells, starts, limits.WORK // 4, limits.WORK
        )
    except LimitReached:
        raise LimitError(
            "This layout is too tangled to judge within the work limit. "
            "It may or may not need a guess."
        ) from None
    start = None if best is None else board.cell(best)
    is_easy = grade is not None and grade <= RULES.index("pair")
    hard = 0 if is_easy or best is None else _hard_moments(layout, best)
    if grade is not None:
        return Verdict(True, RULES[grade], three_bv, start, None, (), layout, hard)
    stuck = Position(board, reached)
    seen = stuck.with_code(codes.HIDDEN, stuck.known_mines)
    return Verdict(False, None, three_bv, start, seen, stuck.hidden, layout, hard)


def sound_layout(value: Layout | Position) -> Layout:
    """`value` as a layout, or an error if one of its numbers does not fit its mines."""
    layout = as_layout(value)
    wrong = board_kernel.first_wrong_number(layout.board.native, layout.cells)
    if wrong >= 0:
        cell = layout.board.cell(wrong)
        raise ImpossibleError(
            f"The {codes.SIGNS[layout.cells[wrong]]} at {cell} does not fit the mines around it.",
            (cell,),
        )
    return layout


def _hard_moments(layout: Layout, start: int) -> int | None:
    try:
        return kernel.hard_moments(
            layout.board.native, layout.cells, start, limits.WORK // 4, limits.WORK
        )
    except LimitReached:
        return None


def _checked_start(request: Request, start: Cell | None) -> Cell:
    board = request.board
    start = (board.height // 2, board.width // 2) if start is None else start
    start = board.cell(board.index(start))
    request.require_room(start)
    return start
