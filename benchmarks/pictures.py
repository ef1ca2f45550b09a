"""Pictures of games, drawn here in several looks, and the wear that a shared screenshot gets."""

import cmath
import io
import math
import random
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageEnhance, ImageFont

from benchmarks.positions import mid_game, random_layout
from demine import Board

BOARDS = (Board(9, 9, 10), Board(16, 16, 40), Board(30, 16, 99), Board(12, 9, 40))
# The room for a frame on every side of a drawn board, in cells.
MARGIN = 2

_INKS = "- #0000ff #008000 #ff0000 #000080 #800000 #008080 #000000 #808080"
_NIGHT_INKS = "- #7cc7ff #66c266 #ff7788 #ee88ff #ddaa22 #66cccc #dddddd #bbbbbb"
_PASTELS = "#dededc #ddfac3 #ecedbf #eddab4 #edc38a #f7a1a2 #fea785 #ff7d60 #ff323c"
_DOT_DIGITS = {
    "1": "..#.. .##.. ..#.. ..#.. ..#.. ..#.. .###.",
    "2": ".###. #...# ....# ...#. ..#.. .#... #####",
    "3": "####. ....# ....# .###. ....# ....# ####.",
    "4": "...#. ..##. .#.#. #..#. ##### ...#. ...#.",
    "5": "##### #.... ####. ....# ....# #...# .###.",
    "6": ".###. #.... #.... ####. #...# #...# .###.",
    "7": "##### ....# ...#. ...#. ..#.. ..#.. ..#..",
    "8": ".###. #...# #...# .###. #...# #...# .###.",
}
_SHAPES = ("3", "4", "5", "6", "40", "3 turned", "4 turned", "star", "ring", "plus", "bar", "dash")
_TIPS = (
    "12", "3", "25%", "Row 3, column 12", "1 of 2", "Safe: 81.2%", "Mines left: 21", "3BV 142",
    "1 2 1", "Time 1:23\nBest 2:14", "4 3 2 1\n1 1 2 3", "Click to open",
)  # fmt: skip


class Pen:
    """Draws on one tile, whose side is 16 units."""

    def __init__(self, side: int, colour: str) -> None:
        self.image = Image.new("RGB", (side, side), colour)
        self.draw = ImageDraw.Draw(self.image)
        self.unit = side / 16

    def polygon(self, colour: str, *points: float) -> None:
        self.draw.polygon([self.unit * point for point in points], colour)

    def box(self, colour: str, x: float, y: float, right: float, bottom: float) -> None:
        corners = [x * self.unit, y * self.unit, right * self.unit - 1, bottom * self.unit - 1]
        self.draw.rectangle(corners, colour)

    def plate(self, colour: str, inset: float, radius: float) -> None:
        near, far = inset * self.unit, (16 - inset) * self.unit - 1
        self.draw.rounded_rectangle((near, near, far, far), radius * self.unit, colour)

    def bevel(self, light: str, dark: str, face: str, width: float) -> None:
        self.box(dark, 0, 0, 16, 16)
        self.polygon(light, 0, 0, 16, 0, 0, 16)
        self.box(face, width, width, 16 - width, 16 - width)

    def text(self, text: str, colour: str, size: float, weight: float) -> None:
        font = ImageFont.load_default(size * self.unit)
        middle, stroke = (8 * self.unit,) * 2, round(weight * self.unit)
        self.draw.text(middle, text, colour, font, "mm", stroke_width=stroke)

    def dots(self, digit: str, colour: str) -> None:
        for row, line in enumerate(_DOT_DIGITS[digit].split()):
            for column in (at for at, dot in enumerate(line) if dot == "#"):
                x, y = 4 + 1.5 * column, 3.2 + 1.5 * row
                self.box(colour, x, y, x + 2.5, y + 1.6)

    def shape(self, name: str, colour: str, radius: float) -> None:
        """One of _SHAPES. A number is that of a polygon's sides."""
        near, far, middle = 8 - radius, 8 + radius, 8 * self.unit
        if name in ("plus", "bar"):
            self.box(colour, 6.7, near, 9.3, far)
        if name in ("plus", "dash"):
            self.box(colour, near, 6.7, far, 9.3)
        if name == "ring":
            self.draw.circle((middle, middle), radius * self.unit, None, colour, 12)
        if name == "star":
            reaches = enumerate([1.1 * radius, 0.45 * radius] * 5)
            points = [8 + 8j - 1j * cmath.rect(reach, at * math.pi / 5) for at, reach in reaches]
            self.polygon(colour, *(part for point in points for part in (point.real, point.imag)))
        if name[0].isdigit():
            sides = int(name.split()[0])
            circle = middle, middle, 1.1 * radius * self.unit
            self.draw.regular_polygon(circle, sides, 180 / sides * ("turned" in name), colour)

    def flag(self, cloth: str, pole: str) -> None:
        self.box(pole, 8, 4, 9, 12)
        self.polygon(pole, 4, 13, 4, 11.5, 8.5, 10, 12, 11.5, 12, 13)
        self.polygon(cloth, 9, 3, 9, 8, 4, 5.5)


