"""What kind of board is wanted, checked once for the library, the command and the game."""

from dataclasses import dataclass

from demine.board import (
    FIRST_CLICKS,
    Board,
    Cell,
    FirstClick,
    ImpossibleError,
    Layout,
    MalformedError,
    codes,
    counted,
    one_of,
    whole_number,
)
from demine.engine.deduce import RULES, Rule


@dataclass(frozen=True, slots=True)
class Request:
    """A board with a mine total, and how its mines are to be laid."""

    board: Board
    no_guess: bool
    first_click: FirstClick
    grade: Rule | None
    hard: int = 0

    def __post_init__(self) -> None:
        if self.board.mines is None:
            raise MalformedError(f"To lay mines, the {self.board} board needs a mine total.")
        one_of("The first click", self.first_click, FIRST_CLICKS)
        if self.grade is not None:
            one_of("The grade", self.grade, RULES)
            if not self.no_guess:
                raise MalformedError("Only a no-guess board has a grade: drop one or the other.")
        whole_number("The number of hard moments", self.hard, 0, self.board.size)
        if self.hard and not self.no_guess:
            raise MalformedError("Only a no-guess board has hard moments: drop one or the other.")
        if self.hard and self.grade in ("single", "pair"):
            raise ImpossibleError(
                f"A board of grade {self.grade} has no hard moments: drop one or the other."
            )
        if self.no_guess and self.first_click == "any":
            raise MalformedError(
                "A first click that can be a mine is a guess.", remedy="allow-guess"
            )

    @property
    def mines(self) -> int:
        return self.board.mines or 0

    def room(self, start: Cell | None = None) -> int:
        """The most mines that fit beside what a first dig at `start`, or anywhere, spares."""
        return self.board.size - self._spared(start)[0]

    def _spared(self, start: Cell | None) -> tuple[int, str]:
        if self.board.rules.laws:  # clues are given where the first dig cannot open
            spared, what = int(self.first_click != "any"), "stays"
        elif self.promises_opening:
            places = [self.board.index(start)] if start else range(self.board.size)
            most = max(map(len, map(self.board.native.neighbours, places)))
            spared, what = 1 + most, "and its neighbours stay"
        else:
            spared, what = int(self.first_click == "safe"), "stays"
        return spared, what

    def require_room(self, start: Cell | None = None) -> None:
        """Raises unless the mines fit."""
        spared, what = self._spared(start)
        if self.mines > (room := self.board.size - spared):
            where = f" at {start}" if start else ""
            raise ImpossibleError(
                f"The first dig{where} {what} free of mines, which leaves room for {room} "
                f"on a {self.board.width}x{self.board.height} board, not {self.mines}."
            )

    @property
    def promises_opening(self) -> bool:
        return self.no_guess or self.first_click == "opening"

    @property
    def keeps_start(self) -> bool:
        """Where a 0 opens nothing a start gives a foothold, which must have been promised."""
        return self.board.rules.zero_opens or self.promises_opening

    def as_dealt(self, cells: bytes, start: Cell) -> Layout:
        """A random deal, which keeps its start unless that is a mine or gives too much away."""
        is_safe = cells[self.board.index(start)] != codes.MINE
        return Layout(self.board, cells, start if self.keeps_start and is_safe else None)

    def describe(self, start: Cell) -> str:
        """`6x2/3 board from (0, 0)`, with the grade and the rules."""
        grade = f" of grade {self.grade}" if self.grade else ""
        rules = f" under {self.board.rules}" if self.board.rules else ""
        hard = f" with {counted(self.hard, 'hard moment')}" if self.hard else ""
        return f"{self.board} board{grade}{hard}{rules} from {start}"
