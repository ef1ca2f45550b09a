"""`demine.simulate`."""

import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from functools import partial

from demine.board import Board, Cell, FirstClick, MalformedError, one_of, whole_number
from demine.engine.system import workers
from demine.play.simulate.match import LEVELS, Level, Match
from demine.play.simulate.players import Player, bot_games, player_games
from demine.play.simulate.simulation import Simulation

MAX_GAMES = 10**9

# A batch takes a few tenths of a second at most, which is all that Ctrl-C loses.
_CELLS_PER_BATCH = {"fast": 200_000, "strong": 16_000, "best": 4_000, None: 500}


class Run:
    """A checked simulation, which keeps the games that it has played if it is interrupted."""

    def __init__(
        self,
        match: Match,
        games: int,
        level: Level,
        player: Player | None,
        threads: int | None,
        scheduler: str | None = None,
    ) -> None:
        self._match = match
        self.games = whole_number("The number of games", games, 1, MAX_GAMES)
        level = one_of("The level", level, LEVELS)
        self._level: Level | None = level if player is None else None
        if player is None:
            self._job = partial(bot_games, match, level)
        elif callable(player):
            self._job = partial(player_games, match, player)
            # A user's function may keep state, so it shares threads only when asked to.
            threads = 1 if threads is None else threads
        else:
            raise MalformedError(f"The player must be a function, not {player!r:.40}.")
        self._threads = workers.thread_count(threads)
        self._scheduler = scheduler
        self._won = bytearray()
        self._moves: list[Sequence[int]] = []
        self._started = time.perf_counter()

    def play(self, progress: Callable[[int, int], object] | None) -> Simulation:
        """Plays every game, and tells `progress` the games and wins so far after each batch."""
        batch = _CELLS_PER_BATCH[self._level] // self._match.board.size
        wins = 0
        batches = workers.spread(self._job, self.games, batch, self._threads, self._scheduler)
        with closing(batches):
            for won, moves in batches:
                self._moves += moves
                self._won += won
                wins += won.count(1)
                if progress is not None:
                    progress(len(self._won), wins)
        return self._result()

    def so_far(self) -> Simulation | None:
        """The first games, up to one that is unfinished. None if there are none."""
        return self._result() if self._won else None

    def _result(self) -> Simulation:
        match, seconds = self._match, time.perf_counter() - self._started
        dealt = match.board, match.first_click, match.start, match.seed
        return Simulation(*dealt, self._level, seconds, bytes(self._won), tuple(self._moves))


def simulate(
    board: Board | str,
    games: int = 1000,
    seed: int | None = None,
    *,
    first_click: FirstClick = "safe",
    start: Cell | None = None,
    level: Level = "strong",
    player: Player | None = None,
    rules: str | Iterable[str] | None = None,
    threads: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Simulation:
    """Plays `games` random boards, each from a first dig at `start`, and counts the wins.

    `player` takes the bot's place on the same boards: a function from a position to a cell or a
    move. `progress` is called now and then with the games played and won so far. On Ctrl-C, the
    KeyboardInterrupt carries the result so far as a note. `scheduler` is a Dask cluster's address.
    """
    if progress is not None and not callable(progress):
        raise MalformedError(f"The progress must be a function, not {progress!r:.40}.")
    match = Match.checked(board, rules, first_click, start, seed)
    run = Run(match, games, level, player, threads, scheduler)
    try:
        return run.play(progress)
    except KeyboardInterrupt as interrupt:
        if so_far := run.so_far():
            interrupt.add_note(str(so_far))
        raise
