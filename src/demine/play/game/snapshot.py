"""A game as plain values, to save and to show."""

from dataclasses import dataclass
from typing import Self

from demine.board import Board, Cell, Layout, MalformedError, Position, codes
from demine.engine.generate import sound_layout
from demine.play.game import log
from demine.play.game.game import Game
from demine.play.game.table import Setup, require_playable_size


@dataclass(frozen=True, slots=True)
class Snapshot:
    """Each string has one sign for each cell, row by row. It holds the layout, not its seed.

    `log` leads from `origin` to all the rest. A game that was saved before there were logs has no
    `origin`, and its log begins where it stood.
    """

    setup: Setup
    seen: str
    solution: str | None = None
    start: Cell | None = None
    exploded: tuple[Cell, ...] = ()
    before: str | None = None
    known: tuple[Cell, ...] = ()
    conceded: bool = False
    clicks: int = 0
    hints: int = 0
    chances: int = 0
    milliseconds: int = 0
    origin: str | None = None
    log: bytes = b""

    @classmethod
    def of(cls, game: Game, setup: Setup) -> Self:
        seen = bytearray(_signs(game.position), "ascii")
        for at in game._questions:
            seen[at] = ord("?")
        is_untouched = game._origin.cells.count(codes.HIDDEN) == len(seen)
        return cls(
            setup=setup,
            seen=seen.decode(),
            solution=_signs(game.layout) if game.layout else None,
            start=game.layout.start if game.layout else None,
            exploded=game.exploded,
            before=_signs(game._before) if game._before else None,
            known=game._known,
            conceded=game._conceded,
            clicks=game._clicks,
            hints=game._hints,
            chances=game._chances,
            milliseconds=game.milliseconds,
            origin="" if is_untouched else _signs(game._origin),
            log=game._log,
        )

    def restore(self) -> Game:
        board = self.setup.board
        position = _position(board, self.seen)
        if self.solution is None:
            game = self.setup.new_game()
        else:
            layout = Layout(board, codes.encode([self.solution], codes.SIGNS), self.start)
            game = object.__new__(Game)._with(layout=layout, seed=None, _request=None)
        origin = position if self.origin is None else Position.untouched(board)
        questions = (at for at, sign in enumerate(self.seen) if sign == "?")
        return game._with(
            _origin=_position(board, self.origin) if self.origin else origin,
            _log=self.log,
            position=position,
            exploded=self.exploded,
            milliseconds=min(self.milliseconds, log.MOST_MILLISECONDS),
            _before=None if self.before is None else _position(board, self.before),
            _questions=frozenset(questions if "?" in self.seen else ()),
            _known=self.known,
            _conceded=self.conceded,
            _clicks=self.clicks,
            _hints=self.hints,
            _chances=self.chances,
        )

    def check(self) -> None:
        """Raises unless it holds together. One from a file is not taken on trust."""
        require_playable_size(self.setup.board)
        game = self.restore()
        layout = game.layout and sound_layout(game.layout)
        truths = layout.cells if layout else bytes([codes.HIDDEN]) * game.board.size
        views = [game.position, game._origin, game._before or game.position]
        mines = [truths[game.board.index(cell)] for cell in (*self.exploded, *self.known)]
        if (
            any(
                code != truth and code not in (codes.HIDDEN, codes.FLAG)
                for view in views
                for code, truth in zip(view.cells, truths, strict=True)
            )
            or any(truth != codes.MINE for truth in mines)
            or any(event.cell[0] >= game.board.height for event in game.events)
            or min(self.clicks, self.hints, self.chances, self.milliseconds) < 0
            or self.chances > game.board.size
            or (self.conceded and not layout)
        ):
            raise MalformedError("The game does not fit its own mines.")

    def shown(self, is_over: bool, is_won: bool) -> str:
        """The signs to draw. Until it is over, they give away no mine but those that were hit."""
        if not is_over and not self.exploded:
            return self.seen
        signs = list(self.seen)
        for at, truth in enumerate(self.solution or "" if is_over else ""):
            if truth == "*" and signs[at] != "!":
                signs[at] = "!" if is_won else "*"
        for row, column in self.exploded:
            signs[row * self.setup.width + column] = "*"
        return "".join(signs)

    @property
    def wrong_flags(self) -> tuple[Cell, ...]:
        """The flags on safe cells, which are a secret until the game is over."""
        pairs = enumerate(zip(self.seen, self.solution or "", strict=False))
        width = self.setup.width
        return tuple(divmod(at, width) for at, pair in pairs if pair[0] == "!" and pair[1] != "*")


def _signs(value: Position | Layout) -> str:
    return codes.decode(value.cells, len(value.cells))[0]


def _position(board: Board, signs: str) -> Position:
    return Position(board, codes.encode([signs.replace("?", "x")], codes.SIGNS))
