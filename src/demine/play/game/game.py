"""One game: a layout and a log of timed events. It never changes: each move gives the next game."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, Self, TypeAlias

from demine.board import (
    Board,
    Cell,
    Click,
    FirstClick,
    Gesture,
    Layout,
    MalformedError,
    Play,
    PlayedLayout,
    Position,
    Replay,
    Squares,
    as_board,
    as_play,
    codes,
    whole_number,
)
from demine.engine.deduce import Rule
from demine.engine.drawing import Drawn
from demine.engine.generate import Request, generate, sound_layout
from demine.engine.system import as_seed
from demine.play.game import log
from demine.play.game.log import Event, EventAction

if TYPE_CHECKING:
    from demine.engine.drawing import Drawing

Status: TypeAlias = Literal["ready", "playing", "won", "lost"]

_AS_MOVES = {"dig": "dig", "chord": "chord", "flag": "flag", "unflag": "flag"}


@dataclass(frozen=True, init=False, repr=False)
class Game(Drawn):
    """A game on a board, whose mines are laid at the first dig, or on a given layout.

    `position` is what the player sees. `layout` is None until the mines are laid, `exploded` holds
    the mines that lost the game, and `Game(game.layout).play(game.moves)` plays it all again.
    A move that changes nothing, as on an open cell or a finished game, returns the same game.
    """

    layout: Layout | None
    seed: int | None
    _request: Request | None
    _origin: Position = field(compare=False)  # what was seen when the log began
    _log: bytes

    # The rest follows from those, by `_after`. It is kept so that no move replays the log.
    position: Position
    exploded: tuple[Cell, ...] = ()
    milliseconds: int = 0
    _before: Position | None = None  # the position before the move that exploded
    _questions: frozenset[int] = frozenset()
    _known: tuple[Cell, ...] = ()  # mines that the game itself has flagged, for good
    _conceded: bool = False
    _clicks: int = 0
    _hints: int = 0
    _chances: int = 0

    def __init__(
        self,
        board: Board | str | Layout,
        seed: int | None = None,
        *,
        no_guess: bool = True,
        first_click: FirstClick = "opening",
        grade: Rule | None = None,
        rules: str | Iterable[str] | None = None,
        hard: int = 0,
    ) -> None:
        layout = request = None
        if isinstance(board, Layout | Position):
            if hard or (seed, grade, rules) != (None, None, None):
                raise MalformedError("A layout has its mines, so it takes no seed, grade or rules.")
            layout = sound_layout(board)
            seen = Position.untouched(layout.board)
        else:
            request = Request(as_board(board, rules), no_guess, first_click, grade, hard)
            request.require_room((0, 0))  # no cell has fewer neighbours than a corner
            seen, seed = Position.untouched(request.board), as_seed(seed)
        seen = layout.seen if isinstance(layout, PlayedLayout) else seen
        vars(self).update(layout=layout, seed=seed, _request=request, _log=b"")
        vars(self).update(_origin=seen, position=seen)

    @property
    def board(self) -> Board:
        return self.position.board

    @property
    def status(self) -> Status:
        """`ready` until the first dig, then `playing`, then `won` or `lost`."""
        if self.exploded or self._conceded:
            return "lost"
        cells = self.position.cells
        closed = cells.count(codes.HIDDEN) + cells.count(codes.FLAG)
        if closed == len(cells):
            return "ready"
        return "won" if closed == self.board.mines else "playing"

    @property
    def mines_left(self) -> int:
        """The game's counter: the mine total less the flags. Wrong flags can take it below zero."""
        return (self.board.mines or 0) - self.position.cells.count(codes.FLAG)

    @property
    def events(self) -> tuple[Event, ...]:
        """The whole log: each click, wasted or not, and each hint and second chance."""
        return tuple(log.unpack(self._log, self.board))

    @property
    def moves(self) -> tuple[Play, ...]:
        """The digs, flags and chords that changed something, as `(action, cell)`."""
        made = (event for event in self.events if event.effect and event.action in _AS_MOVES)
        return tuple((_AS_MOVES[event.action], event.cell) for event in made)  # type: ignore[misc]

    @property
    def replay(self) -> Replay:
        """The game so far, for `demine.review` or to write as a file."""
        if self.layout is None:
            raise MalformedError("A game has no replay until its first dig lays the mines.")
        game, clicks = self._restarted(), []
        for event in self.events:
            action, cell, milliseconds, effect = event
            if action not in ("hint", "chance", "concede"):
                dug = tuple(map(self.board.cell, game._aimed_at(event))) if effect == "dug" else ()
                clicks.append(Click(action, cell, milliseconds, dug, "" if dug else effect))
            game = game._after(event)
        seen = None if self._origin == Position.untouched(self.board) else self._origin
        return Replay(self.layout, tuple(clicks), self.milliseconds, seen=seen)

    def dig(self, cell: Cell, *, milliseconds: int = 0) -> Self:
        """Opens a hidden cell. A zero opens all around it, wrongly flagged cells too."""
        return self._if_useful(self._event("dig", cell, milliseconds))

    def flag(self, cell: Cell, *, milliseconds: int = 0) -> Self:
        """Puts a flag on a hidden cell, or takes it off again."""
        gesture: Gesture = "unmark" if self.position[cell] == "!" else "flag"
        return self._if_useful(self._event(gesture, cell, milliseconds))

    def chord(self, cell: Cell, *, milliseconds: int = 0) -> Self:
        """Digs a number's unflagged neighbours, if it has as many flags as it can stand for."""
        return self._if_useful(self._event("chord", cell, milliseconds))

    def play(self, moves: Iterable[object]) -> Self:
        """The game after these moves: another game's `moves`, cells to dig, `best_move`'s, ..."""
        if not isinstance(moves, Iterable) and not hasattr(moves, "cell"):
            raise MalformedError(f"The moves must be a list, not {moves!r:.40}.")
        game = self
        for move in [moves] if hasattr(moves, "cell") else moves:
            action, cell = as_play(move, self.board)
            game = getattr(game, action)(cell)
        return game

    def to_json(self) -> dict[str, Any]:
        """What the player sees, the status and the moves. It gives away no mine."""
        moves = [[action, list(cell)] for action, cell in self.moves]
        return self.position.to_json() | {"status": self.status, "moves": moves}

    def __repr__(self) -> str:
        return f"<Game {self.board}, {self.status}>"

    def _drawing(self) -> "Drawing":
        from demine.engine.drawing import Drawing

        cells = bytearray(self.position.cells)
        for cell in self.exploded:
            cells[self.board.index(cell)] = codes.MINE
        counter = f" Mines left: {self.mines_left}." if self._is_live else ""
        return Drawing(
            codes.decode(bytes(cells), self.board.width),
            marks=dict.fromkeys(self.exploded, "mine"),
            key={"mine": "exploded"},
            caption=f"{self.status.capitalize()}.{counter}",
        )

    @property
    def _is_live(self) -> bool:
        return self.status in ("ready", "playing")

    def _if_useful(self, event: Event) -> Self:
        return self._after(event) if event.effect and self._is_live else self

    def _event(self, gesture: Gesture, cell: Cell, milliseconds: int) -> Event:
        """What a dig, a chord or the setting of a mark would do now. Time never runs backwards."""
        at, cells = self.board.index(cell), self.position.cells
        time = whole_number("The time", milliseconds, 0, log.MOST_MILLISECONDS)
        event = Event("dig", self.board.cell(at), max(time, self.milliseconds))
        if gesture in ("dig", "chord"):
            click = Squares(self.position).click(gesture, at)
            return event._replace(action=click.action, effect="dug" * bool(click.dug))
        old = "?" if at in self._questions else codes.SIGNS[cells[at]]
        new = {"flag": "!", "question": "?", "unmark": "x"}[gesture]
        action: EventAction = "flag" if new == "!" else "unflag" if old == "!" else "question"
        is_change = old in "x?!" and old != new and event.cell not in self._known
        return event._replace(action=action, effect=new * is_change)

    def _aimed_at(self, event: Event) -> list[int]:
        at, cells = self.board.index(event.cell), self.position.cells
        aimed = self.board.native.neighbours(at) if event.action == "chord" else [at]
        return [each for each in aimed if cells[each] == codes.HIDDEN]

    def _after(self, event: Event) -> Self:
        """The one place where a game changes."""
        board, changes = self.board, dict[str, Any]()
        if event.action == "hint":
            changes = {"_hints": self._hints + 1}
        elif event.action == "concede":
            changes = {"_conceded": True}
        elif event.action == "chance":
            changes = self._flagging_for_good(self.exploded)
            changes |= {"exploded": (), "_before": None, "_chances": self._chances + 1}
        elif event.effect == "dug":
            layout, digs = self.layout or self._lay_mines(event.cell), self._aimed_at(event)
            squares = Squares(self.position, layout)
            squares.make(Click("dig", event.cell, 0, tuple(map(board.cell, digs))))
            cells = bytes(squares.cells)
            changes = {"layout": layout, "position": Position(board, cells)}
            changes["_questions"] = frozenset(
                at for at in self._questions if cells[at] == codes.HIDDEN
            )
            if hit := tuple(board.cell(at) for at in digs if layout.cells[at] == codes.MINE):
                changes |= {"exploded": hit, "_before": self.position}
        elif event.effect:
            changes = self._marking([event.cell], event.effect)
        if event.action not in ("hint", "chance", "concede"):
            changes["_clicks"] = self._clicks + 1
        packed = self._log + log.pack(event, board)
        return self._with(**changes, milliseconds=event.milliseconds, _log=packed)

    def _flagging_for_good(self, mines: tuple[Cell, ...]) -> dict[str, Any]:
        return self._marking(mines, "!") | {"_known": tuple(sorted({*self._known, *mines}))}

    def _marking(self, cells: Iterable[Cell], mark: str) -> dict[str, Any]:
        places, seen = set(map(self.board.index, cells)), bytearray(self.position.cells)
        for at in places:
            seen[at] = codes.FLAG if mark == "!" else codes.HIDDEN
        questions = self._questions | places if mark == "?" else self._questions - places
        return {"position": Position(self.board, bytes(seen)), "_questions": questions}

    def _lay_mines(self, start: Cell) -> Layout:
        request = self._request
        assert request is not None
        return generate(
            request.board,
            start,
            self.seed,
            grade=request.grade,
            no_guess=request.no_guess,
            first_click=request.first_click,
            hard=request.hard,
        )

    def _restarted(self) -> Self:
        game = object.__new__(type(self))
        kept = {name: vars(self)[name] for name in ("layout", "seed", "_request", "_origin")}
        vars(game).update(kept, position=self._origin, _log=b"")
        return game

    def _with(self, **changes: Any) -> Self:
        game = object.__new__(type(self))
        vars(game).update(vars(self), **changes)
        return game
