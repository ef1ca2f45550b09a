"""The house rules of the game that people play: a fixed first dig, help, and what may be shown."""

from dataclasses import dataclass
from typing import Literal, Self, TypeAlias

from demine._core import board as kernel
from demine.board import Board, Cell, Layout, MalformedError, codes
from demine.engine.deduce import Rule
from demine.engine.generate import Request
from demine.play.game import log
from demine.play.game.game import Game
from demine.play.game.log import Event

MAX_SIDE = 100

# A mark is set, never toggled, so a move means the same when it comes late or from a second tab.
Gesture: TypeAlias = Literal["dig", "chord", "flag", "question", "unmark"]


@dataclass(frozen=True, slots=True)
class Setup:
    """The board that a player asked for."""

    width: int
    height: int
    mines: int
    rules: tuple[str, ...] = ()
    no_guess: bool = True
    grade: Rule | None = None
    hard: int = 0  # the fewest hard moments
    strict: bool = False

    @classmethod
    def of(cls, board: Board, no_guess: bool = True, grade: Rule | None = None) -> Self:
        require_playable_size(board)
        return cls(board.width, board.height, board.mines or 0, tuple(board.rules), no_guess, grade)

    @property
    def board(self) -> Board:
        return Board(self.width, self.height, self.mines, self.rules)

    def new_game(self) -> Game:
        return Game(self.board, no_guess=self.no_guess, grade=self.grade, hard=self.hard)

    def require_room(self) -> None:
        """Raises unless the mines fit, wherever the player digs first."""
        board = self.board
        Request(board, self.no_guess, "opening", self.grade, self.hard)
        room = board.size - 1 - max(len(board.native.neighbours(at)) for at in range(board.size))
        if self.mines > room:
            raise MalformedError(
                "The first dig and its neighbours stay free of mines, which leaves room for "
                f"{room} on a {self.width}x{self.height} board, not {self.mines}."
            )


def require_playable_size(board: Board) -> None:
    if max(board.width, board.height) > MAX_SIDE:
        raise MalformedError(
            f"A board on the page is at most {MAX_SIDE}x{MAX_SIDE}, "
            f"not {board.width}x{board.height}."
        )


def playable(layout: Layout) -> Game:
    """A game on a given layout, or an error if the page could not play it."""
    game = Game(layout)
    require_playable_size(game.board)
    if game.board.mines == game.board.size:
        raise MalformedError("Every cell of this layout is a mine, so there is nothing to dig.")
    return game


def click(game: Game, gesture: Gesture, cell: Cell, milliseconds: int = 0) -> Game:
    """The game after one click, which is logged and counted even if it does nothing."""
    event = game._event(gesture, cell, min(milliseconds, log.MOST_MILLISECONDS))
    start, is_mark = required_start(game), gesture not in ("dig", "chord")
    if not is_live(game) or (start not in (None, event.cell) and not is_mark):
        return game
    if is_mark and event.cell == start:
        event = event._replace(effect="")
    return game._after(event)


def timed(game: Game, milliseconds: int) -> Game:
    """With its clock moved on."""
    return game._with(milliseconds=max(game.milliseconds, min(milliseconds, log.MOST_MILLISECONDS)))


def hinted(game: Game) -> Game:
    return game._after(Event("hint", (0, 0), game.milliseconds))


def defused(game: Game) -> Game:
    """Play goes on, with every mine that the last move hit flagged."""
    return game._after(Event("chance", (0, 0), game.milliseconds))


def given_up(game: Game) -> Game:
    """Lost for good. A game that is won or not begun stays as it is."""
    if game.status == "ready" or is_over(game):
        return game
    return game._after(Event("concede", (0, 0), game.milliseconds))


def with_head_start(game: Game, mines: tuple[Cell, ...] = (), digs: tuple[Cell, ...] = ()) -> Game:
    """A new game in which these mines are flagged for good and these cells are already dug."""
    ahead = game._with(**game._flagging_for_good(mines)).play(digs)
    return ahead._with(_origin=ahead.position, _log=b"", _clicks=0)


def required_start(game: Game) -> Cell | None:
    """The only cell that can be dug now, if there is just one."""
    return game.layout.start if game.layout and game.status == "ready" else None


def is_live(game: Game) -> bool:
    return game._is_live


def is_over(game: Game) -> bool:
    """Whether it has ended for good, so that the mines may be shown. A hit can still be undone."""
    return game._conceded or game.status == "won"


def opened(game: Game) -> int:
    cells = game.position.cells
    return len(cells) - cells.count(codes.HIDDEN) - cells.count(codes.FLAG)


def three_bv(layout: Layout) -> int:
    return kernel.openings(layout.board.native, layout.cells)[1]
