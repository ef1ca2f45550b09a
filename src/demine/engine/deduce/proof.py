"""Searches for the proof of a step that is easiest to follow.

It is a chain of bounds, or else it supposes the opposite and follows that to a conflict. This
proves nothing new: it only finds reasons for what the solver has already proved.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from demine.engine.deduce import counts
from demine.engine.deduce.bounds import (
    SENTENCE,
    Bound,
    Source,
    against_total,
    easiest_first,
    parity,
    read,
    team,
)
from demine.engine.deduce.scales import Marks

_MOST_BOUNDS = 150  # in one search
_MOST_BOUNDS_SUPPOSING = 40
_MOST_WORK = 60_000  # numbers read and bounds found, for one step
_DEEPEST = 16  # suppositions within one another
_SHORT = 4 * SENTENCE  # no supposition is easier than a chain this short
_LONGEST = 30 * SENTENCE
_MOST_SUPPOSED = 4  # squares tried as the one to suppose about


class TooTangled(Exception):
    """No proof was found that a person could follow."""


class Move(NamedTuple):
    """Decides squares by a bound, or because supposing otherwise of the first of them `fails`.

    Or it decides one by whether its sources' mines are `odd_or_even`. With no squares, it is the
    conflict that ends a supposition.
    """

    decided: Marks
    effort: int
    reads: int  # the earlier marks that it rests on
    bound: Bound | None = None
    fails: tuple["Move", ...] = ()
    supposed: int = 0
    odd_or_even: tuple[Source, ...] = ()

    @property
    def numbers(self) -> int:
        found = self.bound.numbers if self.bound else 0
        for source in self.odd_or_even:
            found |= source.numbers
        for move in self.fails:
            found |= move.numbers
        return found


class Prover:
    """`teams` are numbers that may be read together. That is the harder way, unless it is usual.

    `bands` are all the numbers again, with whole rows together and whole columns together.
    """

    def __init__(
        self,
        numbers: Sequence[Source],
        teams: Sequence[Sequence[Source]],
        total: Source | None,
        are_teams_usual: bool = False,
        bands: Sequence[Sequence[Source]] = (),
    ) -> None:
        self.numbers, self.total = numbers, total
        self.teams = [members for members in teams if _read_as_one(members)]
        self._per_member = SENTENCE // 2 if are_teams_usual else 3 * SENTENCE // 2
        self.bands = bands if any(len(members) > 1 for members in bands) else ()
        self._work = 0

    def prove(self, goal: Marks, answers: int) -> list[Move]:
        """Moves that decide the goal, or just those of its `answers` that are short to decide.

        Even then every number is read, so that the step names none that it does not need.
        """
        moves: list[Move] = []
        marks, unread = Marks(), (1 << len(self.numbers)) - 1
        while any(wanted := Marks(goal.mines & ~marks.mines, goal.safe & ~marks.safe)):
            is_answered = answers & marks.cells
            may_stop = is_answered and not unread
            next_up = wanted
            if answers and (may_stop or not is_answered):
                next_up = Marks(wanted.mines & answers, wanted.safe & answers)
            if not any(next_up):
                break
            move = self._by_bounds(marks, next_up, 3 * SENTENCE if may_stop else _LONGEST)
            if may_stop and not move:
                break
            if not move or move.effort > _SHORT:
                move = self._easiest(move, marks, next_up)
            # "This square is a mine" is plainer than "it holds exactly 1".
            if move.bound and (sooner := _decided_on_the_way(move.bound, wanted)):
                move = _move(sooner, sooner.decides, marks)
            moves.append(move)
            marks = marks.adding(move.decided)
            unread &= ~move.numbers
        return moves

    def _easiest(self, direct: Move | None, marks: Marks, wanted: Marks) -> Move:
        choices = list(filter(None, (direct, self._by_parity(marks, wanted))))
        is_proved = bool(choices)
        targets = self._alike(wanted.cells)
        for cells in targets[:_MOST_SUPPOSED]:
            try:
                depth = 0 if is_proved else _DEEPEST
                choices.append(self._refute(marks, cells, bool(cells & wanted.mines), depth))
            except TooTangled:
                continue
        if not choices:
            raise TooTangled
        return min(choices, key=lambda move: move.effort)

    def _by_parity(self, marks: Marks, wanted: Marks) -> Move | None:
        """An odd lead takes an odd number of mines. Trying cases instead would take very many."""
        if not any(source.scale.is_signed for source in self.numbers):
            return None
        waiting, order, cells = [_given(source, marks) for source in self.numbers], [], 0
        if any(parity(source) is None for source in waiting):
            return None
        while waiting:
            waiting.sort(key=lambda source: -(source.cells ^ cells).bit_count())
            order.append(waiting.pop())
            cells ^= order[-1].cells
            if not cells or not order[-1].cells:
                return None
        if self.total:
            order.append(_given(self.total, marks))
            cells ^= order[-1].cells
        if cells.bit_count() != 1 or not cells & wanted.cells or len(order) < 3:
            return None
        return Move(wanted.among(cells), 2 * SENTENCE * len(order), 0, odd_or_even=tuple(order))

    def _by_bounds(self, marks: Marks, wanted: Marks | None, most_effort: int) -> Move | None:
        """The easiest move that supposes nothing more. With nothing `wanted`, any will do."""
        for bound in self._bounds(marks, wanted, most_effort):
            if not bound.counts:
                return _move(bound, Marks(), marks)
            if bound.effort <= most_effort and any(decided := bound.decides):
                if not wanted:
                    return _move(bound, decided, marks)
                if decided.cells & wanted.cells:
                    # The reason for a mine is that all of these squares are needed.
                    return _move(bound, decided.among(decided.mines | wanted.cells), marks)
        return None

    def _bounds(self, marks: Marks, wanted: Marks | None, most_effort: int) -> Iterator[Bound]:
        """Roughly the easiest first."""
        alone = [read(_given(source, marks)) for source in self.numbers]
        total = self.total and _given(self.total, marks)
        self._spend(len(alone))
        plain = [*alone, read(total)] if total else alone
        yield from sorted(plain, key=lambda bound: bound.counts > 0)
        alone = [bound for bound in alone if bound.cells]
        if total:
            yield from self._counting(total, alone, wanted)
        teams = [
            read(team([read(_given(each, marks)) for each in some]), self._per_member * len(some))
            for some in (self.teams if wanted else ())
        ]
        found = []
        most = _MOST_BOUNDS if wanted else _MOST_BOUNDS_SUPPOSING + len(alone)
        for bound in islice(easiest_first(alone + teams, most_effort), most):
            self._spend(1)
            found.append(bound)
            yield bound
        if total:
            yield from self._counting(total, found, wanted)
        if wanted and self.bands:
            bands = [[_given(each, marks) for each in some] for some in self.bands]
            start = [read(team(list(map(read, some))) if some[1:] else some[0]) for some in bands]
            yield from islice(easiest_first(start, most_effort), most)

    def _counting(self, total: Source, bounds: list[Bound], wanted: Marks | None) -> list[Bound]:
        self._spend(10 * len(bounds))
        found = [
            against_total(total, bounds, spared, of_mines)
            for of_mines, spared in zip((False, True), wanted or Marks(), strict=True)
            if spared or not wanted
        ]
        return sorted(found, key=lambda bound: (bound.counts > 0, bound.effort))

    def _refute(self, marks: Marks, cells: int, are_mines: bool, depth: int) -> Move:
        """Supposes the opposite of one of `cells`, which are alike, and so decides them all."""
        supposed = cells & -cells
        now = marks.adding(Marks.of(supposed, not are_mines))
        moves: list[Move] = []
        while not moves or any(moves[-1].decided):
            move = self._by_bounds(now, None, _LONGEST if self.total else 2 * _SHORT)
            moves.append(move or self._split(now, depth))
            now = now.adding(moves[-1].decided)
        fails, reads = _needed(moves)
        effort = 2 * SENTENCE + sum(move.effort for move in fails)
        reads &= marks.cells
        return Move(Marks.of(cells, are_mines), effort, reads, None, fails, supposed)

    def _split(self, marks: Marks, depth: int) -> Move:
        """Tries the square that settles the most either way, and first the way that fails fast."""
        if not depth:
            raise TooTangled
        counted = 0
        for source in self.numbers:
            counted |= source.cells
        choices = []
        for cells in self._alike(counted & ~marks.cells):
            if_safe, if_mine = (
                self._reach(marks.adding(Marks.of(cells & -cells, is_mine)))
                for is_mine in (False, True)
            )
            choices.append((if_safe * if_mine, cells, if_safe > if_mine))
        _, cells, are_mines = max(choices)
        return self._refute(marks, cells, are_mines, depth - 1)

    def _reach(self, marks: Marks) -> int:
        """How much one number at a time makes of these marks. A conflict is the most."""
        start, before = marks.cells, None
        while marks != before:
            before = marks
            self._spend(len(self.numbers) // 4)
            for _, counted, needs, _, _, scale in self.numbers:
                cells = counted & ~marks.cells
                left = needs >> scale.tally(counted & ~cells, marks.mines) & scale.every(cells)
                if not left:
                    return 8 * len(self.numbers)
                if any(decided := scale.settles(cells, left)):
                    marks = marks.adding(decided)
        return 1 + (marks.cells & ~start).bit_count()

    def _alike(self, cells: int) -> list[int]:
        """Groups of squares that the numbers count alike, so that what is true of one is of all."""
        groups = [cells]
        for part in (
            side for each in self.numbers for side in each.scale.sides(each.cells) if side
        ):
            halves = ((group & part, group & ~part) for group in groups)
            groups = [half for both in halves for half in both if half]
        return groups

    def _spend(self, work: int) -> None:
        self._work += work
        if self._work > _MOST_WORK + 20 * len(self.numbers):
            raise TooTangled


def _read_as_one(members: Sequence[Source]) -> bool:
    """Whether they share no square, and have one meaning each, on one scale."""
    if any(each.scale is not members[0].scale or each.scale.is_signed for each in members):
        return False
    whole = team([read(member) for member in members])
    size = sum(member.cells.bit_count() for member in members)
    return whole.cells.bit_count() == size and all(each.needs.bit_count() == 1 for each in members)


def _given(source: Source, marks: Marks) -> Source:
    settled = source.cells & marks.cells
    needs = source.needs >> source.scale.tally(settled, marks.mines)
    return Source(source.numbers, source.cells & ~settled, needs, settled, (), source.scale)


def _move(bound: Bound, decided: Marks, marks: Marks) -> Move:
    # A number that is full, or has too many mines, rests on those alone.
    is_full = not bound.parts and bound.source.needs <= counts.NONE and not bound.scale.is_signed
    reads = bound.settled & marks.mines if is_full else bound.settled
    return Move(decided, bound.effort, reads, bound)


def _decided_on_the_way(bound: Bound, wanted: Marks) -> Bound | None:
    for earlier, _ in bound.parts:
        if found := _decided_on_the_way(earlier, wanted):
            return found
        if (cells := earlier.decides.cells) and not cells & ~wanted.cells:
            return earlier
    return None


def _needed(moves: Sequence[Move]) -> tuple[tuple[Move, ...], int]:
    """What the conflict rests on, and all the marks that those moves read."""
    kept, reads = [moves[-1]], moves[-1].reads
    for move in reversed(moves[:-1]):
        if move.decided.cells & reads:
            used = move.decided.among(reads | move.supposed)
            kept.append(move if move.bound else move._replace(decided=used))
            reads |= move.reads
    return tuple(reversed(kept)), reads
