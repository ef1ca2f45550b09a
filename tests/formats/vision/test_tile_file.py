"""Naming the tiles of an unknown look with `--tiles`."""

import json
import re

import pytest
from click.testing import CliRunner
from PIL import Image

import demine
from benchmarks import pictures
from benchmarks.pictures import draw, saved
from demine.cli import main

GAME = pictures.game(demine.Board(16, 16, 40), 4)
SHOT = saved(draw(GAME, "letters", 24))


def convert(data, *options):
    arguments = ["convert", "--to", "json", *map(str, options)]
    return CliRunner().invoke(main, arguments, data, catch_exceptions=False)


def name_tiles(path, rows):
    """Fills in the file as a player would, and gives the signs that were asked for."""
    contents, asked = json.loads(path.read_text()), []
    for tile in contents["tiles"]:
        if not tile["sign"]:
            row, column = map(int, re.search(r"\((\d+), (\d+)\)", tile["label"]).groups())
            tile["sign"] = rows[row][column]
            asked.append(tile["sign"])
    path.write_text(json.dumps(contents))
    return sorted(asked)


@pytest.fixture
def named(tmp_path):
    path = tmp_path / "tiles.json"
    result = convert(SHOT, "--tiles", path)
    assert (result.exit_code, "Each letter here is one kind" in result.stderr) == (2, True)
    assert name_tiles(path, GAME) == sorted(set("".join(GAME)))
    return path


def test_an_unknown_look_is_refused_with_the_way_forward():
    result = convert(SHOT)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "16x16 grid, but its tiles are not of a known look. Add --tiles" in result.stderr


def test_names_serve_for_another_game_at_another_zoom(named):
    before = named.read_text()
    assert json.loads(convert(SHOT, "--tiles", named).stdout)["grid"] == list(GAME)
    rows = tuple(row[::-1] for row in GAME[3:])
    image = draw(rows, "letters", 24)
    image = image.resize([round(length * 0.83) for length in image.size], Image.BICUBIC)
    assert demine.parse(saved(image, "JPEG"), tiles=named).grid == rows
    assert named.read_text() == before


def test_a_new_kind_of_tile_is_in_doubt_until_it_is_named(named):
    rows = ("xxxxxx", "x7xx1x", "xxxxxx", "x2xxxx", "xxxxxx")
    shot = saved(draw(rows, "letters", 24))
    result = convert(shot, "--tiles", named)
    assert json.loads(result.stdout)["grid"][1] == "xxxx1x"
    assert "in doubt, and taken as unknown: (1, 1)" in result.stderr
    assert name_tiles(named, rows) == ["7"]
    assert demine.parse(shot, tiles=named).grid == rows


def test_names_for_one_look_leave_a_known_one_alone(named):
    assert demine.parse(saved(draw(GAME)), tiles=named).grid == GAME


def test_the_file_may_be_saved_by_any_editor(named):
    text = re.sub(r'"sign": "(\d)"', r'"sign": \1', named.read_text()).replace('"x"', '" X"')
    named.write_text(text.replace('", ', '",\r\n'), encoding="utf-8-sig")
    assert demine.parse(SHOT, tiles=named).grid == GAME


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("my notes", "broken at line 1, column 1"),
        ('{"mines": 3}', 'no list of "tiles"'),
        ('{"demine_tiles": 1, "tiles": [{"sign": "12"}]}', "sign of tile 1 must be 0 to 8"),
        ('{"demine_tiles": 1, "tiles": [{"picture": "é"}]}', "picture of tile 1 is damaged"),
    ],
)
def test_a_bad_file_is_refused_and_left_as_it_is(text, cause, tmp_path):
    (tmp_path / "tiles").write_text(text)
    result = convert(SHOT, "--tiles", tmp_path / "tiles")
    assert (result.exit_code, cause in result.stderr) == (2, True)
    assert (tmp_path / "tiles").read_text() == text
