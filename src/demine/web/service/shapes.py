"""What the page needs to draw a board of any size under some rules, and to offer more rules."""

from functools import lru_cache
from typing import Annotated

from demine.board import RULE_NAMES, MalformedError, Rules
from demine.web.codec import Length
from demine.web.service.context import Context
from demine.web.service.remedies import for_the_page
from demine.web.service.routing import Message, Name, Routes

routes = Routes()


class CellKind(Message):
    """`outline` is clockwise, as (x, y) from the cell's own place.

    `counts` are the (row, column) steps to the cells that its number counts.
    """

    outline: tuple[tuple[int, int], ...]
    counts: tuple[tuple[int, int], ...]
    is_dark: bool


class Shape(Message):
    """The rows of `kinds` repeat all over a board. Places are `pitch` apart, across and down.

    Both are in whole steps of a lattice, which are `scale` long where a square's side is 1.
    If the board `wraps`, a step past an edge comes in at the opposite one. It cannot be drawn on
    its side if hints speak of its rows. The lessons fit it if it `has_patterns`.
    """

    rules: tuple[str, ...]
    noun: str
    kinds: tuple[tuple[CellKind, ...], ...]
    pitch: tuple[int, int]
    scale: tuple[float, float]
    wraps: bool
    can_be_cut: bool
    can_turn: bool
    has_patterns: bool
    zero_opens: bool
    most_shown: int


class Chosen(Message):
    rules: Annotated[tuple[Name, ...], Length(0, len(RULE_NAMES))] = ()


class Mix(Message):
    """`clashes` says of each rule that cannot be added why not."""

    shape: Shape
    clashes: dict[str, str]


@routes.at("rules/mix")
async def mix(context: Context, request: Chosen) -> Mix:
    """How a board looks under these rules, and which others go with them."""
    rules, clashes = Rules.of(request.rules), {}
    for name in RULE_NAMES:
        try:
            Rules.of((*rules, name))
        except MalformedError as error:
            clashes[name] = for_the_page(error.note)
    return Mix(shape=shape_of(rules), clashes=clashes)


@lru_cache(maxsize=64)
def shape_of(rules: Rules) -> Shape:
    tiling, (rows, columns) = rules.tiling, rules.period

    def kind(row: int, column: int) -> CellKind:
        left, top = column * tiling.pitch[0], row * tiling.pitch[1]
        return CellKind(
            outline=tuple((x - left, y - top) for x, y in tiling.corners(row, column)),
            counts=rules.steps((row, column)),
            is_dark=rules.is_dark((row, column)),
        )

    return Shape(
        rules=rules.names,
        noun=tiling.noun,
        kinds=tuple(tuple(kind(row, column) for column in range(columns)) for row in range(rows)),
        pitch=tiling.pitch,
        scale=tiling.scale,
        wraps=not rules.has_edges,
        can_be_cut=rules.can_be_cut,
        can_turn=not any(map(rules.shares_mines, rules.laws)),
        has_patterns=rules.has_patterns,
        zero_opens=rules.zero_opens,
        most_shown=rules.most_shown,
    )
