"""Seeded boards: no-guess ones, or ordinary random ones."""

from collections.abc import Generator
from contextlib import closing
from functools import partial

from demine._core import board as board_kernel, generate as kernel
from demine.board import Cell, DemineError, ImpossibleError, Layout, LimitError, codes
from demine.engine.deduce import RULES
from demine.engine.generate.request import Request
from demine.engine.system import workers

_CELLS_PER_BATCH = 16_000


def layouts(
    request: Request, start: Cell, seed: int, count: int, threads: int, scheduler: str | None = None
) -> Generator[Layout, None, None]:
    """Boards 0 to `count - 1` of a seed, as they are made."""
    job = partial(_no_guess_batch if request.no_guess else _random_batch, request, start, seed)
    batch = _CELLS_PER_BATCH // request.board.size
    with closing(workers.spread(job, count, batch, threads, scheduler)) as batches:
        for made in batches:
            for layout in made:
                if isinstance(layout, DemineError):
                    raise layout
                yield layout


def _no_guess_batch(
    request: Request, start: Cell, seed: int, items: range, poll: workers.Poll
) -> list[Layout | DemineError]:
    """A failure is returned in its place, so that the boards before it are not lost."""
    board = request.board
    wanted = None if request.grade is None else RULES.index(request.grade)
    made = kernel.generate(
        board.native,
        request.mines,
        board.index(start),
        wanted,
        request.hard,
        seed,
        items.start,
        len(items),
        poll,
    )
    return [
        _failure(request, start, outcome) or Layout(board, cells, start, RULES[grade])
        for outcome, cells, grade in made
    ]


def _failure(request: Request, start: Cell, outcome: kernel.Outcome) -> DemineError | None:
    if outcome not in (kernel.Outcome.none_exists, kernel.Outcome.none_found):
        return None
    change = (
        "fewer hard moments"
        if request.hard
        else "another grade"
        if request.grade
        else "fewer mines"
    )
    advice = f"Try {change} or another start."
    if outcome is kernel.Outcome.none_exists:
        return ImpossibleError(
            f"There is no no-guess {request.describe(start)}: every layout was tried. {advice}"
        )
    return LimitError(f"Found no no-guess {request.describe(start)} within the limit. {advice}")


def _random_batch(
    request: Request, start: Cell, seed: int, items: range, _: workers.Poll
) -> list[Layout | DemineError]:
    board, first = request.board, request.board.index(start)
    first_click = board_kernel.FirstClick[request.first_click]
    dealt = (
        board_kernel.deal(board.native, request.mines, first, first_click, seed, item)
        for item in items
    )
    return [Layout(board, cells, None if cells[first] == codes.MINE else start) for cells in dealt]
