"""Tells a proof, one sentence for each number that it reads.

Striped squares must hold mines, and dotted ones can hold only so many. Where a count is not
such a bound, the two take turns. A group keeps its pattern until the sentence that uses it.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, reduce
from typing import Literal, NamedTuple, TypeAlias

from demine.board import Cell
from demine.engine.deduce import counts
from demine.engine.deduce.bounds import Bound, Part, Source, read, team
from demine.engine.deduce.messages import say
from demine.engine.deduce.proof import Marks, Move, Prover
from demine.engine.deduce.scene import Clue, Finding, Scene, numbers
from demine.engine.deduce.step import (
    Amount,
    Case,
    Claim,
    Fact,
    Holding,
    Numbers,
    Sentence,
    Shade,
    Squares,
    Style,
)

_Pattern: TypeAlias = Literal["striped", "dotted"]
_Weaken: TypeAlias = Callable[[int, int], int]

_REGION = 3  # numbers read in one breath against the total
_MOST_REGIONS = 5
_NEAR = 5


class _Group(NamedTuple):
    """Squares, and what is said of them."""

    cells: int
    counts: int


class Telling:
    """Tells all of a finding, or with `answers`, only as much as shows some of those.

    `finding` is then what was told. With `in_teams`, each side of its argument is read at once.
    Raises TooTangled.
    """

    def __init__(
        self,
        scene: Scene,
        clues: Sequence[Clue],
        finding: Finding,
        answers: Sequence[Cell] = (),
        in_teams: bool = False,
    ) -> None:
        self.scene, self.clues = scene, clues
        # In the order of the board's longer side, which keeps the count against the total quick.
        is_wide = scene.board.width > scene.board.height
        cells = scene.undecided() if finding.uses_total else {c for n in clues for c in n.hidden}
        self._cells = sorted(cells, key=lambda cell: cell[::-1] if is_wide else cell)
        self._places = {cell: place for place, cell in enumerate(self._cells)}
        self._names: dict[int, tuple[Cell, ...]] = {}
        self._marks = self._proved = Marks()
        self._supposed: tuple[Holding, ...] = ()
        self._cases: list[Case | None] = []
        self.sentences: list[Sentence] = []

        goal = Marks(self._bits(finding.mines), self._bits(finding.safe))
        for move in self._prover(finding, in_teams).prove(goal, self._bits(answers)):
            self._tell(move)
            self._proved = self._marks
        self.finding = finding._replace(
            safe=self._named(self._marks.safe & goal.safe),
            mines=self._named(self._marks.mines & goal.mines),
        )

    @property
    def cases(self) -> tuple[Case, ...]:
        """Only for one square, and if each case ends at a number that plainly fails."""
        is_told = len(self._cases) > 1 and len(self.finding.safe + self.finding.mines) == 1
        return tuple(filter(None, self._cases)) if is_told and all(self._cases) else ()

    def _prover(self, finding: Finding, in_teams: bool) -> Prover:
        sources = {
            clue.cell: Source(
                1 << place, self._bits(clue.hidden), counts.of(clue.meanings) >> len(clue.found)
            )
            for place, clue in enumerate(self.clues)
        }
        if finding.uses_total:
            total = Source(0, (1 << len(self._cells)) - 1, 1 << self.scene.mines_left)
            return Prover(list(sources.values()), (), total)
        sides = (finding.argument.add, finding.argument.subtract) if finding.argument else ()
        teams = [[sources[cell] for cell in side] for side in sides if len(side) > 1]
        return Prover(list(sources.values()), teams, None, in_teams)

    def _tell(self, move: Move) -> None:
        cells = move.cells
        if not move.bound:
            self._suppose(move)
        elif cells:
            # A full number also clears the squares that an untold move had cleared before it.
            cells |= move.bound.source.settled & ~(self._marks.mines | self._marks.safe)
            self._decide(move.bound, cells, move.are_mines)
        else:
            self._conflict(move.bound)
        self._marks = self._marks.adding(cells, move.are_mines)

    def _suppose(self, move: Move) -> None:
        before, supposed = self._marks, self._supposed
        cell, rest, are_mines = move.supposed, move.cells & ~move.supposed, move.are_mines
        opposite = _all(cell, not are_mines)
        self._supposed += (self._holding(opposite),)
        self._say(
            "suppose-safe" if are_mines else "suppose-mine",
            opposite,
            these=self._verdict(cell, not are_mines),
            supposing=bool(supposed),
        )
        self._marks = before.adding(cell, not are_mines)
        for each in move.fails:
            self._tell(each)
        self._marks, self._supposed = before, supposed
        these = self._verdict(cell, are_mines)
        self._say("not-safe" if are_mines else "not-mine", _all(cell, are_mines), these=these)
        if rest:
            self._marks = before.adding(cell, are_mines)
            these = self._verdict(rest, are_mines)
            message = "alike-mines" if are_mines else "alike-safe"
            self._say(message, _all(rest, are_mines), these=these)

    def _decide(self, bound: Bound, cells: int, are_mines: bool) -> None:
        source, room = bound.source, bound.cells.bit_count()
        given, facts = self._premises(bound, _all(bound.cells, are_mines))
        held = _held(given)
        if not source.numbers:
            kind = ("mines", "safe") if given else ("all", "none")
            message = f"count-{kind[not are_mines]}"
        elif not given:
            is_full = source.needs == counts.NONE
            message = "just-room" if are_mines else "full" if is_full else "no-room"
        elif given[0].cells == bound.cells:
            message = "suits-all" if are_mines else "suits-none"
        elif source.needs.bit_count() > 1 and (rest := _rest(source, held)).bit_count() > 1:
            message = "leaves-only-all" if are_mines else "leaves-only-none"
            facts["rest"] = Amount(counts.members(rest))
        else:
            message = "leaves-mines" if are_mines else "leaves-safe"
        facts |= {"these": self._verdict(cells, are_mines), "room": room}
        self._say(message, _all(cells, are_mines), source, given, **facts)

    def _conflict(self, bound: Bound) -> None:
        source, room = bound.source, bound.cells.bit_count()
        given, facts = self._premises(bound, _Group(bound.cells, 0))
        is_over = counts.least(_held(given)) > counts.most(source.needs)
        clue = self._clues(source)[0] if source.numbers else None
        if not clue:
            kind = ("too-many", "too-few") if given else ("over", "under")
            message = f"count-{kind[not is_over]}"
            facts |= {"used": self._marks.mines.bit_count(), "before": self.scene.mines_left}
        elif not given:
            message = "too-many" if is_over else "too-few" if room else "none-left"
            facts["found"] = len(clue.found) + (source.settled & self._marks.mines).bit_count()
        else:
            message = "holds-too-many" if is_over else "holds-too-few" if room else "cannot-be-met"
        others = self._squares("boxed", bound.cells)
        facts |= {"room": room, "has_room": room > 0, "others": others}
        self._say(message, _Group(0, 0), source, given, **facts)
        mines, safe = (self.scene.shown(self._named(cells)) for cells in self._marks)
        self._cases.append(None if given else Case(mines, safe, clue.cell if clue else None))

    def _bound(self, bound: Bound, group: _Group, pattern: _Pattern) -> None:
        """Tells why a group holds what it does."""
        source = bound.source
        given, facts = self._premises(bound, group, pattern)
        others = bound.cells & ~group.cells
        # Other squares matter only if the group would have to hold fewer without them.
        if group.counts == counts.at_most(group.counts, group.cells.bit_count()):
            others = 0
        is_whole = group.cells == source.cells
        if given:
            message = "leaves-spills" if others else "leaves"
        elif is_whole and source.members:
            message = "region"
        elif is_whole and group.counts == source.needs:
            message = "among"
        elif is_whole and counts.most(source.needs) > group.cells.bit_count():
            message = "fits"
        elif others:
            message = "spills"
        else:
            is_all_allowed = source.needs == 1 << counts.most(group.counts) != group.counts
            message = "allows" if is_all_allowed else "limits"
        facts |= {
            "these": self._groups(pattern, _labelled(source, group)),
            "count": _amount(group),
            "room": (others or group.cells).bit_count(),
        }
        if others:
            facts["others"] = self._squares("boxed", others)
        self._say(message, group, source, given, **facts)

    def _premises(
        self, bound: Bound, goal: _Group, pattern: _Pattern | None = None
    ) -> tuple[list[_Group], dict[str, Fact]]:
        """Tells as little of each part as the goal needs, and gives the facts to recall them by."""
        if not bound.parts:
            return [], {}
        parts = bound.parts if bound.source.numbers else _regions(bound.parts, self._place)
        # The longest story comes first, so that the others are fresh when all are recalled.
        parts = sorted(parts, key=lambda part: (not part.bound.parts, -part.bound.effort))
        # Mines are forced into the rest by how few the parts can take, and out of it by how many.
        known_most = sum(counts.most(part.bound.within(part.cells)) for part in parts)
        are_few = counts.least(bound.source.needs) > known_most
        ways = [counts.at_least, counts.at_most]
        if are_few and not goal.counts & counts.NONE:
            ways.reverse()
        for weaken in (*ways, _as_it_is):
            given = _weakened(parts, weaken)
            if _is_enough(bound, given, goal):
                break
        is_dotted = pattern == "striped" if pattern else weaken is counts.at_most
        theirs: _Pattern = "dotted" if is_dotted else "striped"
        labelled = []
        for part, group in zip(parts, given, strict=True):
            self._bound(part.bound, group, theirs)
            labelled += _labelled(part.bound.source, group)
        whole = _Group(sum(group.cells for group in given), _held(given))
        if len(given) > 1 and whole.counts.bit_count() > 1:
            whole = whole._replace(counts=weaken(whole.counts, whole.cells.bit_count()))
        was_just_named = whole.cells.bit_count() > 1 and (
            len(parts) == 1 or not bound.source.numbers
        )
        known = self._groups(theirs, labelled, was_just_named)
        return given, {"known": known, "held": _amount(whole), "several": len(labelled) > 1}

    def _say(
        self,
        message: str,
        holds: _Group,
        source: Source | None = None,
        given: Sequence[_Group] = (),
        /,
        **facts: Fact,
    ) -> None:
        clues = self._clues(source) if source else []
        if source and clues:
            is_more = source.settled & self._marks.mines or any(clue.found for clue in clues)
            unit: Literal["mine", "more mine"] = "more mine" if is_more else "mine"
            facts |= {
                "who": _with_meanings(clues),
                "need": Amount(counts.members(source.needs), "", unit),
            }
            # Numbers that shared a square could make do with fewer mines, but never hold more.
            facts["apart"] = len(clues) > 1 and not holds.counts & counts.NONE
        elif source:
            facts["left"] = Amount(counts.members(source.needs), "", "mine")
        claim = Claim(
            self._holding(holds),
            tuple(clue.cell for clue in clues),
            bool(source and not clues),
            tuple(map(self._holding, given)),
            self._supposed,
        )
        facts.setdefault("supposing", bool(self._supposed))
        self.sentences.append(say(message, claim, self._suppositions(facts.get("these")), **facts))

    def _suppositions(self, these: Fact | None) -> Iterator[Shade]:
        """All that is so only in this case, this sentence's own verdict included."""
        if not self._supposed:
            return
        styles: tuple[tuple[Style, Style], ...] = (
            ("mine", "supposed-mine"),
            ("safe", "supposed-safe"),
        )
        for (plain, style), now, proved in zip(styles, self._marks, self._proved, strict=True):
            cells = self.scene.shown(self._named(now & ~proved))
            if isinstance(these, Squares) and these.style == plain:
                cells += these.cells
            if cells:
                yield Shade(style, cells)

    def _verdict(self, cells: int, are_mines: bool) -> Squares:
        return self._squares("mine" if are_mines else "safe", cells)

    def _squares(self, style: Style, cells: int) -> Squares:
        return self.scene.squares(style, self._named(cells))

    def _groups(
        self, style: Style, groups: Sequence[_Group], was_just_named: bool = False
    ) -> Squares:
        shown = self.scene.shown
        labelled = tuple([(shown(self._named(group.cells)), _amount(group)) for group in groups])
        cells = self._named(sum([group.cells for group in groups]))
        in_view = shown(cells)
        return Squares(style, in_view, labelled, len(cells) - len(in_view), was_just_named)

    def _holding(self, group: _Group) -> Holding:
        return Holding(self._named(group.cells), counts.members(group.counts))

    def _clues(self, source: Source) -> list[Clue]:
        return [self.clues[place] for place in counts.members(source.numbers)]

    def _place(self, part: Part) -> Cell:
        return self._clues(part.bound.source)[0].cell

    def _bits(self, cells: Sequence[Cell]) -> int:
        return counts.of(map(self._places.__getitem__, cells))

    def _named(self, cells: int) -> tuple[Cell, ...]:
        if cells not in self._names:
            self._names[cells] = tuple(sorted([self._cells[at] for at in counts.members(cells)]))
        return self._names[cells]


