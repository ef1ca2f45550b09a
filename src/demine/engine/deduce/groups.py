"""What a sentence says of some squares, and how little of it is enough."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, reduce
from typing import NamedTuple, TypeAlias

from demine.board import Cell
from demine.engine.deduce import counts
from demine.engine.deduce.bounds import Bound, Part, Source, read, team
from demine.engine.deduce.scales import PLAIN, Marks, Scale
from demine.engine.deduce.step import Amount, Extent

Weaken: TypeAlias = Callable[[int, int], int]

_REGION = 3  # numbers read in one breath against the total
_MOST_REGIONS = 5
_NEAR = 5


class Group(NamedTuple):
    """Squares, and what is said of them."""

    cells: int
    counts: int
    scale: Scale = PLAIN

    @classmethod
    def settled(cls, marks: Marks) -> "Group":
        """Mines and safe squares together are as far ahead as the mines can be."""
        if marks.mines and marks.safe:
            return cls(marks.cells, 1 << marks.cells.bit_count(), Scale(marks.mines, (1, -1)))
        return cls(marks.cells, 1 << marks.mines.bit_count())

    @property
    def every(self) -> int:
        return self.scale.every(self.cells)

    @property
    def values(self) -> tuple[int, ...]:
        lowest = self.scale.lowest(self.cells)
        return tuple([tally + lowest for tally in counts.members(self.counts)])

    def on(self, scale: Scale) -> "Group":
        return Group(self.cells, self.scale.convert(self.cells, self.counts, scale), scale)

    @property
    def as_told(self) -> "Group":
        return self.on(PLAIN) if self.scale.is_two_lines and self.is_in_mines else self

    @property
    def is_in_mines(self) -> bool:
        return self.scale.counts_mines(self.cells)

    def weakened(self, weaken: Weaken) -> "Group":
        """An exact count is simpler than any bound, and so is kept."""
        is_exact = self.counts.bit_count() == 1
        return self if is_exact else self._replace(counts=weaken(self.counts, self.every))


def as_it_is(held: int, every: int) -> int:
    return held


def held_by(groups: Sequence[Group]) -> int:
    return reduce(counts.together, (group.counts for group in groups), counts.NONE)


def measured(scale: Scale, values: Iterable[int], extent: Extent = "") -> Amount:
    """Mines need no unit, where a sentence has named them already."""
    if scale.is_signed:
        return Amount(tuple(values), extent, "lead", scale.names)
    return Amount(tuple(values), extent, "" if scale is PLAIN else "point")


@lru_cache(maxsize=256)
def amount(group: Group) -> Amount:
    group = group.as_told
    values, scale = group.values, group.scale
    if len(values) == 1:
        return measured(scale, values, "exactly")
    if group.counts == counts.at_most(group.counts, group.every):
        return measured(scale, values[-1:], "at most")
    if group.counts == counts.at_least(group.counts, group.every):
        return measured(scale, values[:1], "at least")
    return measured(scale, values)


def labelled(source: Source, group: Group) -> list[Group]:
    """A region has a count for each of its numbers, in the terms that the whole is told in."""
    if group.cells != source.cells or not source.members:
        return [group]
    weaken = {"at least": counts.at_least, "at most": counts.at_most}.get(amount(group).bound)
    members = (Group(each.cells, read(each).counts, each.scale) for each in source.members)
    return [member.weakened(weaken or as_it_is) for member in members]


def left_for(bound: Bound, given: Sequence[Group]) -> int:
    """What a bound's squares make, for a reader who is `given` only so much of its parts."""
    return counts.remaining(bound.source.needs, held_by(given), bound.scale.every(bound.cells))


def is_enough(bound: Bound, given: Sequence[Group], goal: Group) -> bool:
    """Whether one bound on all the parts together leads to the goal."""
    if given[0].cells == bound.cells:
        return False
    others = bound.scale.every(bound.cells & ~goal.cells)
    return not counts.remaining(left_for(bound, given), others, goal.every) & ~goal.counts


def regions(parts: Sequence[Part], place: Callable[[Part], Cell]) -> list[Part]:
    """Whole numbers that lie close together are read as one."""
    found: list[Part] = []
    whole: list[Part] = []
    for part in parts:
        is_whole = part.cells == part.bound.source.cells and not part.bound.parts
        (whole if is_whole and part.bound.scale is PLAIN else found).append(part)
    size = max(_REGION, -(-len(whole) // _MOST_REGIONS))
    places = {part.cells: place(part) for part in whole}
    while whole:
        row, column = places[whole[0].cells]
        away = {cells: max(abs(y - row), abs(x - column)) for cells, (y, x) in places.items()}
        nearest = sorted(whole, key=lambda part: away[part.cells])[:size]
        near = [part for part in nearest if away[part.cells] <= _NEAR or size > _REGION]
        region = team([part.bound for part in near]) if len(near) > 1 else near[0].bound.source
        whole = [part for part in whole if not part.cells & region.cells]
        found.append(Part(read(region), region.cells))
    return found
