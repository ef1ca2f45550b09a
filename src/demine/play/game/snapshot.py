"""A game as releases before 0.2 saved it: all its state, with a log of none, some or all of it."""

from dataclasses import dataclass, replace

from demine.board import Cell, MalformedError, Squares
from demine.play.game import log as logs
from demine.play.game.game import Game
from demine.play.game.save import Save
from demine.play.game.setup import Setup

_MOST_TALLIED = 2**16


@dataclass(frozen=True, slots=True)
class Snapshot:
    """Each string has a sign for each cell. `known` mines are flags there.

    `before` is what was seen before the dig that lost the game, by a mine or under Strict.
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

    def restore(self, forfeited: tuple[Cell, ...] = ()) -> Game:
        """The game of a `Save` that says the same. `forfeited` was kept beside the snapshot."""
        if min(self.clicks, self.hints, self.chances, self.milliseconds) < 0:
            raise MalformedError("The game has a count below zero.")
        save = self._by_its_log() or self._by_its_last_dig()
        game, index = save.restore(), self.setup.board.index
        if self.before and not self.exploded and not forfeited:
            forfeited = next((click.dug for click in game.replay.clicks[::-1] if click.dug), ())

        # What the log lacks: first all that came before it began, and then how it ended.
        asked = [
            at for at, sign in enumerate(self.seen) if sign == "?" and at not in game.questions
        ]
        earlier = [logs.pack("question", at, 0, "?") for at in asked]
        missing: dict[logs.Tally, int] = {
            "click": self.clicks - game.clicks - len(asked),
            "hint": self.hints - game.hints,
            "chance": self.chances - game.chances,
        }
        for tally, count in missing.items():
            earlier += [logs.pack(tally, min(count, _MOST_TALLIED) - 1, 0)] if count > 0 else []
        later = [logs.pack("forfeit", index(cell), self.milliseconds) for cell in forfeited]
        if self.conceded and not game.is_conceded:
            later.append(logs.pack("concede", 0, self.milliseconds))
        log = b"".join([*earlier, save.log, *later])
        return replace(save, log=log).restore().timed(self.milliseconds)

    def _by_its_log(self) -> Save | None:
        if self.origin is None or (self.origin and self.solution is None):
            return None
        save = Save(self.setup, self.solution, self.start, self.origin or None, self.log)
        if self.origin:
            given = set(self.known).difference(save.restore().position.known_mines)
            save = replace(save, origin=self._signs(self.origin, given))
        return save if self._fits(save.restore()) else None

    def _by_its_last_dig(self) -> Save:
        if self.solution is None:
            flags = (
                logs.pack("flag", at, 0, "!") for at, sign in enumerate(self.seen) if sign == "!"
            )
            saves = [Save(self.setup, log=b"".join(flags))]
        else:
            origin = self._signs(self.before or self.seen, set(self.known))
            bare = Save(self.setup, self.solution, self.start, origin)
            saves = [replace(bare, log=dig) for dig in self._last_digs(bare.restore())] or [bare]
        for save in saves:
            if self._fits(save.restore()):
                return save
        raise MalformedError("The game does not fit its own mines.")

    def _last_digs(self, before: Game) -> list[bytes]:
        """The clicks that may have hit the mines that exploded, if any did."""
        board, squares = before.board, Squares(before.position)
        dug = [board.index(cell) for cell in self.exploded[:1]]
        chords = {beside for at in dug for beside in board.native.neighbours(at)}
        return [logs.pack("dig", at, self.milliseconds, "dug") for at in dug] + [
            logs.pack("chord", at, self.milliseconds, "dug")
            for at in sorted(chords)
            if squares.click("chord", at).dug
        ]

    def _fits(self, game: Game) -> bool:
        is_same = "".join(game.position.grid) == self._signs(self.seen, set(self.known))
        return is_same and set(game.exploded) == set(self.exploded)

    def _signs(self, signs: str, known: set[Cell]) -> str:
        places = set(map(self.setup.board.index, known))
        return "".join("@" if at in places else sign for at, sign in enumerate(signs)).replace(
            "?", "x"
        )
