"""The game's mine counter, among the numbers that stand around a board."""

import re
from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import Literal, NamedTuple

from demine._core import vision as kernel
from demine.formats.vision.grids import Grid
from demine.formats.vision.pixels import Pixels

_LEAST_HEIGHT = 7
_MOST_WORDS = 40
_SURE = 0.8
# A face may stand close after a display, a label before a number, and anything after a fraction.
_DISPLAY = r"^([-\d]\d{2,3})(?:$|:?#)"
_TYPE = r"(?:^:?|#[: ])(\d[\d ]*/ ?[\d ]+(?= |$)|-?\d[\d: ]*$)"
# A gap of this share of the height parts two words.
_SPACE = 0.3


class Counter(NamedTuple):
    """A number that may be the mines left, or for `3/40` the total.

    A `display` is the left one of seven segments, and `type` is a plain number in any font.
    """

    number: int
    kind: Literal["display", "fraction", "type"]


class _Glyph(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int
    tile: bytes

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def is_upright(self) -> bool:
        return self.height >= max(_LEAST_HEIGHT, 0.9 * (self.right - self.left))


class _Word(NamedTuple):
    text: str
    left: int
    right: int
    top: int
    height: int


def read_counters(picture: Pixels, grid: Grid, flags: int) -> list[Counter]:
    """The numbers that could be the counter, from the likeliest."""
    left, top, right, bottom = grid.box
    pitch, middle = grid.pitch, (left + right) / 2
    above = left - pitch, top - max(3.5 * pitch, 80), right + pitch, top
    below = left - pitch, bottom, right + pitch, bottom + max(3 * pitch, 70)
    beside = right, top - pitch, right + max(5 * pitch, 220), (top + bottom) / 2
    for word in _words(_glyphs(picture, above, kernel.Ink.lit), is_lit=True):
        if word.left + word.height < middle:
            return [Counter(int(word.text), "display")]
    numbers: list[int] = []
    for box in (above, below, beside):
        light, dark = (_glyphs(picture, box, ink) for ink in (kernel.Ink.light, kernel.Ink.dark))
        pairs = []
        for glyphs, others in ((light, dark), (dark, light)):
            words = list(_words(_without_holes(glyphs, others), is_lit=False))
            for word in words:
                if (parts := re.fullmatch(r"(\d+)/(\d+)", word.text)) and int(parts[1]) == flags:
                    return [Counter(int(parts[2]), "fraction")]
            pairs += _beside_a_clock(words, on_the_left=box is above)
        if pairs and box is not beside:
            nearest = min(pairs, key=lambda word: (len(word.text) < 2, abs(word.top - grid.ys[1])))
            numbers.append(int(nearest.text))
    return [Counter(number, "type") for number in numbers]


def _beside_a_clock(words: Sequence[_Word], on_the_left: bool) -> list[_Word]:
    """A number alone may be the time. Of two, games put the counter first above, and last below."""
    found = []
    for word, other in permutations(words, 2):
        # A long row of numbers labels the columns.
        if sum(abs(each.top - word.top) <= 0.3 * word.height for each in words) > 4:
            continue
        is_level = abs(other.height - word.height) + abs(other.top - word.top) <= 0.3 * word.height
        # The two halves of a clock stand close together.
        is_apart = max(other.left - word.right, word.left - other.right) > 1.4 * word.height
        is_clock = re.fullmatch(r"\d+(:\d\d)+", other.text) or (
            other.text.isdigit() and (word.left < other.left) == on_the_left
        )
        # Two single strokes or rings are more likely ornaments.
        is_plain = (both := word.text + other.text).strip("01") or len(both) > 2
        if (
            is_level
            and is_apart
            and is_clock
            and is_plain
            and re.fullmatch(r"-?\d{1,3}", word.text)
        ):
            found.append(word)
    return found


def _glyphs(picture: Pixels, box: Sequence[float], ink: kernel.Ink) -> list[_Glyph]:
    found = kernel.find_glyphs(picture.data, picture.width, picture.height, [*map(round, box)], ink)
    return sorted(
        _Glyph(left, top, right, bottom, tile) for (left, top, right, bottom), tile in found
    )


def _without_holes(glyphs: Sequence[_Glyph], others: Sequence[_Glyph]) -> list[_Glyph]:
    """The inside of a 0 is itself a blot, in the other ink."""
    upright = [each for each in others if each.is_upright]
    return [
        glyph
        for glyph in glyphs
        if not any(
            each.left < glyph.left and glyph.right < each.right
            and each.top < glyph.top and glyph.bottom < each.bottom
            and each.right - each.left < 0.9 * each.height < 3.2 * glyph.height
            for each in upright
        )
    ]  # fmt: skip


def _words(glyphs: Sequence[_Glyph], is_lit: bool) -> Iterator[_Word]:
    upright = [each for each in glyphs if each.is_upright]
    for run in _runs(upright, spacing=1.0 if is_lit else 0.6)[:_MOST_WORDS]:
        first, last = run[0], run[-1]
        text = _spelled(run, [each for each in glyphs if each.height < 0.5 * first.height], is_lit)
        if number := re.search(_DISPLAY if is_lit else _TYPE, text):
            yield _Word(number[1].replace(" ", ""), first.left, last.right, last.top, last.height)


def _runs(glyphs: Sequence[_Glyph], spacing: float) -> list[list[_Glyph]]:
    """Glyphs of one height that follow each other on a line, from the tallest."""
    runs: list[list[_Glyph]] = []
    for glyph in glyphs:
        for run in runs:
            last, height = run[-1], max(run[-1].height, glyph.height)
            if (
                -1 <= glyph.left - last.right <= spacing * height
                and abs(glyph.top - last.top) + abs(glyph.bottom - last.bottom) <= 0.35 * height
            ):
                run.append(glyph)
                break
        else:
            runs.append([glyph])
    return sorted((run for run in runs if len(run) <= 9), key=lambda run: -run[0].height)


def _spelled(run: Sequence[_Glyph], specks: Sequence[_Glyph], is_lit: bool) -> str:
    """Digits and slashes, `#` for other glyphs, and the colons and minus signs between them."""
    guesses = kernel.Tiles.from_bytes([glyph.tile for glyph in run]).marks()
    text, end = "", run[0].left - run[0].height
    for glyph, (mark, chance, _, _) in zip(run, guesses, strict=True):
        between = [
            each
            for each in specks
            if end <= each.left and each.right <= glyph.left + 1
            and glyph.top <= each.top and each.bottom <= glyph.bottom + 1
        ]  # fmt: skip
        if between:
            first = between[0]
            text += (
                "-" if len(between) == 1 and first.right - first.left > 1.5 * first.height else ":"
            )
        elif text and glyph.left - end > _SPACE * glyph.height and not is_lit:
            text += " "
        sign = kernel.MARKS[mark]
        text += sign if chance > (0.5 if is_lit else _SURE) and sign in "0123456789/" else "#"
        end = glyph.right
    return text
