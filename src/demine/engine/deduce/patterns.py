"""The names that players give to arguments, read after subtracting known mines."""

from collections.abc import Iterator, Sequence
from itertools import count, islice

from demine.board import Cell
from demine.engine.deduce.scene import Clue, Finding, Scene
from demine.engine.deduce.step import RULES, Argument, Pattern, Step

_ALONG_A_WALL: dict[tuple[int, ...], Pattern] = {(1, 2, 1): "1-2-1", (1, 2, 2, 1): "1-2-2-1"}
_AT_A_CORNER: dict[tuple[int, ...], Pattern] = {
    (1, 3, 1): "1-3-1-corner",
    (2, 2, 2): "2-2-2-corner",
}


def hardest_of(steps: Sequence[Step]) -> Step:
    """The last of those that take the hardest rule."""
    return max(reversed(steps), key=lambda step: RULES.index(step.rule))


def pattern_of(steps: Sequence[Step]) -> Pattern:
    """The pattern to learn for a proof: its hardest step's, or the nearest if that has none."""
    step = hardest_of(steps)
    if step.pattern:
        return step.pattern
    if step.rule == "pair" and not step.laws:
        return "1-2" if step.mines else "1-1"
    return "single" if step.rule == "single" else "mine-count" if step.uses_mine_total else "chain"


def name_pattern(scene: Scene, argument: Argument) -> Pattern | None:
    """An argument's name. The shapes mean nothing unless numbers count the cells that touch."""
    rules = scene.board.rules
    if not rules.has_pair_patterns:
        return None
    if argument.total:
        return "mine-count"
    if len(argument.add + argument.subtract) == 1:
        return None
    added, taken = (
        [scene.clue(cell) for cell in side] for side in (argument.add, argument.subtract)
    )
    if len(added) == len(taken) == 1:
        pair = added[0], taken[0]
        return _name_pair(scene, *pair) if rules.has_patterns else _name_by_needs(*pair)
    if not rules.has_patterns:
        return "chain"
    return _name_corner(added, taken) or _name_corner(taken, added) or "chain"


def wall(scene: Scene, one: Clue, two: Clue) -> tuple[Clue, ...]:
    """All the numbers of the 1-2-1 or 1-2-2-1 that a 1 and a 2 begin, if they begin one."""
    if one.needs != (1,) or two.needs != (2,):
        return ()
    row = tuple(islice(_along_wall(scene, one, two), 4))
    for needs in _ALONG_A_WALL:
        part = row[: len(needs)]
        if _needs(part) == needs and all(len(clue.hidden) == 3 for clue in part[1:-1]):
            return part
    return ()


def _needs(clues: Sequence[Clue]) -> tuple[int, ...]:
    return tuple(clue.needs[0] for clue in clues)


def _name_pair(scene: Scene, tight: Clue, loose: Clue) -> Pattern | None:
    if row := wall(scene, loose, tight):
        return _ALONG_A_WALL[_needs(row)]
    shared = [cell for cell in tight.hidden if cell in loose.hidden]
    down, right = _offset(tight.cell, loose.cell)
    if abs(down) + abs(right) == 1 and len(shared) == 3:
        return "triangle"
    if tight.needs == loose.needs and not (down and right) and abs(down + right) <= 2:
        # One number looks through a gap in a wall, or over it, at the other's squares.
        across = 1 if down else 0
        sides = {cell[across] - tight.cell[across] for cell in shared}
        if {-1, 1} <= sides:
            return "hole"
    return _name_by_needs(tight, loose)


def _name_by_needs(tight: Clue, loose: Clue) -> Pattern | None:
    if loose.needs != (1,) or tight.needs > (2,):
        return None
    if tight.found or loose.found:
        return "reduced"
    return "1-1" if tight.needs == (1,) else "1-2"


def _name_corner(middle: Sequence[Clue], arms: Sequence[Clue]) -> Pattern | None:
    if len(middle) != 1 or len(arms) != 2:
        return None
    ways = sorted(tuple(map(abs, _offset(middle[0].cell, arm.cell))) for arm in arms)
    return (
        _AT_A_CORNER.get(_needs([arms[0], *middle, arms[1]])) if ways == [(0, 1), (1, 0)] else None
    )


def _offset(cell: Cell, other: Cell) -> Cell:
    return other[0] - cell[0], other[1] - cell[1]


def _along_wall(scene: Scene, first: Clue, second: Clue) -> Iterator[Clue]:
    """The numbers in line from `first` through `second` whose hidden cells are on one side."""
    row, column = first.cell
    down, right = _offset(first.cell, second.cell)
    if abs(down) + abs(right) != 1:
        return
    across = 1 if down else 0
    line = {cell[across] for cell in first.hidden}
    for step in count():
        cell = row + step * down, column + step * right
        if len(line) != 1 or not scene.is_number(cell):
            return
        clue = scene.clue(cell)
        if {cell[across] for cell in clue.hidden} != line:
            return
        yield clue


def argument_for(finding: Finding, clues: Sequence[Clue]) -> Argument | None:
    """The sum behind a step by one of the three easy rules, if one sum decides just its cells."""
    cells = finding.clues
    if finding.rule == "single":
        return Argument(cells, ()) if finding.mines else Argument((), cells)
    if finding.rule == "mine-count":
        return Argument((), cells, 1) if finding.mines else Argument(cells, (), -1)
    for tight, loose in (clues, clues[::-1]):
        only_tight, only_loose = (
            set(tight.hidden) - set(loose.hidden),
            set(loose.hidden) - set(tight.hidden),
        )
        if (
            tight.needs[0] - loose.needs[-1] == len(only_tight)
            and only_tight == set(finding.mines)
            and only_loose == set(finding.safe)
        ):
            return Argument((tight.cell,), (loose.cell,))
    return None
