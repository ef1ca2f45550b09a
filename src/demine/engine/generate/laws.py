"""Boards under laws, which a shuffle does not obey."""

from collections.abc import Iterator
from contextlib import contextmanager

from demine._core import LimitReached, puzzle as kernel
from demine.board import Board, ImpossibleError, LimitError, counted, join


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
