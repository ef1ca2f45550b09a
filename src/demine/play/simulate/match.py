"""The boards of a simulation, checked once for the library and the command."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, Self, TypeAlias

from demine._core import board as kernel
from demine.board import Board, Cell, FirstClick, Layout, MalformedError, as_board
from demine.engine.generate import Request
from demine.engine.system import as_seed

Level: TypeAlias = Literal["fast", "strong", "best"]
LEVELS: tuple[Level, ...] = ("fast", "strong", "best")

_INTERMEDIATE_CELLS = 256


@dataclass(frozen=True, slots=True)
class Match:
    """Game `i` is on the board that (`seed`, `i`) deals, and begins with a dig at `start`."""

    board: Board
    first_click: FirstClick
    start: Cell
    seed: int

    @classmethod
    def checked(
        cls,
        board: Board | str,
        rules: str | Iterable[str] | None,
        first_click: FirstClick,
        start: Cell | None,
        seed: int | None,
    ) -> Self:
        board = as_board(board, rules)
        if law := board.rules.first_law:
            raise MalformedError(f"Games cannot be simulated under the {law} rule.")
        request = Request(board, no_guess=False, first_click=first_click, grade=None)
        return cls.dealt(request, start, seed)

    @classmethod
    def dealt(cls, request: Request, start: Cell | None, seed: int | None) -> Self:
        """Under any rules, whether or not the bot can play them."""
        board = request.board
        start = _best_start(request) if start is None else board.cell(board.index(start))
        request.require_room(start)
        return cls(board, request.first_click, start, as_seed(seed))

    def layout(self, number: int) -> Layout:
        cells = kernel.deal(self.board.native, *self.dealing, self.seed, number)
        return Request(self.board, False, self.first_click, None).as_dealt(cells, self.start)

    @property
    def dealing(self) -> tuple[int, int, kernel.FirstClick]:
        """The mines, the start and the first-click rule, as the kernels take them."""
        start = self.board.index(self.start)
        return self.board.mines or 0, start, kernel.FirstClick[self.first_click]


def _best_start(request: Request) -> Cell:
    """A corner opens most often. A click that is sure to open does better a little way in."""
    board = request.board
    steps = 2 if board.size <= _INTERMEDIATE_CELLS else 3
    inside = min(steps, (board.height - 1) // 2), min(steps, (board.width - 1) // 2)
    has_room = request.mines < board.size - len(board.neighbours(inside))
    return inside if request.first_click == "opening" and has_room else (0, 0)
