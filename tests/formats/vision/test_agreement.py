"""A picture that is not understood proves nothing: shapes for digits, tooltips and animations."""

import random

import pytest
from PIL import ImageDraw, ImageFont

from benchmarks import pictures
from benchmarks.pictures import BOARDS, MARGIN, draw, saved
from benchmarks.positions import mid_game
from demine import MalformedError
from demine.formats.vision import Request, UnknownLookError, could_be, read_picture

LOOKS = ("classic", "pale", "pastel", "night", "chequered", "shaded")
OPENING = ("001xxxxx", "001xxxxx", "0012xxxx", "0001xxxx", "1111xxxx", "xxxxxxxx", "xxxxxxxx")


def false_claims(image, rows):
    """The cells that are read as a number that they are not, or as safe when they may not be."""
    try:
        seen = read_picture(saved(image), Request())
    except MalformedError:
        return []
    side = image.width / (len(rows[0]) + 2 * MARGIN)
    left, top = (
        round(at * size / side) - MARGIN for at, size in zip(seen.box[:2], image.size, strict=True)
    )
    ends = {
        "top": top,
        "left": left,
        "bottom": len(rows) - top - len(seen.rows),
        "right": len(rows[0]) - left - seen.width,
    }
    open_sides = seen.borders.cut + seen.borders.flush
    assert all(lost == 0 or end in open_sides for end, lost in ends.items())
    if not could_be(seen.rows, Request().rules, open_sides):
        return []  # There is no advice.
    return [
        (row, column)
        for row, line in enumerate(seen.rows, top)
        for column, sign in enumerate(line, left)
        if sign not in ("x", "!", rows[row][column])
        and not (sign == "~" and rows[row][column].isdigit())
    ]


@pytest.mark.parametrize("seed", range(24))
def test_shapes_for_digits_are_an_unknown_look_until_they_are_named(seed):
    rows = (OPENING, pictures.game(BOARDS[0], seed), mid_game(BOARDS[1], seed, 0.1).grid)[seed % 3]
    shot = saved(draw(rows, pictures.shaped_look(seed, is_dark=seed >= 18), 24))
    seen = read_picture(shot, Request(samples=named_kinds(shot, rows)))
    assert (seen.rows, seen.doubts) == (rows, ())


def polygons(pen, sign):
    """Numbers that differ only in their corners: a 1 is a circle, and a 2 a pentagon."""
    pen.box("#555", 0, 0, 16, 16)
    pen.box("#eee" if sign.isdigit() else "#99a", 0.7, 0.7, 16, 16)
    if sign not in "x0":
        pen.shape({"1": "40", "2": "5", "3": "6"}.get(sign, "star"), "#225", 4)


def named_kinds(shot, rows):
    with pytest.raises(UnknownLookError) as refusal:
        read_picture(shot, Request())
    kinds = refusal.value.unnamed
    return [kind._replace(sign=rows[kind.cells[0][0]][kind.cells[0][1]]) for kind in kinds]


@pytest.mark.parametrize(("side", "format"), [(16, "PNG"), (21, "PNG"), (24, "JPEG"), (32, "JPEG")])
def test_two_shapes_never_share_a_name(side, format):
    rows, look = pictures.game(BOARDS[1], 4), pictures.Look(polygons, "#fff")
    shot = saved(draw(rows, look, side), format)
    named = named_kinds(shot, rows)
    assert all(rows[row][column] == kind.sign for kind in named for row, column in kind.cells)
    assert read_picture(shot, Request(samples=named)).rows == rows
    # A shape that has no name yet is asked about.
    known = [kind for kind in named if kind.sign != "3"]
    seen = read_picture(shot, Request(samples=known))
    asked = [rows[row][column] for kind in seen.unnamed for row, column in kind.cells]
    assert asked == ["3"] * "".join(rows).count("3") != []


def test_a_pointer_does_not_make_an_unknown_look_of_an_untouched_board():
    image = draw(["x" * 9] * 9, side=24)
    arrow = [(0, 0), (0, 16), (4, 12), (7, 19), (10, 18), (7, 11), (12, 11)]
    ImageDraw.Draw(image).polygon([(126 + x, 123 + y) for x, y in arrow], "white", "black")
    assert read_picture(saved(image), Request()).rows == ("x" * 9,) * 9


@pytest.mark.parametrize("look", LOOKS)
def test_text_over_a_board_is_not_read_as_its_numbers(look):
    dice = random.Random(look)
    for seed in range(10):
        rows = pictures.game(BOARDS[0], seed)
        assert false_claims(pictures.with_text(draw(rows, look, 24), 24, dice), rows) == [], seed


@pytest.mark.parametrize("digit", "1234")
@pytest.mark.parametrize("look", ["classic", "night"])
def test_a_tooltip_that_fills_just_one_tile_is_in_doubt(look, digit):
    image, (x, y) = draw(OPENING, look, 24), (24 * (MARGIN + 6), 24 * (MARGIN + 2))
    pen = ImageDraw.Draw(image)
    pen.rectangle((x, y, x + 23, y + 23), "#ffffe1")
    pen.text((x + 12, y + 12), digit, "black", ImageFont.load_default(18), "mm")
    seen = read_picture(saved(image), Request())
    assert (seen.rows, [doubt.cell for doubt in seen.doubts]) == (OPENING, [(2, 6)])


def test_a_board_goes_on_past_a_tooltip_that_hides_whole_rows():
    rows = pictures.game(BOARDS[3], 1)
    image = draw(rows, "pale", 24)
    ImageDraw.Draw(image).rectangle((0, 24 * (MARGIN + 2), image.width, 24 * (MARGIN + 4)), "#333")
    seen = read_picture(saved(image), Request())
    assert (seen.rows, seen.borders.cut) == (rows[4:], ("top",))


@pytest.mark.parametrize("look", LOOKS)
def test_tiles_that_are_still_opening_prove_nothing_false(look):
    dice = random.Random(look)
    for seed in range(8):
        rows = pictures.game(BOARDS[0], seed)
        assert false_claims(pictures.in_animation(rows, look, 24, dice), rows) == [], seed


def test_numbers_that_are_yet_to_be_drawn_are_not_zeros():
    rows = ("xxxxxxxxxxxx", *["x0000000001x"] * 4, "x0000111111x", "xxxxxxxxxxxx")
    seen = read_picture(saved(draw([row * 2 for row in rows] + ["x" * 24] * 9)), Request())
    assert seen.rows[1].startswith("xxxxxxxxxx1")
