"""The total, the mines left, and flags."""

import logging

import pytest

from demine import DemineError, ImpossibleError, Layout, Position, parse
from demine.formats.reading import Options, read

# Three mines are certain, one of them flagged, so 2 only fits as the mines left.
GRID = "xxx\n231\n!10"


def total_and_notes(text, **options):
    reading = read(text, Options(**options))
    return reading.position.mines, " ".join(map(str, reading.notes))


@pytest.mark.parametrize("count", ["2", "2 mines", "Mines: 2"])
def test_a_typed_count_falls_back_to_the_mines_left(count):
    total, notes = total_and_notes(f"{count}\n{GRID}")
    assert total == 3
    assert "impossible as a total" in notes
    assert "wrong flag" not in notes
    assert "wrong flag would also" in total_and_notes(f"{count}\n{GRID}", trust_flags=True)[1]


@pytest.mark.parametrize(
    ("text", "options"),
    [
        (GRID, {"mines": 2}),
        (f"3\n{GRID}", {"mines": 2}),
        (f"2 total\n{GRID}", {}),
        ('{"mines": 2, "grid": ["xxx", "231", "!10"]}', {}),
        ("3x3x2\nHHH\n231\nF10", {}),
        ('{"board": "xxx 231 *1.", "total_mines": 2}', {}),
    ],
)
def test_a_stated_total_never_falls_back(text, options):
    assert parse(text, **options).mines == 2


def test_a_count_that_fits_both_ways_is_the_total_and_a_note_says_so():
    total, notes = total_and_notes("1\n!1xx")
    assert total == 1
    assert "read as the total" in notes
    assert "mines_left=1" in notes


def test_a_count_that_fits_neither_way_stays_the_total():
    assert parse(f"1\n{GRID}").mines == 1


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("1 left\n!1xx", {}),
        ("!1xx\nMines remaining: 1", {}),
        ("99\n!1xx", {"mines_left": 1}),
        ('{"mines_left": 1, "grid": ["!1xx"]}', {}),
    ],
)
def test_the_mines_left_are_added_to_the_flags(text, options):
    total, notes = total_and_notes(text, **options)
    assert total == 2
    assert "the mines left" in notes


def test_the_counter_can_be_below_zero():
    assert parse("!1!", mines_left=-1).mines == 1
    with pytest.raises(ImpossibleError):
        parse("!1x", mines_left=-2)


def test_doubted_flags_do_not_force_the_fall_back():
    assert total_and_notes("1\nx1x!", trust_flags=True)[0] == 2
    assert total_and_notes("1\nx1x!")[0] == 1
    assert total_and_notes(f"2\n{GRID}")[0] == 3


def test_the_library_warns_of_a_guess_but_not_of_a_plain_reading(caplog):
    with caplog.at_level(logging.WARNING, "demine"):
        parse(f"3\n{GRID}")
        assert not caplog.records
        parse(f"2\n{GRID}")
    assert "impossible as a total" in caplog.text


def test_a_part_of_a_board_has_no_total():
    reading = read("99 mines\n1x1x", Options(cut="left, top"))
    assert reading.position == Position.from_grid(["1x1x"], cut=["top", "left"])
    assert "not used" in reading.notes[0].text
    with pytest.raises(DemineError, match="no mine total"):
        parse("1x1x", cut="left", mines=2)


def test_another_total_makes_a_layout_a_position():
    assert isinstance(parse("4x3:0,0,u104", mines=2), Layout)
    assert parse("4x3:0,0,u104", mines=3) == Position.from_grid(["001x", "112x", "xxxx"], 3)