def _all(cells: int, are_mines: bool) -> _Group:
    return _Group(cells, 1 << cells.bit_count() * are_mines)


def _held(groups: Sequence[_Group]) -> int:
    return reduce(counts.together, (group.counts for group in groups), counts.NONE)


def _rest(source: Source, held: int) -> int:
    return counts.remaining(source.needs, held, counts.most(source.needs))


def _as_it_is(held: int, room: int) -> int:
    return held


def _weakened(parts: Sequence[Part], weaken: _Weaken) -> list[_Group]:
    """An exact count is simpler than any bound, and so is kept."""
    groups = (_Group(cells, bound.within(cells)) for bound, cells in parts)
    return [
        _Group(cells, held if held.bit_count() == 1 else weaken(held, cells.bit_count()))
        for cells, held in groups
    ]


def _labelled(source: Source, group: _Group) -> list[_Group]:
    """A region has a count for each of its numbers, in the terms that the whole is told in."""
    if group.cells != source.cells or not source.members:
        return [group]
    weaken = {"at least": counts.at_least, "at most": counts.at_most}.get(_amount(group).bound)
    members = [Part(read(member), member.cells) for member in source.members]
    return _weakened(members, weaken or _as_it_is)


def _is_enough(bound: Bound, given: Sequence[_Group], goal: _Group) -> bool:
    """Whether one bound on all the parts together leads to the goal."""
    if given[0].cells == bound.cells:
        return False
    left = counts.remaining(bound.source.needs, _held(given), bound.cells.bit_count())
    others = counts.up_to((bound.cells & ~goal.cells).bit_count())
    return not counts.remaining(left, others, goal.cells.bit_count()) & ~goal.counts