def _bevelled(pen: Pen, sign: str, greys: str, inks: str, width: float, dotted: bool) -> None:
    light, dark, raised, sunk = greys.split()
    if sign in "x!?":
        pen.bevel(light, dark, raised, width)
    else:
        pen.box(dark, 0, 0, 16, 16)
        pen.box(sunk, width / 2, width / 2, 16, 16)
    if sign == "!":
        pen.flag("#ff0000", inks.split()[7])
    elif sign == "?":
        pen.text("?", inks.split()[7], 12, 0.4)
    elif sign == "*":
        pen.plate("#000000", 3.5, 4.5)
    elif sign in _DOT_DIGITS and dotted:
        pen.dots(sign, inks.split()[int(sign)])
    elif sign in _DOT_DIGITS:
        pen.text(sign, inks.split()[int(sign)], 12.5, 0.45)


def _classic(pen: Pen, sign: str) -> None:
    _bevelled(pen, sign, "#ffffff #808080 #c0c0c0 #c0c0c0", _INKS, 2, dotted=True)


def _pale(pen: Pen, sign: str) -> None:
    _bevelled(pen, sign, "#ffffff #999999 #e6e6e6 #dadada", _INKS, 1.5, dotted=False)


def _night(pen: Pen, sign: str) -> None:
    _bevelled(pen, sign, "#707880 #222a32 #4c545c #384048", _NIGHT_INKS, 2, dotted=False)


def _pastel(pen: Pen, sign: str) -> None:
    pen.plate(_PASTELS.split()[int(sign)] if sign.isdigit() else "#babdb6", 0.5, 1)
    if sign == "!":
        pen.box("#2e3436", 4.5, 3, 5.7, 13)
        pen.polygon("#2e3436", 5, 3, 12, 3.6, 12, 9, 5, 8.4)
    elif sign not in "x0":
        pen.text(sign, "#2e3436", 11, 0.3)


def _letters(pen: Pen, sign: str) -> None:
    pen.plate("#f4e9d0" if sign.isdigit() else "#3f8f6b", 0.5, 0)
    if sign not in "x0":
        letter = dict(zip("12345678!", "TOXHVLNEK", strict=True))[sign]
        pen.text(letter, "#402810", 11, 0.35)


def _flat(pen: Pen, sign: str, cover: str, face: str, inks: str) -> None:
    pen.box(face if sign.isdigit() else cover, 0, 0, 16, 16)
    if sign == "!":
        pen.flag("#e8402a", "#e8402a")
    elif sign not in "x0":
        pen.text(sign, inks.split()[int(sign)], 11, 0.25)


def _chequered(pen: Pen, sign: str) -> None:
    _flat(pen, sign, "#7cc4a0", "#efdcc0", _INKS)


def _seamless(pen: Pen, sign: str) -> None:
    _flat(pen, sign, "#c9c2b4", "#2c2c32", _NIGHT_INKS)


def _shaded(pen: Pen, sign: str) -> None:
    _bevelled(pen, sign, "#9ab8f0 #182040 #5c80dc #d8e0f0", _INKS, 1, dotted=False)


class Look(NamedTuple):
    paint: Callable[[Pen, str], None]
    page: str
    framed: bool = False
    shade: Callable[[int, int], float] = lambda row, column: 1
    """How bright each cell is."""


