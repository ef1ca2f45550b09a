"""What `solve` is asked, and the reasons why some questions have no answer."""

from dataclasses import dataclass, field

from demine._core import search as kernel
from demine.board import (
    FinishedError,
    FirstClick,
    ImpossibleError,
    InputError,
    LimitError,
    Position,
    codes,
    decimal,
)
from demine.engine.count import count_layouts, proved_flags, require_possible


@dataclass(frozen=True, slots=True)
class Question:
    """`shown` is what the player gave. `position` is what is searched, with no flag left in it."""

    shown: Position
    first_click: FirstClick = "any"
    all_moves: bool = False
    position: Position = field(init=False)

    def __post_init__(self) -> None:
        cells = self.shown.with_known_mines(proved_flags(self.shown)).without_flags().cells
        object.__setattr__(self, "position", Position(self.shown.board, cells, self.shown.cut))

    @property
    def mines(self) -> int:
        return self.position.mines or 0

    def opened(self, at: int) -> Position:
        """The position after a first click that opens an area."""
        cells = self.position.cells
        return Position(self.position.board, cells[:at] + b"\0" + cells[at + 1 :])

    def check(self) -> None:
        """Raises the error that says why this cannot be solved, if it cannot."""
        position, board = self.position, self.position.board
        if not board.rules.is_truthful:
            raise InputError(
                f"Perfect play is not defined here under the {board.rules.lie} rule: the numbers "
                "are random too, so a strategy does not simply win or lose each layout."
            )
        if position.mines is None:
            need = "Perfect play needs the whole board and its mine total."
            if position.cut:
                raise InputError(f"{need} This is only a part of one.", kind="no-total")
            raise InputError(need, kind="no-total", remedy="give-total")
        if self.first_click != "any" and position != Position.untouched(board):
            raise InputError(
                f"A first click that is '{self.first_click}' needs an untouched board, "
                "and this one has open cells or known mines."
            )
        require_possible(position)
        if position.cells.count(codes.HIDDEN) + position.cells.count(codes.KNOWN) == self.mines:
            raise FinishedError("The game is finished: no hidden cell can be safe.")
        if self.first_click == "opening":
            fewest = min(len(board.native.neighbours(at)) for at in range(board.size))
            if self.mines >= board.size - fewest:
                raise ImpossibleError(
                    f"No first click can open: {self.mines} mines do not fit in the "
                    f"{board.size - fewest - 1} cells away from it."
                )


def checked_size(question: Question) -> int:
    """The layouts of the question's largest search. Refuses more than the search can count."""
    position, board = question.position, question.position.board
    if question.first_click == "opening":
        position = question.opened(
            min(range(board.size), key=lambda at: len(board.native.neighbours(at)))
        )
    layouts = count_layouts(position)
    if layouts > kernel.MAX_LAYOUTS:
        raise too_large(
            f"it has about {_rounded(layouts)} layouts, "
            f"and the search takes at most {_rounded(kernel.MAX_LAYOUTS)}"
        )
    return layouts


def too_large(cause: object) -> LimitError:
    return LimitError(
        f"This position is too large to solve exactly: {cause}.",
        kind="too-large",
        remedy="estimate",
    )


def _rounded(number: int) -> str:
    digits = decimal(number)
    return f"{digits[0]}.{digits[1]}e{len(digits) - 1}"
