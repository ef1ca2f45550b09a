"""Exact Minesweeper: perfect play, mine odds, explained hints and no-guess boards."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from demine.board import Board as Board
    from demine.board import DemineError as DemineError
    from demine.board import FinishedError as FinishedError
    from demine.board import ImpossibleError as ImpossibleError
    from demine.board import InputError as InputError
    from demine.board import Layout as Layout
    from demine.board import LimitError as LimitError
    from demine.board import MalformedError as MalformedError
    from demine.board import Position as Position
    from demine.optimal import Solution as Solution
    from demine.optimal import solve as solve

# Each public name and its package. They load on first use, so one move pays only for itself.
_HOMES = {
    "Board": "board",
    "DemineError": "board",
    "FinishedError": "board",
    "ImpossibleError": "board",
    "InputError": "board",
    "Layout": "board",
    "LimitError": "board",
    "MalformedError": "board",
    "Position": "board",
    "Game": "game",
    "Solution": "optimal",
    "best_move": "advice",
    "check": "generation",
    "convert": "reading",
    "generate": "generation",
    "hint": "advice",
    "odds": "counting",
    "openings": "opening",
    "parse": "reading",
    "simulate": "bot",
    "solve": "optimal",
}

__all__ = list(_HOMES)


def __dir__() -> list[str]:
    return sorted(_HOMES)


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'demine' has no attribute {name!r}")
        globals()[name] = value = getattr(import_module(f"demine.{_HOMES[name]}"), name)
        return value
