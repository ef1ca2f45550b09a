"""Reasons as a player does: these squares hold at most one mine, so those hold at least two.

Squares are bits. All that is known has one form: a set of squares holds a count in a set.
"""

from collections.abc import Iterator, Sequence
from heapq import heapify, heappop, heappush
from itertools import count
from typing import NamedTuple

from demine.engine.deduce import counts

# Effort is what a reader spends, and a plain sentence costs this much.
SENTENCE = 10
_OTHER_SQUARES = 3  # for a sentence that must also allow for squares that it knows nothing of
_SECOND_PART = 2
_MOST_PACKINGS = 100


class Source(NamedTuple):
    """A number, some numbers that share no square, or with no `numbers` the mine total."""

    numbers: int  # bits for the step's clues
    cells: int
    needs: int  # these may be more than there is room for
    settled: int = 0  # the squares that it counts, and that this step has already decided
    members: tuple["Source", ...] = ()  # if it is several numbers


class Bound(NamedTuple):
    """`cells` hold one of `counts`, since `parts` of the source's other squares are bounded too.

    With no counts it is a conflict.
    """

    cells: int
    counts: int
    effort: int
    numbers: int  # all that it rests on
    source: Source
    parts: tuple["Part", ...] = ()

    def within(self, cells: int) -> int:
        """What some of its squares can hold."""
        if cells == self.cells:
            return self.counts
        others = (self.cells & ~cells).bit_count()
        return counts.remaining(self.counts, counts.up_to(others), cells.bit_count())

    @property
    def decides(self) -> bool:
        return self.cells > 0 and self.counts in (counts.NONE, 1 << self.cells.bit_count())

    @property
    def settled(self) -> int:
        found = self.source.settled
        for part in self.parts:
            found |= part.bound.settled
        return found


class Part(NamedTuple):
    bound: Bound
    cells: int


def read(source: Source, effort: int = SENTENCE) -> Bound:
    """What a source says by itself."""
    fitting = source.needs & counts.up_to(source.cells.bit_count())
    return Bound(source.cells, fitting, effort, source.numbers, source)


def team(members: Sequence[Bound]) -> Source:
    """Numbers that share no square, as one."""
    numbers, cells, needs, settled = 0, 0, counts.NONE, 0
    for member in members:
        numbers |= member.numbers
        cells |= member.cells
        needs = counts.together(needs, member.counts)
        settled |= member.source.settled
    return Source(numbers, cells, needs, settled, tuple(member.source for member in members))


def easiest_first(start: Sequence[Bound], most_effort: int) -> Iterator[Bound]:
    """The bounds that follow from these. None of them reads a number twice."""
    order = count()
    waiting = [(bound.effort, 0, next(order), bound) for bound in start]
    heapify(waiting)
    known: dict[tuple[int, int], Bound] = {}
    while waiting:
        bound = heappop(waiting)[-1]
        if (bound.cells, bound.counts) in known:
            continue
        yield bound
        for other in known.values():
            if other.cells & bound.cells and not other.numbers & bound.numbers:
                for found in (_narrow(bound, other), _narrow(other, bound)):
                    if found and found.effort <= most_effort:
                        size = found.cells.bit_count()
                        heappush(waiting, (found.effort, -size, next(order), found))
        known[bound.cells, bound.counts] = bound


def _narrow(whole: Bound, other: Bound) -> Bound | None:
    """What the rest of `whole` holds, given what `other` allows in the squares that they share."""
    shared, rest = whole.cells & other.cells, whole.cells & ~other.cells
    inside, size, room = other.within(shared), shared.bit_count(), rest.bit_count()
    left = counts.remaining(whole.counts, inside, room)
    if left == counts.remaining(whole.counts, counts.up_to(size), room):
        # Where a number has two meanings, the shared squares may suit both in one way only.
        both = inside & whole.within(shared)
        if both == inside or both not in (counts.NONE, 1 << size) or whole.parts:
            return None
        rest, left = shared, both
    elif left and not rest:
        return None
    effort = whole.effort + other.effort + _SECOND_PART * bool(whole.parts)
    if shared != other.cells and not inside & counts.NONE and left != 1 << room:
        effort += _OTHER_SQUARES
    parts = (*whole.parts, Part(other, shared))
    return Bound(rest, left, effort, whole.numbers | other.numbers, whole.source, parts)


def against_total(total: Source, bounds: Sequence[Bound], spared: int, of_mines: bool) -> Bound:
    """What the total leaves, once separate groups have taken all the mines that they must.

    Or, unless `of_mines`, all the safe squares. No group has a square of `spared`.
    """
    rest, held, effort, numbers = total.cells, counts.NONE, SENTENCE, 0
    parts = _pack(bounds, total.cells & ~spared, of_mines)
    for bound, cells in parts:
        rest &= ~cells
        held = counts.together(held, bound.within(cells))
        effort += bound.effort if bound.parts or cells != bound.cells else _SECOND_PART
        numbers |= bound.numbers
    left = counts.remaining(total.needs, held, rest.bit_count())
    return Bound(rest, left, effort, numbers, total, parts)


def _pack(bounds: Sequence[Bound], free: int, of_mines: bool) -> tuple[Part, ...]:
    """Separate groups that demand the most, for the least effort."""
    bounds = sorted(bounds, key=lambda bound: bound.cells & -bound.cells)
    ahead = [0]
    for bound in reversed(bounds):
        ahead.append(ahead[-1] | bound.cells)
    # By the squares still free to the bounds ahead: the demand, the effort saved, and the groups.
    best: dict[int, tuple[int, int, tuple[Part, ...]]] = {free & ahead.pop(): (0, 0, ())}
    for bound in bounds:
        size, later = bound.cells.bit_count(), ahead.pop()
        demand = counts.least(bound.counts) if of_mines else size - counts.most(bound.counts)
        choices = list(best.items())
        for left, (so_far, ease, parts) in best.items():
            cells = bound.cells & left
            if (gain := demand - size + cells.bit_count()) > 0:
                effort = bound.effort + SENTENCE * (cells != bound.cells)
                choice = so_far + gain, ease - effort, (*parts, Part(bound, cells))
                choices.append((left & ~cells, choice))
        best = {}
        for left, choice in sorted(choices, key=lambda each: each[1][:2], reverse=True):
            if len(best) < _MOST_PACKINGS:
                best.setdefault(left & later, choice)
    return best[0][2]
