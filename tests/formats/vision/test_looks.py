"""Drawn boards are read right, or with a warning that names the place."""

import random
from collections import Counter

import pytest
from PIL import Image, ImageDraw

from benchmarks import pictures
from benchmarks.pictures import MARGIN, draw, saved
from benchmarks.screenshots import Case, drawn, judge, worn_case
from demine import Board
from demine.formats.reading import Options, read

EVERY_SIGN = (
    "xxxxxxxxxxxx",
    "x8!7x6xx5x4x",
    "xxx!x23xx2x!",
    "xxx2xx112xxx",
    "xxxx2210113x",
    "xxxx100000!x",
    "xxxx100000!x",
    "xxxx1000001x",
)
GAME = pictures.game(Board(16, 16, 40), 4)


def look_at(image, **options):
    return read(saved(image), Options(**options))


def doubted(reading):
    return [doubt.cell for doubt in reading.picture.doubts]


def first(sign, rows=GAME):
    return next((r, c) for r, row in enumerate(rows) for c, at in enumerate(row) if at == sign)


def with_sign(rows, cell, sign):
    row, column = cell
    return (*rows[:row], rows[row][:column] + sign + rows[row][column + 1 :], *rows[row + 1 :])


@pytest.mark.parametrize("look", ["classic", "pale", "pastel"])
@pytest.mark.parametrize("side", [12, 17.3, 64])
def test_every_sign_is_read_at_any_zoom(look, side):
    rows = tuple(row.replace("0", "1") for row in EVERY_SIGN)
    image = draw(rows, look, 32)
    image = image.resize([round(length * side / 32) for length in image.size], Image.LANCZOS)
    reading = look_at(image)
    # This 5 is nearly closed, and at the least size may be in doubt.
    if side == 12 and doubted(reading) == [first("5", rows)]:
        rows = with_sign(rows, first("5", rows), "~")
    else:
        assert doubted(reading) == []
    assert reading.position.grid == rows


@pytest.mark.parametrize("wide", [8, 15, 21])
def test_the_first_columns_may_be_a_pixel_wider(wide):
    rows = pictures.game(Board(30, 16, 99), 1)
    image, x = Image.new("RGB", (660, 380), "#f6f5f4"), 30
    for column in range(30):
        width = 19 + (column < wide)
        for row, line in enumerate(rows):
            tile = pictures.tile("pastel", line[column], 32).resize((width - 2, 17), Image.BOX)
            image.paste(tile, (x, 30 + 19 * row))
        x += width
    assert look_at(image).position.grid == rows


def test_worn_pictures_are_never_read_wrongly():
    dice = random.Random(1)
    verdicts = Counter(judge(worn_case(original, dice)) for original in drawn(range(6)))
    assert verdicts["wrong"] == 0
    assert verdicts["perfect"] >= 38


def test_the_judge_sees_a_misread():
    assert judge(Case(saved(draw(GAME)), with_sign(GAME, first("1"), "2"))) == "wrong"


@pytest.mark.parametrize("look", ["classic", "pastel"])
def test_an_untouched_board_is_read(look):
    position = look_at(draw(["x" * 9] * 9, look)).position
    assert (position.grid, position.mines) == (("x" * 9,) * 9, 10)


def test_a_question_mark_is_hidden():
    reading = look_at(draw(with_sign(GAME, first("x"), "?"), side=24))
    assert (reading.position.grid, doubted(reading)) == (GAME, [])


@pytest.mark.parametrize("sign", "012x")
@pytest.mark.parametrize("look", ["classic", "pastel"])
def test_a_tile_under_the_pointer_is_proved_or_in_doubt(look, sign):
    image, (row, column) = draw(GAME, look, 24), first(sign)
    x, y = (column + MARGIN) * 24 + 6, (row + MARGIN) * 24 + 3
    arrow = [(0, 0), (0, 16), (4, 12), (7, 19), (10, 18), (7, 11), (12, 11)]
    ImageDraw.Draw(image).polygon([(x + dx, y + dy) for dx, dy in arrow], "black", "white")
    reading = look_at(image)
    if reading.position.grid == GAME:
        return  # Its cover shows, or only one number fits.
    around = [GAME[r][c] for r, c in reading.position.board.neighbours((row, column))]
    assert reading.position.grid == with_sign(GAME, (row, column), "~" if "0" in around else "x")
    assert doubted(reading) == [(row, column)]
    assert f"1 tile in doubt, and taken as unknown: ({row}, {column})." in reading.notes[1].text


@pytest.mark.parametrize("sign", "123")
def test_a_digit_is_read_through_a_ring_drawn_over_it(sign):
    rows = pictures.game(Board(12, 9, 40), 1)
    image, (row, column) = draw(rows, "classic", 32), first(sign, rows)
    x, y = (column + MARGIN) * 32, (row + MARGIN) * 32
    ImageDraw.Draw(image).ellipse((x + 2, y + 2, x + 29, y + 29), None, "#ffd000", 4)
    reading = look_at(image)
    assert (reading.position.grid, doubted(reading)) == (rows, [])


