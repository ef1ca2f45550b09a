"""How the rarer patterns look, so that most games can be passed over without asking the solver."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from demine.board import codes
from demine.engine.deduce import Pattern

# `*` is a hidden mine, `x` any hidden square, and `?` anything.
_SHAPES: dict[Pattern, tuple[str, ...]] = {
    "1-2": ("??*", "12?"),
    "1-2-1": ("*x*", "121"),
    "1-2-2-1": ("x**x", "1221"),
    "1-3-1-corner": ("xx*", "13x", "?1x"),
    "2-2-2-corner": ("*xxx", "?22x", "??2x", "???*"),
}


def orientations(rows: Sequence[str]) -> Iterator[tuple[str, ...]]:
    """A grid's four flips, and then the four of its transpose."""
    for grid in (rows, ["".join(column) for column in zip(*rows, strict=True)]):
        for down in (1, -1):
            for across in (1, -1):
                yield tuple(row[::across] for row in grid[::down])


@cache
def sight(pattern: Pattern, width: int, in_layout: bool) -> re.Pattern[bytes]:
    """Matches the cells of any layout or position that shows the pattern, and of a few more."""
    hidden = re.escape(bytes([codes.HIDDEN]))
    signs = {str(number): re.escape(bytes([number])) for number in range(9)}
    signs["?"] = b"."
    signs["x"] = b"." if in_layout else hidden
    signs["*"] = re.escape(bytes([codes.MINE])) if in_layout else hidden
    shapes = {
        ("?" * (width - len(rows[0]))).join(rows).strip("?x" if in_layout else "?")
        for rows in orientations(_SHAPES.get(pattern, ("?",)))
    }
    return re.compile(
        b"|".join(b"".join(map(signs.__getitem__, shape)) for shape in shapes), re.DOTALL
    )
