"""A move as it is asked for (`Play`, `Gesture`), and as it was made (`Click`)."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple, TypeAlias

from demine.board.arguments import one_of, whole_number
from demine.board.board import Board, Cell
from demine.board.errors import MalformedError

Action: TypeAlias = Literal["dig", "flag", "chord"]
Play: TypeAlias = tuple[Action, Cell]

ACTIONS: tuple[Action, ...] = ("dig", "flag", "chord")

# `flag`, `question` and `unmark` set a mark, so they mean the same when they come late or from a
# second tab. `cycle` is the right button, which goes on to the next mark.
Gesture: TypeAlias = Literal["dig", "chord", "flag", "question", "unmark", "cycle"]
ClickAction: TypeAlias = Literal["dig", "flag", "unflag", "question", "chord"]


class Click(NamedTuple):
    """One click, timed from the first dig, and what it did under the rules of its program.

    `dug` holds the cells that a dig or chord dug, mines included, without the openings that spread
    from them. `mark` is what any other click left on its cell: `!`, `?`, or `x` for nothing.
    """

    action: ClickAction
    cell: Cell
    milliseconds: int
    dug: tuple[Cell, ...] = ()
    mark: str = ""

    @property
    def wasted(self) -> bool:
        """Whether it changed nothing."""
        return not (self.dug or self.mark)


def as_play(move: Any, board: Board) -> Play:
    """From a cell, `(action, cell)`, `(action, row, column)`, a `Move`, or its text or JSON.

    An action is a word, or else 0 to dig and 1 to flag.
    """
    parts: Any
    if type(move) is tuple:  # the usual form, which need not wait for the slower tests
        parts = move
    elif isinstance(move, str):
        parts = [int(word) if word.isdecimal() else word for word in move[:40].split()]
    elif isinstance(move, Mapping):
        parts = move.get("action", 0), move.get("cell")
    elif hasattr(move, "cell"):
        parts = getattr(move, "action", 0), move.cell
    else:
        parts = move.tolist() if hasattr(move, "tolist") else move
    match parts:
        case [action, row, column]:
            cell: Any = row, column
        case [action, cell] if hasattr(cell, "__len__"):
            pass
        case [row, column] if not isinstance(row, str):
            action, cell = "dig", (row, column)
        case _:
            raise MalformedError(f'A move is like ("dig", (0, 1)), not {move!r:.40}.')
    if not isinstance(action, str):
        action = ACTIONS[whole_number("An action", action, 0, 1)]
    return one_of("An action", action, ACTIONS), board.cell(board.index(cell))
