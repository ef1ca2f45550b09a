"""The search kernel, with one table and one clock for all the positions of a question."""

import time
from array import array
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from demine._core import LimitReached, OutOfWork, search as kernel
from demine.board import Board, Position, reflections
from demine.engine.count import count_layouts, odds
from demine.engine.search.question import too_large
from demine.engine.search.settings import NO_WORK_LIMIT, Settings
from demine.engine.search.solution import Limit

# At least, and at most.
Wins: TypeAlias = tuple[int, int]

EVENTS = tuple(kernel.EVENTS)

# Python and the package take about this much before the search begins.
_INTERPRETER_BYTES = 32 << 20

_NO_PART = kernel.Part(kernel.Job.LOOK, 0, False, 0)


class Proven(NamedTuple):
    layouts: int
    wins: Wins
    move_wins: Sequence[Wins]

    @classmethod
    def of(cls, outcome: kernel.Outcome) -> "Proven":
        return cls(outcome.layouts, outcome.wins, outcome.move_wins)


class Progress(NamedTuple):
    """Greedy `play` comes before the `proof`. The rest is a guess, and of that stage alone."""

    stage: Literal["play", "proof"]
    share: float
    seconds_left: tuple[float, float] | None = None


class Searcher:
    """Once `limit` is set, searches return at once with what counting alone proves.

    A `table` that is given is not counted in the settings' memory.
    """

    def __init__(
        self, board: Board, settings: Settings, table: kernel.TranspositionTable | None = None
    ) -> None:
        self.settings = settings
        self.limit: Limit | None = None
        self.tally = [0] * len(EVENTS)
        self.work = 0
        self._deadline = time.monotonic() + settings.seconds
        self._symmetries = reflections(board) if settings.symmetry else ()
        self._working_bytes = settings.memory
        if table is None:
            memory = max(settings.memory - _INTERPRETER_BYTES, settings.memory // 4)
            table = kernel.TranspositionTable(memory * 3 // 4)
            self._working_bytes = max(memory - table.most_bytes, 0)
        self.table = table

    @property
    def states(self) -> int:
        """The states expanded so far."""
        return self.tally[EVENTS.index("state")]

    def search(
        self,
        position: Position,
        moves: Sequence[int],
        goal: kernel.Goal,
        wins_wanted: int = 0,
        watch: Callable[[Proven], None] | None = None,
        unread: Sequence[int] = (),
    ) -> Proven:
        """Bounds that meet the goal, unless a limit is reached. `watch` sees them narrow.

        The `moves` are none, or cover every class of hidden cells: the best of them bounds the
        position. A `~` in one of the `unread` cells can still be dug, and then shows its number.
        """
        outcome = self._run(position, moves, goal, unread, wins_wanted, watch)
        return by_counting(position, moves) if outcome is None else Proven.of(outcome)

    def part(
        self,
        position: Position,
        moves: Sequence[int],
        part: kernel.Part,
        wins_wanted: int,
        unread: Sequence[int],
        watch: Callable[[], object] = lambda: None,
    ) -> kernel.Outcome | None:
        """One part of a long search: the position, or its one move. None if it could not begin."""

        def poll(_: Proven) -> None:
            watch()

        return self._run(position, moves, kernel.Goal.PART, unread, wins_wanted, poll, part)

    def strategy(
        self, position: Position, first_move: Sequence[int], unread: Sequence[int] = ()
    ) -> Sequence[int]:
        """The guesses of a best strategy, unless a limit is reached."""
        outcome = self._run(position, first_move, kernel.Goal.STRATEGY, unread)
        return array("H", b"" if outcome is None else outcome.guesses)

    def progress(self) -> Progress | None:
        """Only a search in parts can tell."""
        return None

    def stop(self, limit: Limit) -> None:
        """Ends the search. The first cause given is the one reported."""
        self.limit = self.limit or limit

    def should_stop(self) -> bool:
        if time.monotonic() >= self._deadline:
            self.stop("time")
        return self.limit is not None

    def _run(
        self,
        position: Position,
        moves: Sequence[int],
        goal: kernel.Goal,
        unread: Sequence[int],
        wins_wanted: int = 0,
        watch: Callable[[Proven], None] | None = None,
        part: kernel.Part = _NO_PART,
        budget: int = NO_WORK_LIMIT,
    ) -> kernel.Outcome | None:
        """None if it was stopped before it could begin. A spent `budget` sets no `limit`."""
        tally, work = self.tally, self.work

        def count(outcome: kernel.Outcome) -> None:
            self.tally = [*map(sum, zip(tally, outcome.tally, strict=True))]
            self.work = work + outcome.work

        def poll(so_far: kernel.Outcome) -> bool:
            count(so_far)
            if watch is not None and so_far.layouts:
                watch(Proven.of(so_far))
            return self.should_stop()

        def stop(limit: Limit) -> None:
            if limit != "work" or work_left <= budget:
                self.stop(limit)

        settings = self.settings
        work_left = max(settings.work - work, 0)
        try:
            outcome = kernel.solve(
                grid=position.board.native,
                cells=position.cells,
                mines=position.mines or 0,
                moves=moves,
                symmetries=self._symmetries,
                goal=goal,
                wins_wanted=wins_wanted,
                unread=unread,
                part=part,
                table=self.table,
                threads=settings.threads,
                working_bytes=self._working_bytes,
                work_limit=min(work_left, budget),
                kernel=settings.kernel,
                eager=settings.eager,
                poll=poll,
            )
        except kernel.TooLarge as cause:
            raise too_large(cause) from None
        except (LimitReached, MemoryError) as cause:
            stop("work" if isinstance(cause, OutOfWork) else "memory")
            return None
        count(outcome)
        if outcome.stop is not kernel.Stop.NONE:
            stop("work" if outcome.stop is kernel.Stop.WORK else "memory")
        return outcome


def by_counting(position: Position, moves: Sequence[int]) -> Proven:
    """A dig wins at most the layouts that it survives, and can win any one of them."""
    layouts = count_layouts(position)
    deaths = [count for row in odds(position).mine_layouts or () for count in row]
    survivals = [layouts - (deaths[at] or 0) for at in moves]
    most = max(survivals, default=layouts)
    return Proven(layouts, (1, most), [(min(count, 1), count) for count in survivals])
