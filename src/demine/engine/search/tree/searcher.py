"""A search in parts, which this machine proves one after another with one table."""

import threading
from collections.abc import Callable, Container, Sequence

from demine._core import search as kernel
from demine._core.search import Goal, Job
from demine.board import Position
from demine.engine.search.searcher import Progress, Proven, Searcher, Wins, by_counting
from demine.engine.search.settings import NO_WORK_LIMIT, Settings
from demine.engine.search.tree import tasks
from demine.engine.search.tree.nodes import Dig, Part, State, Tree
from demine.engine.search.tree.progress import Pace
from demine.engine.search.tree.root import Root
from demine.engine.search.tree.tasks import Found, Report, Task
from demine.engine.search.tree.walk import Ask

# About a minute of one core.
PART_WORK = 2_000_000_000

# A search adds a byte to the table for some six units of work, so a part's states fit in it.
_WORK_PER_TABLE_BYTE = 4
_LEAST_PART_WORK = 20_000_000

_ENTRIES_SENT = 256

# The climb takes this share of the work that came before it.
_CLIMB_SHARE = 8


class TreeSearcher(Searcher):
    """Every position that it searches must follow from `origin`. Hold `lock` to read the `tree`
    from another thread."""

    def __init__(self, origin: Position, settings: Settings) -> None:
        super().__init__(origin.board, settings)
        self.origin, self.tree, self.lock = origin, Tree(), threading.Lock()
        self.tasks = 0
        self._budget = self._part_work() if settings.part_work is None else settings.part_work
        self._climb_until: int | None = None
        self._top: State | None = None
        self._pace = Pace()

    def search(
        self,
        position: Position,
        moves: Sequence[int],
        goal: Goal,
        wins_wanted: int = 0,
        watch: Callable[[Proven], None] | None = None,
        unread: Sequence[int] = (),
    ) -> Proven:
        counted = by_counting(position, moves)
        if (state := self.tree.find(position)) is None:
            if (found := tasks.look(self.origin, position, self, counts_twins=False)) is None:
                return counted
            with self.lock:
                state = self.tree.add(*found[:3])
                self.tree.narrow(state, found.wins)
        finest = 2 if self.settings.eager else kernel.FINEST_GRAIN
        with self.lock:
            root = Root(self.tree, state, moves, counted, goal, wins_wanted, finest)

        # Most searches end within one budget, and are then no different for the tree.
        if self._tries_whole(root):
            work = self.work
            whole = self._run(
                position, moves, goal, unread, wins_wanted, watch, budget=self._budget
            )
            with self.lock:
                root.note(counted if whole is None else Proven.of(whole))
                state.work += self.work - work
        is_all_asked = position == self.origin and goal is not Goal.EVERY_MOVE
        self._climb_until, self._top, self._pace = None, state if is_all_asked else None, Pace()
        self._prove(root, lambda: watch and watch(root.proven()))
        return root.proven()

    def progress(self) -> Progress | None:
        """Once the search is split, and only if the best moves of one position are all it seeks."""
        return self._pace.of(self._top) if self._top and self._top.is_split else None

    def learn(self, position: Position, wins: Wins) -> None:
        """Takes in bounds that were proven elsewhere."""
        if found := tasks.look(self.origin, position, self, counts_twins=False):
            with self.lock:
                self.tree.narrow(self._merged(found), wins)

    def _part_work(self) -> int:
        return min(max(self.table.most_bytes * _WORK_PER_TABLE_BYTE, _LEAST_PART_WORK), PART_WORK)

    def _tries_whole(self, root: Root) -> bool:
        return not (root.state.is_split or root.is_answered() or self.should_stop())

    def _prove(self, root: Root, watch: Callable[[], object]) -> None:
        while not root.is_answered() and not self.should_stop():
            watch()
            [ask] = self._asks(root, 1)
            work = self.work
            report = tasks.run(self._task(ask, self._budget, self._news()), self, watch)
            self._take(ask, report, self.work - work)

    def _asks(
        self, root: Root, room: int, busy: Container[Part] = (), zeal: int = 100
    ) -> list[Ask]:
        with self.lock:
            asks = root.asks(room, busy, zeal, self.work < (self._climb_until or NO_WORK_LIMIT))
        if root.state.is_played and self._climb_until is None:
            self._climb_until = 1 + self.work + self.work // _CLIMB_SHARE
        return asks

    def _news(self) -> bytes:
        return self.tree.entries(_ENTRIES_SENT)

    def _task(self, ask: Ask, budget: int, entries: bytes) -> Task:
        part = ask.part
        state, at = (part.state, part.at) if isinstance(part, Dig) else (part, None)
        return Task(
            self.origin,
            state.position.cells,
            at,
            ask.job,
            ask.wanted,
            ask.grain,
            ask.is_doubtful,
            budget if ask.can_split else NO_WORK_LIMIT // 2,
            entries,
        )

    def _take(self, ask: Ask, report: Report, work: int) -> None:
        tree, part = self.tree, ask.part
        with self.lock:
            self.tasks += 1
            tree.narrow(part, report.wins)
            part.work += work
            part.is_played |= report.is_played or (report.is_done and ask.job is Job.PLAY)
            if report.is_done and ask.grain and not part.settles(ask.wanted):
                part.grain = ask.grain
            if isinstance(part, State) and report.choices is not None:
                tree.split_state(part, report.choices)
                for first in (part.choices or ())[:1]:
                    first.is_played |= report.is_played
                    part = first
            if isinstance(part, Dig) and report.parts and not part.is_split:
                tree.split_dig(part, {n: self._merged(each) for n, each in report.parts.items()})

    def _merged(self, found: Found) -> State:
        state = self.tree.merge(*found[:3])
        self.tree.narrow(state, found.wins)
        state.is_played |= found.is_played
        return state