LOOKS = {
    "classic": Look(_classic, "#c0c0c0", framed=True),
    "pale": Look(_pale, "#e6e6e6", framed=True),
    "pastel": Look(_pastel, "#f6f5f4"),
    "night": Look(_night, "#4c545c", framed=True),
    "chequered": Look(_chequered, "#35523f", shade=lambda row, column: 1 - (row + column) % 2 / 22),
    "seamless": Look(_seamless, "#26262b"),
    "shaded": Look(_shaded, "#b8c0d0", shade=lambda row, column: 1.1 - (row + column) / 110),
    "letters": Look(_letters, "#20382e"),
}


def shaped_look(seed: int, is_dark: bool = False) -> Look:
    """A look that is made up at random, with a shape in place of each digit."""
    dice = random.Random(seed)

    def colour(least: int, most: int, saturation: int) -> str:
        return f"hsl({dice.randrange(360)},{saturation}%,{dice.randint(least, most)}%)"

    face = colour(*((10, 20) if is_dark else (85, 96)), dice.choice([0, 30]))
    cover = colour(*((32, 45) if is_dark else (55, 72)), dice.choice([0, 40]))
    inks = [colour(*((60, 80) if is_dark else (15, 42)), 90) for _ in range(8)]
    inks = dice.choice([inks, inks, inks[:1] * 8])
    shapes, radius = dice.sample(_SHAPES, 8), dice.uniform(3.5, 5.2)
    style, line = dice.choice(["ruled", "bevelled", "plates"]), colour(5, 45, 0)

    def paint(pen: Pen, sign: str) -> None:
        fill = face if sign.isdigit() else cover
        if style == "plates":
            pen.plate(fill, 0.7, 2)
        elif style == "bevelled" and not sign.isdigit():
            pen.bevel("#999" if is_dark else "#fff", line, fill, 1.5)
        else:
            pen.box(line, 0, 0, 16, 16)
            pen.box(fill, 0.7, 0.7, 16, 16)
        if sign == "!":
            pen.flag("#ff0000", "#000000")
        elif sign not in "x0":
            pen.shape(shapes[int(sign) - 1], inks[int(sign) - 1], radius)

    return Look(paint, "#000000" if is_dark else "#ffffff")


def game(board: Board, seed: int) -> tuple[str, ...]:
    """The rows of a game in progress, with flags on some of the mines beside its numbers."""
    dice = random.Random(seed)
    layout = random_layout(board, dice)
    position = mid_game(board, seed, dice.uniform(0.1, 0.8))
    if len(position.hidden) == board.mines:
        position = mid_game(board, seed, 0.01)
    rows, flagged = [list(row) for row in position.grid], dice.choice([0, 0.5, 1])
    for row, column in layout.mines:
        around = board.neighbours((row, column))
        if any(position[cell] != "x" for cell in around) and dice.random() < flagged:
            rows[row][column] = "!"
    return tuple(map("".join, rows))


@cache
def tile(look: str | Look, sign: str, side: int) -> Image.Image:
    look = LOOKS[look] if isinstance(look, str) else look
    pen = Pen(128, look.page)
    look.paint(pen, sign)
    return pen.image.resize((side, side), Image.Resampling.BOX)