def _regions(parts: Sequence[Part], place: Callable[[Part], Cell]) -> list[Part]:
    """Whole numbers that lie close together are read as one."""
    regions, whole = [], {}
    for part in parts:
        if part.cells == part.bound.source.cells and not part.bound.parts:
            whole[place(part)] = part
        else:
            regions.append(part)
    size = max(_REGION, -(-len(whole) // _MOST_REGIONS))
    while whole:
        row, column = next(iter(whole))
        distances = {at: max(abs(at[0] - row), abs(at[1] - column)) for at in whole}
        nearest = sorted(whole, key=distances.__getitem__)[:size]
        near = [whole.pop(at) for at in nearest if distances[at] <= _NEAR or size > _REGION]
        region = team([part.bound for part in near]) if len(near) > 1 else near[0].bound.source
        regions.append(Part(read(region), region.cells))
    return regions


@lru_cache(maxsize=256)
def _amount(group: _Group) -> Amount:
    held, room = counts.members(group.counts), group.cells.bit_count()
    if len(held) == 1:
        return Amount(held, "exactly")
    if group.counts == counts.at_most(group.counts, room):
        return Amount(held[-1:], "at most")
    if group.counts == counts.at_least(group.counts, room):
        return Amount(held[:1], "at least")
    return Amount(held)


def _with_meanings(clues: Sequence[Clue]) -> Numbers:
    if len(clues) > 1 or clues[0].meanings == (clues[0].shown,):
        return numbers(clues)
    return Numbers((clues[0].cell,), (clues[0].shown,), clues[0].meanings)
