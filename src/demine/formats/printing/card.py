"""A board with its heading above it and its rules below."""

import textwrap
from typing import NamedTuple
from unicodedata import east_asian_width

from demine.board import Group, Layout, Point, Position, Shape, Text, geometry
from demine.formats.printing.diagram import BLACK, diagram

_TITLE_SIZE, _TEXT_SIZE = 11, 8.5
_HEADING_HEIGHT, _LINE_HEIGHT, _GAP = 17, 10.5, 5
# A little over a letter's mean width, as a share of the font's size. Chinese signs are square.
_LETTER_WIDTH = 0.47
_NARROWEST_TEXT = 185


class Card(NamedTuple):
    """Its lengths are in points, and a `scale` is the points to a side of a square."""

    value: Position | Layout
    title: str
    facts: tuple[str, ...] = ()
    sentences: tuple[str, ...] = ()

    @property
    def extent(self) -> Point:
        board = self.value.board
        return geometry.extent(board.rules.tiling, board.width, board.height)

    @property
    def room(self) -> float:
        return geometry.room(self.value.board.rules.tiling)

    def width(self, scale: float) -> float:
        return max(scale * self.extent[0], _NARROWEST_TEXT if self.facts or self.sentences else 0)

    def height(self, scale: float) -> float:
        below = _GAP + _LINE_HEIGHT * len(self._lines(scale)) if self.sentences else 0
        return self._top + scale * self.extent[1] + below

    def shapes(self, scale: float) -> list[Shape]:
        middle, bottom = _TITLE_SIZE / 2, self._top + scale * self.extent[1] + _GAP
        facts = ", ".join(self.facts)
        heading = [
            Text((0, middle), self.title, _TITLE_SIZE, BLACK, is_bold=True, anchor="start"),
            Text((self.width(scale), middle), facts, _TEXT_SIZE, BLACK, anchor="end")
            if self.title
            else Text((0, middle), facts, _TEXT_SIZE, BLACK, anchor="start"),
        ]
        lines = [
            Text((0, bottom + _LINE_HEIGHT * (at + 0.5)), line, _TEXT_SIZE, BLACK, anchor="start")
            for at, line in enumerate(self._lines(scale))
        ]
        board = Group((0, self._top), scale, list(diagram(self.value)))
        return [*(text for text in heading if text.text), board, *lines]

    @property
    def _top(self) -> float:
        return _HEADING_HEIGHT if self.title or self.facts else 0

    def _lines(self, scale: float) -> list[str]:
        text = " ".join(self.sentences)
        letter = 1 if "W" in map(east_asian_width, text) else _LETTER_WIDTH
        return textwrap.wrap(text, int(self.width(scale) / (letter * _TEXT_SIZE)))


def card(value: Position | Layout, title: str, grade: str | None) -> Card:
    """With all that a reader must be told: the total, the rules and what the signs mean."""
    facts = []
    if (mines := value.board.mines) is not None:
        is_assumed = isinstance(value, Position) and value.is_total_assumed
        facts.append(f"Mines: {mines} (assumed)" if is_assumed else f"Mines: {mines}")
    if grade:
        facts.append(f"Grade: {grade}")
    return Card(value, title, tuple(facts), (*value.board.rules.sentences, *_key(value)))


def _key(value: Position | Layout) -> list[str]:
    if isinstance(value, Layout):
        return ["The first dig is the white number."] if value.start else []
    needed = {
        "A question mark is safe, but its number is not given.": "~" in "".join(value.grid),
        "A flag is only a player's opinion.": value.flags,
        "The board may go on where its outer line is thin.": value.known().cut,
    }
    return [sentence for sentence, is_needed in needed.items() if is_needed]
