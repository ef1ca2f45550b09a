"""The facts of a sentence in English: numbers and laws, squares, and amounts."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from demine.board import Cell, counted, join, list_cells, name_cell
from demine.engine.deduce.step import Amount, Fact, Law, Numbers, Shade, Sides, Squares

_POINTING = {"safe": "ticked", "mine": "marked"}
_MOST_NAMED = 8
_PARITIES = "even", "odd"
_AXES = {"row": 0, "column": 1}


@lru_cache(maxsize=256, typed=True)  # the next sentence speaks of the same things
def in_words(fact: Fact) -> tuple[str, str, tuple[Shade, ...]]:
    """For a text, and for a caption with the shades that it points at."""
    if isinstance(fact, Numbers):
        return *_clues(fact), clue_shades(fact.cells, fact.laws)
    if isinstance(fact, Squares):
        shades = [
            Shade(fact.style, cells, count_label(held, cells))
            for cells, held in fact.groups
            if cells
        ]
        return *_squares(fact), tuple(shades)
    if isinstance(fact, Sides):
        words = _sides(fact)
    else:
        words = _amount(fact) if isinstance(fact, Amount) else str(fact)
    return words, words, ()


def clue_shades(numbers: tuple[Cell, ...], laws: Sequence[Law]) -> tuple[Shade, ...]:
    outlines = [Shade("law", law.cells + law.equal_to) for law in laws]
    return (Shade("circled", numbers), *outlines) if numbers else tuple(outlines)


def is_one(fact: Fact) -> bool:
    if isinstance(fact, int):
        return fact == 1
    if isinstance(fact, Numbers):
        return len(fact.cells) + sum(1 + bool(law.equal_to) for law in fact.laws) == 1
    if isinstance(fact, Squares):
        return len(fact.cells) + fact.unseen == 1
    return isinstance(fact, Amount) and fact.counts == (1,)


def _clues(fact: Numbers) -> tuple[str, str]:
    """`the 2 at (1, 1) and row 3`, and `the circled 2 and the outlined row`."""
    named, pointed = _numbers(fact) if fact.cells else ([], [])
    named += map(_law, fact.laws)
    shapes = [law.shape for law in fact.laws for _ in range(1 + bool(law.equal_to))]
    for shape in dict.fromkeys(shapes):
        plural = f"{shape}{'e' * shape.endswith('x')}s"
        pointed.append(f"the outlined {plural if shapes.count(shape) > 1 else shape}")
    asides = [f"really {_either(fact.meanings)}"] if fact.meanings else []
    asides += [f"so far {_amount(fact.so_far)}"] if fact.so_far else []
    aside = f" ({'; '.join(asides)})" if asides else ""
    return join(named) + aside, join(pointed) + aside


def _numbers(fact: Numbers) -> tuple[list[str], list[str]]:
    """`the 1s at (0, 1) and (2, 1)` and `the 2 at (1, 1)`, and `the circled numbers`."""
    if len(fact.cells) == 1:
        shown = fact.shown[0]
        return [f"the {shown} at {name_cell(fact.cells[0])}"], [f"the circled {shown}"]
    places = defaultdict(list)
    for cell, shown in zip(fact.cells, fact.shown, strict=True):
        places[shown].append(cell)
    names = [f"the {n}{'s' * (len(at) > 1)} at {list_cells(at)}" for n, at in places.items()]
    if len(fact.cells) > _MOST_NAMED:
        names = [f"the numbers at {join(list(map(str, fact.cells)))}"]
    return names, [f"the circled {f'{shown}s' if len(places) == 1 else 'numbers'}"]


def _law(law: Law) -> str:
    """`row 2`, `columns 0 and 1`, `the box from (0, 0) to (1, 1)`."""
    first, last = law.cells[0], law.cells[-1]
    if (axis := _AXES.get(law.shape)) is not None:
        if law.equal_to:
            return f"{law.shape}s {first[axis]} and {law.equal_to[0][axis]}"
        return f"{law.shape} {first[axis]}"
    if any(
        abs(y - row) > 1 or abs(x - column) > 1 for (row, column), (y, x) in pairwise(law.cells)
    ):
        return f"the {law.shape} of {list_cells(law.cells)}"  # it wraps around
    return f"the {law.shape} from {name_cell(first)} to {name_cell(last)}"


def _squares(fact: Squares) -> tuple[str, str]:
    """`(0, 1) and (0, 2)`, and `the striped squares`."""
    cells = fact.cells
    pointed = f"the {_POINTING.get(fact.style, fact.style)} {fact.noun}{'s' * (len(cells) > 1)}"
    named = "" if fact.was_just_named else list_cells(cells)
    if fact.unseen:
        unseen = f"{counted(fact.unseen, fact.noun)} past the cut"
        named = join([*map(str, cells), unseen])
        pointed = f"{pointed} and {unseen}" if cells else unseen
    return f"those {fact.noun}s" if fact.was_just_named else named, pointed


def _sides(fact: Sides) -> str:
    """`2 dark squares and 1 light square`, `no dark mine and 1 or 3 light mines`."""
    return join(
        [
            f"{'no' if held == (0,) else _either(held)} {name} {fact.noun}{'s' * (max(held) > 1)}"
            for name, held in fact.counts
        ]
    )


def _amount(fact: Amount) -> str:
    """`at most 2`, `exactly 1 mine`, `1 or 3 more points`."""
    if fact.unit == "lead":
        return _lead(fact)
    if fact.unit == "parity":
        return f"an {_PARITIES[fact.counts[0]]} number of mines"
    words = f"{fact.bound} {_either(fact.counts)}".lstrip()
    return f"{words} {fact.unit}{'s' * (fact.counts != (1,))}" if fact.unit else words


def _lead(fact: Amount) -> str:
    """`a tie`, `a dark lead of at least 2`, `a light lead of 1 or a dark lead of 3`."""
    ahead, behind = (f"{'an' if name[0] in 'aeiou' else 'a'} {name} lead" for name in fact.sides)
    values = fact.counts
    if fact.bound in ("at least", "at most"):
        (by,) = values
        if fact.bound == "at most":
            ahead, behind, by = behind, ahead, -by
        if by < 0:
            return f"no more than {behind} of {-by}"
        return f"{ahead} of at least {by}" if by else f"a tie or {ahead}"
    ups, downs = [n for n in values if n > 0], [-n for n in reversed(values) if n < 0]
    choices = ["a tie"] * (0 in values)
    if ups and ups == downs:
        return join([*choices, f"a lead of {_either(ups)} either way"], "or")
    choices += [f"{lead} of {_either(by)}" for lead, by in ((ahead, ups), (behind, downs)) if by]
    return join(choices, "or")


def count_label(held: Amount | None, cells: Sequence[Cell]) -> str:
    """It stands on one square, so "here" would mislead for a group in several patches."""
    if held is None:
        return ""
    if held.unit == "lead":
        return _lead_label(held)
    if held.unit == "parity":
        return _PARITIES[held.counts[0]]
    sign = {"at least": "≥", "at most": "≤"}.get(held.bound, "")
    if held.unit == "point":
        return sign + _amount(held._replace(bound=""))
    patch, others = list(cells[:1]), set(cells[1:])
    for row, column in patch:
        beside = others & {
            (row - 1, column),
            (row + 1, column),
            (row, column - 1),
            (row, column + 1),
        }
        others -= beside
        patch += beside
    return f"{sign}{_either(held.counts)} {'in all' if others else 'here'}"


def _lead_label(held: Amount) -> str:
    """A square has room for one lead. Of several, only the sentence tells."""
    by, *more = held.counts
    if more:
        return f"either by {-by}" if more == [-by] else ""
    side = held.sides[by < 0]
    if held.bound in ("", "exactly"):
        return f"{side} by {abs(by)}" if by else "tie"
    if not by:
        return f"tie or {held.sides[held.bound == 'at most']}"
    return f"{side} by {'≥' if (held.bound == 'at least') == (by > 0) else '≤'}{abs(by)}"


def _either(counts: Sequence[int]) -> str:
    return join(list(map(str, counts)), "or")
