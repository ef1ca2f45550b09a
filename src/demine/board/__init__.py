"""The values that every other layer passes around: boards, positions, layouts and errors."""

from demine.board.board import Board, Cell, as_board
from demine.board.errors import (
    DemineError,
    FinishedError,
    ImpossibleError,
    InputError,
    LimitError,
    MalformedError,
)
from demine.board.layout import Layout
from demine.board.position import Position
from demine.board.rules import FirstClick, Rules

__all__ = [
    "Board",
    "Cell",
    "DemineError",
    "FinishedError",
    "FirstClick",
    "ImpossibleError",
    "InputError",
    "Layout",
    "LimitError",
    "MalformedError",
    "Position",
    "Rules",
    "as_board",
]