def draw(
    rows: Sequence[str], look: str | Look = "classic", side: int = 16, counter: str = ""
) -> Image.Image:
    """A board with cells of `side` pixels, and a margin of MARGIN cells."""
    look = LOOKS[look] if isinstance(look, str) else look
    size = (len(rows[0]) + 2 * MARGIN) * side, (len(rows) + 2 * MARGIN) * side
    image = Image.new("RGB", size, look.page)
    pen = ImageDraw.Draw(image)
    if look.framed:
        near = MARGIN * side - side // 5
        right, bottom = size[0] - near - 1, size[1] - near - 1
        pen.rectangle((near, near, right, bottom), "#ffffff")
        pen.polygon([near, near, right, near, near, bottom], "#808080")
    font = ImageFont.load_default(side)
    pen.text((MARGIN * side, side // 3), counter or "Level   7:15", "#d02020", font)
    for row, line in enumerate(rows, MARGIN):
        for column, sign in enumerate(line, MARGIN):
            cell, brightness = tile(look, sign, side), look.shade(row, column)
            if brightness != 1:
                cell = ImageEnhance.Brightness(cell).enhance(brightness)
            image.paste(cell, (column * side, row * side))
    return image


def with_text(board: Image.Image, side: int, dice: random.Random) -> Image.Image:
    """A drawn board with a tooltip somewhere on it, or with bare text."""
    image, text = board.copy(), dice.choice(_TIPS)
    pen, font = ImageDraw.Draw(image, "RGBA"), ImageFont.load_default(side * dice.uniform(0.5, 1.1))
    place = [dice.uniform(MARGIN * side, length - (MARGIN + 1) * side) for length in image.size]
    paper, ink = dice.choice(
        [("#ffffe1", "#000"), ("#fff", "#222"), ("#333", "#fff"), ("#000b", "#fff"), (None, "#000")]
    )
    left, top, right, bottom = pen.textbbox((place[0], place[1]), text, font)
    room = side * dice.uniform(0.15, 0.7)
    if paper:
        box = left - room, top - room, right + room, bottom + room
        pen.rectangle(box, paper, dice.choice([None, "#767676"]))
    pen.text((place[0], place[1]), text, ink, font, stroke_width=dice.choice([0, side / 40]))
    return image


def in_animation(rows: Sequence[str], look: str, side: int, dice: random.Random) -> Image.Image:
    """A board on which the cells past some distance from a click are still opening.

    Their covers fade or shrink, or are gone before the digits come.
    """
    image, style = draw(rows, look, side), dice.choice(["fade", "shrink", "late digits"])
    covers, faces = (draw([sign * len(rows[0])] * len(rows), look, side) for sign in "x0")
    cells = [(r, c) for r, row in enumerate(rows) for c, sign in enumerate(row) if sign.isdigit()]
    click, reach, spread = dice.choice(cells), dice.uniform(1, 6), dice.uniform(1, 8)
    for row, column in cells:
        left = min(1, (math.dist(click, (row, column)) - reach) / spread)
        if left <= 0:
            continue
        x, y = (column + MARGIN) * side, (row + MARGIN) * side
        inset = round((1 - left) * side / 2) if style == "shrink" else 0
        box = x + inset, y + inset, x + side - inset, y + side - inset
        before = (faces if style == "late digits" else covers).crop(box)
        image.paste(Image.blend(image.crop(box), before, 1 if inset else left), box)
    return image


def on_desktop(window: Image.Image, size: tuple[int, int], dice: random.Random) -> Image.Image:
    """A window somewhere on a screen full of other things."""
    size = max(size[0], window.width), max(size[1], window.height)
    wallpaper = Image.frombytes("RGB", (6, 4), dice.randbytes(72))
    screen = wallpaper.resize(size, Image.Resampling.BILINEAR)
    pen, font = ImageDraw.Draw(screen), ImageFont.load_default(14)
    for _ in range(4):
        x, y = dice.randrange(size[0]), dice.randrange(size[1])
        pen.rectangle((x, y, x + 420, y + 250), dice.choice(["#fff", "#eee"]), "#555")
        for line in range(y + 8, y + 220, 22):
            pen.text((x + 8, line), dice.randbytes(22).hex(" ", 3), "#222", font)
            pen.line((x, line + 19, x + 420, line + 19), "#bbb")
    room = size[0] - window.width, size[1] - window.height
    screen.paste(window, (dice.randint(0, room[0]), dice.randint(0, room[1])))
    return screen


def saved(image: Image.Image, format: str = "PNG", quality: int = 85) -> bytes:
    file = io.BytesIO()
    image.save(file, format, quality=quality, compress_level=1, method=0)
    return file.getvalue()


def worn(image: Image.Image, side: float, dice: random.Random, may_move: bool = True) -> bytes:
    """A picture with cells of `side` pixels: zoomed, perhaps put on a desktop, and compressed."""
    if dice.random() < 0.8:
        zoom = 12 * 4 ** dice.random() / side
        filters = [Image.Resampling.BILINEAR, Image.Resampling.BICUBIC, Image.Resampling.LANCZOS]
        filters += [Image.Resampling.NEAREST] * (zoom > 1)
        size = round(image.width * zoom), round(image.height * zoom)
        image = image.resize(size, dice.choice(filters))
    if dice.random() < 0.3 and may_move:
        image = on_desktop(image, (1280, 720), dice)
    return saved(image, dice.choice(["PNG", "JPEG", "JPEG", "WEBP"]), dice.randint(60, 95))
