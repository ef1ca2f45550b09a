"""Tiles in looks that are made up at random, worn as a shared screenshot is."""

import io
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from random import Random
from typing import NamedTuple, TypeAlias

from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageFilter

from benchmarks.fit_reader import glyphs

Colour: TypeAlias = tuple[int, ...]

# As core/vision/network.hpp has them: a blank, digits, a slash, a flag, a query, a mine, the rest.
MARKS = " 1234567809/!?*#"
SIDE = 24
SHEET = 8

_SHARES = (10, 11, 8, 8, 6, 8, 7, 5, 6, 3, 3, 1.5, 11, 2.5, 4, 13)
# A cell is drawn with a margin, where its neighbours begin.
_CELL, _MARGIN = 48, 8
_ROOM = _CELL + 2 * _MARGIN
_USUAL_INKS = ["blue", "green", "red", "navy", "maroon", "teal", "black", "grey"]
_LETTERS = "ACEHKLMNRTUVWXYacdehkmnprtuvwxy#%&+=<>:-"
_SHADE = Image.linear_gradient("L").resize((_ROOM, _ROOM))
_SHADES = [_SHADE, _SHADE.rotate(90), Image.radial_gradient("L").resize((_ROOM, _ROOM))]
_SHADES.append(ImageChops.add(_SHADES[0], _SHADES[1], 2))
_FILTERS = [Image.Resampling(each) for each in (1, 2, 3, 4, 4)]


class Fonts(NamedTuple):
    """Those with digits, and the flags and mines of those with symbols."""

    text: Sequence[Path]
    flags: Sequence[Image.Image]
    mines: Sequence[Image.Image]


def _luma(colour: Colour) -> float:
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]


