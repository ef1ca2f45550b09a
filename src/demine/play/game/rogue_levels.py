"""The boards from which a seed draws its run of Rogue.

Players share seeds, so an edition never changes once it is released. New boards make a new one.
"""

from collections.abc import Mapping
from typing import NamedTuple

from demine.engine.deduce import Rule

LEVELS = 8
LATEST = "2."


class Stage(NamedTuple):
    """A level is on one of the `boards`, is of this `grade`, and takes `digs` after its start."""

    boards: tuple[str, ...]
    grade: Rule | None = None
    digs: range | None = None


_FIRST = (
    Stage(("8x8/8",)),
    Stage(("8x8/10 wrap",)),
    Stage(("8x9/11 knight",)),
    Stage(("8x10/12 liar",)),
    Stage(("9x10/15 wrap,knight",)),
    Stage(("9x11/17 wrap,liar",)),
    Stage(("9x12/19 knight,liar",)),
    Stage(("9x13/21 wrap,knight,liar",)),
)

# Each board fits a phone, and is dealt with its stage's digs within a few tries.
_SECOND = (
    Stage(("8x8/10",), "single", range(8, 14)),
    Stage(("8x8/14 hex", "8x8/13 wrap", "8x8/16 cross", "7x7/11 triplet"), "single", range(12, 18)),
    Stage(
        (
            *("8x9/16 hex", "8x9/14 wrap", "8x9/17 cross", "8x8/12 multiple"),
            *("6x7/16 quad", "7x8/14 triplet"),
        ),
        "pair",
        range(16, 23),
    ),
    Stage(
        (
            *("11x7/13 triangles", "9x10/24 knight", "8x9/14 multiple"),
            *("7x8/22 quad", "8x9/18 triplet", "8x8/24 balance"),
        ),
        "pair",
        range(20, 28),
    ),
    Stage(
        (
            *("11x7/14 triangles", "9x11/27 knight", "9x11/21 liar"),
            *("7x7/10 negation", "7x7/10 off-by-one", "8x8/16 balance"),
        ),
        "pair",
        range(24, 32),
    ),
    Stage(
        (
            *("9x10/24 hex,wrap", "10x8/14 triangles,wrap", "9x10/21 cross,wrap"),
            *("9x12/29 wrap,knight", "8x10/17 wrap,multiple", "8x10/20 cross,multiple"),
            *("8x8/25 multiple,quad", "8x10/31 liar,quad", "8x8/16 triplet,balance"),
        ),
        "pair",
        range(28, 37),
    ),
    Stage(
        (
            *("12x8/18 triangles,liar", "10x12/30 cross,liar", "9x12/23 wrap,liar"),
            *("9x11/21 multiple,liar", "7x8/12 cross,negation", "7x8/11 wrap,off-by-one"),
            *("12x8/17 triangles,wrap", "8x9/28 multiple,quad"),
        ),
        "pair",
        range(32, 43),
    ),
    Stage(
        (
            *("10x12/32 hex,wrap,liar", "8x8/13 hex,wrap,off-by-one"),
            *("12x8/20 triangles,wrap,liar", "10x12/29 cross,wrap,liar"),
            *("8x8/13 cross,wrap,negation", "10x12/30 cross,multiple,liar"),
            *("8x12/22 wrap,multiple,liar", "9x10/35 multiple,liar,quad"),
            "8x8/13 wrap,multiple,off-by-one",
        ),
        "pair",
        range(36, 55),
    ),
)

# By what their seeds begin with.
EDITIONS: Mapping[str, tuple[Stage, ...]] = {"": _FIRST, LATEST: _SECOND}
