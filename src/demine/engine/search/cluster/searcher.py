"""The search on a cluster. A position that is too much for one task is split at its digs."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from demine._core.search import Goal
from demine.board import Board, Position, codes
from demine.engine.count import count_layouts
from demine.engine.search.cluster.splitting import Choices
from demine.engine.search.cluster.tasks import Report, Task, run_on_worker
from demine.engine.search.cluster.tree import Ask, Bounds, Dig, State, Tree
from demine.engine.search.searcher import Proven, Searcher
from demine.engine.search.settings import Settings
from demine.engine.system import Cluster, Ticket

# About a second. Less would lose more to Dask and to separate tables; more would idle workers.
TASK_WORK = 30_000_000

# The tree is walked by recursion. Below this many digs, a task is given more work instead.
_DEEPEST_SPLIT = 100


class ClusterSearcher(Searcher):
    """`task_sizes` has the work of each task that was run."""

    def __init__(
        self, board: Board, settings: Settings, cluster: Cluster, task_work: int = TASK_WORK
    ) -> None:
        super().__init__(board, settings)
        self.task_sizes: list[int] = []
        self._cluster = cluster
        self._task_work = task_work

    def search(
        self,
        position: Position,
        moves: Sequence[int],
        goal: Goal,
        wins_wanted: int = 0,
        watch: Callable[[Proven], None] | None = None,
        unread: Sequence[int] = (),
    ) -> Proven:
        root = _Root(Tree(self.findings, unread), position, moves, goal, wins_wanted)
        running: dict[Ticket[Report], State] = {}
        budgets: dict[State, int] = {}
        while (asks := root.asks()) and not self.should_stop():
            if watch is not None:
                watch(root.proven())
            # A spare task for each slot hides the trip to the scheduler and back.
            room, busy = 2 * self._cluster.slots, set(running.values())
            for ask in asks:
                if len(running) < room and ask.state not in busy:
                    work = budgets.setdefault(ask.state, self._task_work)
                    task = self._task(root, ask, work, unread)
                    running[self._cluster.submit(run_on_worker, task)] = ask.state
                    busy.add(ask.state)
            for ticket in self._cluster.finished(running):
                state, report = running.pop(ticket), self._cluster.result(ticket)
                self._count(report)
                root.take(state, report)
                if report.limit is not None and not state.digs:
                    budgets[state] *= 2
                    if report.limit == "memory":
                        self.stop("memory")
        return root.proven()

    def _task(self, root: "_Root", ask: Ask, work: int, unread: Sequence[int]) -> Task:
        settings = replace(self.settings, threads=1, work=work, scheduler=None)
        moves, goal = (root.moves, root.goal) if ask.state is root.state else ((), Goal.ONE_BEST)
        return Task(ask.state.position, moves, goal, ask.wins_wanted, settings, unread)

    def _count(self, report: Report) -> None:
        self.task_sizes.append(report.work)
        self.work += report.work
        self.tally = [*map(sum, zip(self.tally, report.tally, strict=True))]


class _Root:
    """The position that was asked about. Its first task is the whole question."""

    def __init__(
        self, tree: Tree, position: Position, moves: Sequence[int], goal: Goal, wins_wanted: int
    ) -> None:
        self.moves, self.goal = moves, goal
        self._tree, self._wanted, self._layouts = tree, wins_wanted, count_layouts(position)
        self.state = tree.state(position, self._layouts)
        self._answered = False
        # A safe dig wins what the position does.
        choices = Choices(position)
        self._digs = {
            at: Dig(position, at, (int(at in choices.undecided), self._layouts))
            for at in moves
            if at not in choices.safe
        }

    def asks(self) -> list[Ask]:
        state, tree = self.state, self._tree
        if self._answered:
            return []
        if not state.digs:
            return [Ask(state, self._wanted)]
        asks = tree.asks_for_state(state, self._wanted, ties_matter=self.goal is Goal.ALL_BEST)
        if self.goal is Goal.EVERY_MOVE or not asks:
            wanted = self._wanted if self.goal is Goal.EVERY_MOVE else state.at_least
            asks += [ask for dig in self._digs.values() for ask in tree.asks_for_dig(dig, wanted)]
        return asks

    def take(self, state: State, report: Report) -> None:
        self._tree.note(state, report.proven.wins)
        known: dict[int, Dig] = {}
        if state is self.state:
            self._answered, known = report.limit is None, self._digs
            for at, wins in zip(self.moves, report.proven.move_wins, strict=True):
                if at in known:
                    known[at].narrow(*wins)
        hidden = self.state.position.cells.count(codes.HIDDEN)
        if hidden - state.position.cells.count(codes.HIDDEN) < _DEEPEST_SPLIT:
            state.digs = [
                known.get(at) or Dig(state.position, at, (1, at_most))
                for at, at_most in report.digs
            ]

    def proven(self) -> Proven:
        state = self.state
        moves: list[Bounds] = [self._digs.get(at, state) for at in self.moves]
        return Proven(
            self._layouts,
            (state.at_least, state.at_most),
            [(move.at_least, min(move.at_most, state.at_most)) for move in moves],
        )