class Painter:
    def __init__(self, fonts: Fonts, seed: int) -> None:
        self.fonts, self.dice = fonts, Random(seed)
        # The pixels to a cell in the sheet in hand.
        self.pitch: float = _CELL

    def sheet(self) -> tuple[bytes, list[int]]:
        """The pixels and marks of some tiles that have been zoomed and compressed together."""
        dice = self.dice
        marks = dice.choices(range(len(MARKS)), _SHARES, k=SHEET**2)
        self.pitch = 12 * 4 ** (dice.random() ** 1.3)
        sheet = Image.new("RGB", (SHEET * _ROOM,) * 2)
        for at, mark in enumerate(marks):
            sheet.paste(self.tile(MARKS[mark]), (at % SHEET * _ROOM, at // SHEET * _ROOM))
        side = round(sheet.width * self.pitch / _CELL)
        sheet = sheet.resize((side, side), dice.choice(_FILTERS))
        if dice.random() < 0.2:
            sheet = sheet.filter(ImageFilter.GaussianBlur(self.pitch * dice.uniform(0.01, 0.035)))
        if dice.random() < 0.5:
            file = io.BytesIO()
            sheet.save(file, "JPEG", quality=dice.randint(50, 95))
            sheet = Image.open(file)
        tiles = [self._cut(sheet, at, side / SHEET / _ROOM) for at in range(len(marks))]
        return b"".join(tile.tobytes() for tile in tiles), marks

    def _cut(self, sheet: Image.Image, at: int, zoom: float) -> Image.Image:
        x, y = (_ROOM * n + _MARGIN + self.dice.triangular(-5, 5) for n in divmod(at, SHEET)[::-1])
        box = (x * zoom, y * zoom, (x + _CELL) * zoom, (y + _CELL) * zoom)
        return sheet.resize((SIDE, SIDE), Image.Resampling.BILINEAR, box)

    def tile(self, mark: str) -> Image.Image:
        dice = self.dice
        if mark in "0123456789/#" and dice.random() < (0.35 if mark in "09/" else 0.07):
            return self._counter_glyph(mark)
        face = self._face()
        image = self._backing(face)
        if mark == "#":
            return self._clutter(image, face)
        self._mark(image, mark, face)
        self._annotate(image, face)
        return image

    def _annotate(self, image: Image.Image, face: Colour) -> None:
        """Sometimes adds something that leaves the mark legible."""
        dice, pen, kind = self.dice, ImageDraw.Draw(image), self.dice.randrange(50)
        if kind < 4:
            low, far = dice.uniform(37, 52), dice.uniform(5, 50)
            self._point(image, *dice.choice([(low + 3, far), (far, low)]))
        elif kind < 6:
            x, y, right, bottom = (at + dice.uniform(-4, 4) for at in (10, 10, 54, 54))
            outline = dice.choice([pen.rectangle, pen.rectangle, pen.ellipse])
            outline((x, y, right, bottom), None, self._ink(face), dice.randint(1, 4))
        elif kind == 6:
            x, y = dice.uniform(-40, -30), dice.uniform(-20, 20)
            x, y = dice.choice([(x, y), (y, x), (-x + 14, y), (y, -x + 14)])
            pen.ellipse((x, y, x + 50, y + 50), None, self._ink(face), dice.randint(2, 4))

    def _colour(self) -> Colour:
        return tuple(self.dice.randbytes(3))

    def _near(self, colour: Colour, lighter: float, spread: float = 0) -> Colour:
        levels = (level + lighter + self.dice.uniform(-spread, spread) for level in colour)
        return tuple(min(255, max(0, round(level))) for level in levels)

    def _face(self) -> Colour:
        if self.dice.random() < 0.2:
            return self._colour()
        grey = self.dice.choice([192, 192, 225, 250, 45, self.dice.randrange(256)])
        return self._near((grey,) * 3, self.dice.uniform(-15, 15), self.dice.choice([0, 10, 40]))

    def _ink(self, face: Colour, usual: str = "") -> Colour:
        ink = self._colour()
        if usual and self.dice.random() < 0.5:
            ink = self._near(ImageColor.getrgb(usual), 0, self.dice.choice([0, 50]))
        elif self.dice.random() < 0.3:
            ink = self._near((self.dice.choice([20, 240]),) * 3, 0, 20)
        apart = max(abs(one - other) for one, other in zip(ink, face, strict=True))
        is_clear = apart > 45 and abs(_luma(ink) - _luma(face)) > (15 if self.pitch > 24 else 35)
        return ink if is_clear else self._ink(face, usual)

    def _backing(self, face: Colour) -> Image.Image:
        dice = self.dice
        image = Image.new("RGB", (_ROOM, _ROOM), face)
        if dice.random() < 0.3:
            image.paste(self._near(face, dice.uniform(-70, 70), 15), mask=dice.choice(_SHADES))
        if dice.random() < 0.1:
            side = dice.choice([10, 20, 32, 64])
            grain = Image.frombytes("L", (side, side), dice.randbytes(side**2)).resize(image.size)
            image.paste(self._near(face, dice.uniform(-50, 50), 10), mask=grain)
        pen, near, far = ImageDraw.Draw(image), _MARGIN, _MARGIN + _CELL
        if dice.random() < 0.1:
            x, y = dice.uniform(-30, 10), dice.uniform(-40, 0)
            pen.ellipse((x, y, x + 70, y + 60), self._near(face, dice.uniform(5, 25)))
        line = self._near(face, dice.choice([-64, -30, 30, dice.uniform(-200, 200)]), 10)
        style, width = dice.random(), dice.randint(1, 7)
        if style < 0.3:
            light, dark = (
                self._near(face, dice.uniform(20, 90)),
                self._near(face, -dice.uniform(30, 130)),
            )
            for at, colour in (
                (far - width, dark),
                (near - width, dark),
                (near, light),
                (far, light),
            ):
                pen.rectangle((at, 0, at + width - 1, _ROOM), colour)
                pen.rectangle((0, at, _ROOM, at + width - 1), colour)
        elif style < 0.6:
            start = dice.choice([0, width // 4])
            for at in (near - start, far - start):
                pen.rectangle((at, 0, at + width // 2, _ROOM), line)
                pen.rectangle((0, at, _ROOM, at + width // 2), line)
        elif style < 0.85:
            box = (near - 6, near - 6, far + 5, far + 5)
            pen.rounded_rectangle(box, dice.randint(6, 22), None, line, 6 + dice.randint(1, 5))
        for side in range(4):
            if dice.random() < (0.4 if style > 0.85 else 0.1):
                depth = near + dice.choice([0, 0, 2, 4, 6])
                x, to = (0, depth - 1) if side % 2 else (_ROOM - depth, _ROOM)
                colour = dice.choice([self._face(), self._near(face, dice.uniform(-60, 20))])
                pen.rectangle((x, 0, to, _ROOM) if side < 2 else (0, x, _ROOM, to), colour)
        return image

    def _mark(self, image: Image.Image, mark: str, face: Colour) -> None:
        dice = self.dice
        height = max(dice.triangular(0.2, 0.95, 0.6), 6.5 / self.pitch) * _CELL
        layers: list[tuple[Image.Image, Colour | None]]
        if mark == " ":
            return
        if mark in "!*":
            height = max(height, dice.uniform(0.35, 0.9) * _CELL)
            ink = self._ink(face, "red" if mark == "!" else "black")
            if dice.random() < 0.2:
                symbol = dice.choice(self.fonts.flags if mark == "!" else self.fonts.mines)
                layers = [(symbol, None if symbol.mode == "RGBA" else ink)]
            elif mark == "!":
                cloth, pole = glyphs.flag(dice)
                stick = dice.choice([ink, ink, self._ink(face, "black"), (0, 0, 0), self._face()])
                layers = [(pole, stick), (cloth, ink)]
            else:
                layers = list(zip(glyphs.mine(dice), (ink, self._near(ink, 200)), strict=True))
        else:
            usual = _USUAL_INKS[int(mark) - 1] if mark in list("12345678") else ""
            layers = [(glyphs.character(mark, self.fonts.text, dice), self._ink(face, usual))]
        first = layers[0][0]
        width = min(height * first.width / first.height * dice.triangular(0.65, 1.35), 0.88 * _CELL)
        size = max(2, round(width)), round(height)
        x, y = (
            round((_ROOM - n) / 2 + dice.triangular(-1, 1) * min(6, (_CELL - n) / 2)) for n in size
        )
        effect = dice.random()
        for layer, colour in layers:
            mask = layer.resize(size, Image.Resampling.BILINEAR)
            if effect < (0.3 if mark == "!" else 0.16):
                edge, far = (
                    self._near(face, dice.choice([-200, -120, -50, 60])),
                    dice.choice([1, 1, 2]),
                )
                for dx, dy in [(2, 2)] if effect < 0.06 else product((-far, far), repeat=2):
                    image.paste(edge, (x + dx, y + dy), mask)
            image.paste(colour or mask, (x, y), mask)

    def _point(self, image: Image.Image, x: float, y: float) -> None:
        fill, rim = self.dice.sample(["white", "black"], 2)
        ImageDraw.Draw(image).polygon(glyphs.pointer(x, y, self.dice), fill, rim, 2)

    def _counter_glyph(self, mark: str) -> Image.Image:
        """White on black and of one height, as the core cuts a counter's glyphs out."""
        dice = self.dice
        if mark.isdigit() and dice.random() < 0.5:
            mask = glyphs.segmented(mark, dice)
        else:
            mask = glyphs.character(
                dice.choice(_LETTERS) if mark == "#" else mark, self.fonts.text, dice
            )
        size = max(2, min(44, round(32 * mask.width / mask.height))), 32
        image = Image.new("RGB", (_ROOM, _ROOM))
        image.paste("white", ((_ROOM - size[0]) // 2, 16), mask.resize(size))
        return image

    def _clutter(self, image: Image.Image, face: Colour) -> Image.Image:
        """What is no mark: something in the way, text, or a cell of a grid that is misplaced."""
        dice, pen, kind = self.dice, ImageDraw.Draw(image), self.dice.randrange(8)
        if kind < 2:
            self._mark(image, dice.choice("  1112234!"), face)
            self._point(image, dice.uniform(16, 30), dice.uniform(8, 24))
        elif kind == 2:
            self._mark(image, dice.choice(_LETTERS), face)
        elif kind == 3:
            text = dice.choice([str(dice.randint(10, 99)), f"{dice.randint(1, 99)}%", "ame", "0.5"])
            self._mark(image, text, face)
        elif kind == 4:
            self._mark(image, dice.choice("     123"), face)
            x, y, radius = dice.uniform(25, 39), dice.uniform(25, 39), dice.uniform(20, 70)
            dx, dy = dice.choice(
                [
                    (1, 0),
                    (0, 1),
                    (-1, 0),
                    (0, -1),
                    (0.7, 0.7),
                    (-0.7, 0.7),
                    (0.7, -0.7),
                    (-0.7, -0.7),
                ]
            )
            x, y = x + dx * radius, y + dy * radius
            fill = dice.choice([None, self._colour()])
            pen.ellipse(
                (x - radius, y - radius, x + radius, y + radius),
                fill,
                self._ink(face),
                dice.randint(2, 6),
            )
        elif kind == 5:
            side = dice.randint(5, 14)
            noise = Image.frombytes("RGB", (side, side), dice.randbytes(3 * side**2))
            return Image.blend(image, noise.resize(image.size), dice.uniform(0.6, 1))
        else:
            cell = image.crop((_MARGIN, _MARGIN, _ROOM - _MARGIN, _ROOM - _MARGIN))
            side = _CELL // 2 if kind == 6 else _CELL
            left, top = (
                (_MARGIN - side,) * 2
                if kind == 6
                else dice.choice([(-16, -16), (-16, -40), (-40, -16)])
            )
            self._mark(image, dice.choice("1123!"), face)
            cells = [image.crop((_MARGIN, _MARGIN, _ROOM - _MARGIN, _ROOM - _MARGIN))] * 2 + [
                cell
            ] * (kind == 6)
            cells = [each.resize((side, side)) for each in cells]
            for y in range(top, _ROOM, side):
                for x in range(left, _ROOM, side):
                    image.paste(cells[0] if 0 < x == y < 20 else dice.choice(cells), (x, y))
        return image