def _with_flags_drawn(paint):
    rows = pictures.game(Board(16, 16, 40), 1)
    image = draw(rows, "pastel", 32)
    for row, column in ((r, c) for r in range(16) for c in range(16)):
        if (sign := rows[row][column]) != "x":
            pen = pictures.Pen(128, "#f6f5f4")
            pen.plate("#f0f0ee", 0.5, 1)
            if sign == "!":
                paint(pen)
            elif sign != "0":
                pen.text(sign, "#2e3436", 11, 0.3)
            place = 32 * (column + MARGIN), 32 * (row + MARGIN)
            image.paste(pen.image.resize((32, 32), Image.BOX), place)
    assert "".join(rows).count("!") > 5
    return rows, look_at(image).position.grid


def test_flags_that_are_only_a_colour_do_not_make_zeros_of_the_covers():
    rows, found = _with_flags_drawn(lambda pen: pen.plate("#008000", 0.5, 1))
    assert found == tuple(row.replace("!", "x") for row in rows)


def test_a_flag_in_the_shape_of_a_one_is_told_by_its_cover():
    def paint(pen):
        pen.plate("#babdb6", 0.5, 1)
        pen.text("1", "#2e3436", 11, 0.3)

    rows, found = _with_flags_drawn(paint)
    assert found == rows


def test_a_look_with_the_same_grey_does_not_win_by_calling_everything_hidden():
    rows = ("xxxxxxxx", "x11111xx", "x10001xx", "x10001xx", "x11111*x", "xxxxxxxx")
    assert look_at(draw(rows)).position.grid == tuple(row.replace("*", "x") for row in rows)


def test_a_row_whose_lines_are_lost_is_found_by_its_digits():
    rows = ("xxxxxxxx", "xxxxxxxx", "x2xx2xx1", "xxxxxxxx", "11111111")
    image = draw(rows, "pastel", 32)
    for x in range(32 * (MARGIN + 1), 32 * (MARGIN + 8), 32):
        ImageDraw.Draw(image).rectangle((x - 4, 32 * 6, x + 4, 32 * 7 - 1), "#ddfac3")
    assert look_at(image).position.grid == rows


def test_a_digit_in_another_colour_than_its_kind_is_in_doubt():
    image, (row, column) = draw(GAME, "pale", 32), first("2")
    pen = pictures.Pen(128, "#999999")
    pen.box("#dadada", 0.75, 0.75, 16, 16)
    pen.text("2", "#ff00c0", 12.5, 0.45)
    place = 32 * (column + MARGIN), 32 * (row + MARGIN)
    image.paste(pen.image.resize((32, 32), Image.BOX), place)
    assert doubted(look_at(image)) == [(row, column)]


def test_a_pressed_tile_is_not_taken_for_a_zero():
    rows = ("xxxxxxx", "x0xxxxx", "xxxx211", "xxxx100", "xxxx100")
    reading = look_at(draw(rows))
    assert (reading.position[1, 1], doubted(reading)) == ("x", [(1, 1)])


def test_a_mine_is_not_taken_for_a_number():
    cell = first("x")
    reading = look_at(draw(with_sign(GAME, cell, "*")))
    assert reading.position.grid == GAME
    assert [*reading.picture.mines_shown, *doubted(reading)] == [cell]


@pytest.mark.parametrize("look", ["night", "chequered", "seamless", "shaded"])
def test_a_look_needs_no_lines_and_no_usual_colours(look):
    assert judge(Case(saved(draw(GAME, look, 24)), GAME)) == "perfect"


@pytest.mark.parametrize("look", ["classic", "pastel"])
def test_a_crop_that_shaves_the_outer_tiles_is_never_read_wrongly(look):
    rows = tuple(row[3:9] for row in GAME[4:9])
    image, edge = draw(rows, look, 24), 24 * MARGIN
    for shaved in range(12):
        for box in [(shaved, 0, 0, 0), (0, shaved, 0, 0), (0, 0, shaved, shaved)]:
            left, top, right, bottom = (edge + each for each in box)
            crop = image.crop((left, top, image.width - right, image.height - bottom))
            assert judge(Case(saved(crop), rows, None)) != "wrong", box


def test_numbers_that_cannot_be_true_get_a_warning_unless_the_rules_allow_them():
    image = draw(["12xxx", "21xx3", "x3x22", "111xx"])
    assert any("cannot all be true" in note.text for note in look_at(image).notes)
    assert not any("cannot all be" in note.text for note in look_at(image, rules="knight").notes)


def test_the_larger_of_two_boards_is_read_with_a_warning():
    image = Image.new("RGB", (700, 400), "white")
    image.paste(draw(GAME), (0, 0))
    image.paste(draw(pictures.game(Board(9, 9, 10), 1)), (450, 100))
    reading = look_at(image)
    assert reading.position.grid == GAME
    assert "another board" in reading.notes[1].text
