"""Reasons as a player does: these squares hold at most one mine, so those hold at least two.

Squares are bits. All that is known has one form: a set of squares holds a count in a set. Where
mines weigh differently, the count is a tally on the scale of the number that it comes from.
"""

from collections.abc import Iterator, Sequence
from heapq import heapify, heappop, heappush
from itertools import count
from typing import NamedTuple

from demine.engine.deduce import counts
from demine.engine.deduce.scales import PLAIN, Marks, Scale

# Effort is what a reader spends, and a plain sentence costs this much.
SENTENCE = 10
_OTHER_SQUARES = 3  # for a sentence that must also allow for squares that it knows nothing of
_SECOND_PART = 2
_MOST_PACKINGS = 100


class Source(NamedTuple):
    """A number or a law, some of them that share no square, or with no `numbers` the mine total."""

    numbers: int  # bits for the step's clues
    cells: int
    needs: int  # these may be more than there is room for
    settled: int = 0  # the squares that it counts, and that this step has already decided
    members: tuple["Source", ...] = ()  # if it is several numbers
    scale: Scale = PLAIN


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

    @property
    def scale(self) -> Scale:
        return self.source.scale

    def within(self, cells: int, scale: Scale) -> int:
        """What some of its squares can hold, on this scale."""
        own, held = self.source.scale, self.counts
        if cells != self.cells:
            held = counts.remaining(held, own.every(self.cells & ~cells), own.every(cells))
        return held if scale is own else own.convert(cells, held, scale)

    @property
    def decides(self) -> Marks:
        return self.source.scale.settles(self.cells, self.counts)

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
    fitting = source.needs & source.scale.every(source.cells)
    return Bound(source.cells, fitting, effort, source.numbers, source)


def parity(source: Source) -> int | None:
    """1 if its squares must hold an odd number of mines, 0 if an even one, or else None."""
    found = {mines % 2 for mines in counts.members(read(source).within(source.cells, PLAIN))}
    return found.pop() if len(found) == 1 else None


def team(members: Sequence[Bound]) -> Source:
    """Numbers that share no square, as one."""
    numbers, cells, needs, settled = 0, 0, counts.NONE, 0
    for member in members:
        numbers |= member.numbers
        cells |= member.cells
        needs = counts.together(needs, member.counts)
        settled |= member.source.settled
    sources = tuple(member.source for member in members)
    return Source(numbers, cells, needs, settled, sources, sources[0].scale)


def easiest_first(start: Sequence[Bound], most_effort: int) -> Iterator[Bound]:
    """The bounds that follow from these. None of them reads a number twice."""
    order = count()
    waiting = [(bound.effort, 0, next(order), bound) for bound in start]
    heapify(waiting)
    known: dict[tuple[int, int, Scale], Bound] = {}
    while waiting:
        bound = heappop(waiting)[-1]
        if (key := (bound.cells, bound.counts, bound.source.scale)) in known:
            continue
        yield bound
        if bound.parts and bound.parts[0].cells == bound.cells:
            continue  # it says nothing of the rest of its number
        for other in known.values():
            if other.cells & bound.cells and not other.numbers & bound.numbers:
                for found in (_narrow(bound, other), _narrow(other, bound)):
                    if found and found.effort <= most_effort:
                        size = found.cells.bit_count()
                        heappush(waiting, (found.effort, -size, next(order), found))
        known[key] = bound


def _narrow(whole: Bound, other: Bound) -> Bound | None:
    """What the rest of `whole` holds, given what `other` allows in the squares that they share."""
    shared, rest = whole.cells & other.cells, whole.cells & ~other.cells
    scale = whole.source.scale
    inside, room = other.within(shared, scale), scale.every(rest)
    left = counts.remaining(whole.counts, inside, room)
    if left == counts.remaining(whole.counts, scale.every(shared), room):
        # Where a number has two meanings, the shared squares may suit both in one way only.
        both = inside & whole.within(shared, scale)
        if both == inside or whole.parts or not any(scale.settles(shared, both)):
            return None
        rest, left, room = shared, both, scale.every(shared)
    elif left and not rest:
        return None
    effort = whole.effort + other.effort + _SECOND_PART * bool(whole.parts)
    if shared != other.cells and not inside & counts.NONE and left != 1 << counts.most(room):
        effort += _OTHER_SQUARES
    theirs = other.source.scale
    if theirs is not scale and not (theirs.counts_mines(shared) and scale.counts_mines(shared)):
        effort += SENTENCE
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
        held = counts.together(held, bound.within(cells, PLAIN))
        is_in_region = not bound.parts and cells == bound.cells and bound.scale is PLAIN
        effort += _SECOND_PART if is_in_region else bound.effort
        numbers |= bound.numbers
    left = counts.remaining(total.needs, held, PLAIN.every(rest))
    return Bound(rest, left, effort, numbers, total, parts)


def _demand(bound: Bound, cells: int, of_mines: bool) -> int:
    held = bound.within(cells, PLAIN)
    return counts.least(held) if of_mines else cells.bit_count() - counts.most(held)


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
        demand, is_plain = _demand(bound, bound.cells, of_mines), bound.scale is PLAIN
        choices = list(best.items())
        for left, (so_far, ease, parts) in best.items():
            cells = bound.cells & left
            gain = demand - size + cells.bit_count()
            if gain > 0 and (is_plain or (gain := _demand(bound, cells, of_mines)) > 0):
                effort = bound.effort + SENTENCE * (cells != bound.cells)
                choice = so_far + gain, ease - effort, (*parts, Part(bound, cells))
                choices.append((left & ~cells, choice))
        best = {}
        for left, choice in sorted(choices, key=lambda each: each[1][:2], reverse=True):
            if len(best) < _MOST_PACKINGS:
                best.setdefault(left & later, choice)
    return best[0][2]
