"""Boards under laws, which a shuffle does not obey."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from demine._core import LimitReached, board as board_kernel, laws as kernel
from demine.board import (
    Board,
    Cell,
    DemineError,
    ImpossibleError,
    Layout,
    LimitError,
    PlayedLayout,
    Position,
    codes,
    counted,
    join,
)
from demine.engine.deduce import RULES
from demine.engine.generate.request import Request
from demine.engine.system import workers


@contextmanager
def dealing_under_laws(board: Board) -> Iterator[None]:
    """Words the errors of a kernel that lays the mines of this board."""
    laws = join(list(board.rules.laws))
    what = f"{counted(board.mines or 0, 'mine')} on a {board.width}x{board.height} board"
    try:
        yield
    except kernel.NoLayout:
        raise ImpossibleError(f"Under {laws} there is no way to lay {what}.") from None
    except LimitReached:
        raise LimitError(
            f"Under {laws} no way to lay {what} was found within the limit. There may be none."
        ) from None


def lawful_batch(
    request: Request, start: Cell, seed: int, items: range, poll: workers.Poll
) -> list[Layout | DemineError]:
    return workers.until_failure(partial(_board, request, start, seed, poll), items)


def _board(request: Request, start: Cell, seed: int, poll: workers.Poll, item: int) -> Layout:
    """It keeps its start if a dig there shows just what is seen."""
    board, first = request.board, request.board.index(start)
    first_click = "opening" if request.no_guess else request.first_click
    with dealing_under_laws(board):
        made = kernel.generate(
            board.native,
            request.mines,
            first,
            board_kernel.FirstClick[first_click],
            request.no_guess,
            request.grade and RULES.index(request.grade),
            request.hard,
            seed,
            item,
            poll,
        )
    if made is None:
        raise LimitError(
            f"Found no no-guess {request.describe(start)} within the limit. "
            f"Try {'fewer hard moments' if request.hard else 'another grade'}."
        )
    cells, seen, is_one_dig, place = made
    is_start = is_one_dig and cells[first] != codes.MINE
    is_start &= first_click == "opening" or board.rules.zero_opens
    plain = board, cells, start if is_start else None, RULES[place] if request.no_guess else None
    if first_click == "any":
        return Layout(*plain)
    return PlayedLayout(*plain, seen=Position(board, seen))
