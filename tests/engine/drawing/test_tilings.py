"""Drawings under every tiling and rule."""

import re
from collections import Counter
from itertools import pairwise
from math import dist
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from matplotlib.figure import Figure

import demine
from demine import Board, Position
from demine.board import DARK, RULE_NAMES, Rules, geometry
from demine.engine.drawing import Drawing, as_html, as_text, faces, plot
from tests.strategies import positions

SVG = "{http://www.w3.org/2000/svg}"
TILINGS = [None, "hex", "triangles"]


def drawn(rows, rules, **more):
    return Drawing(rows, rules=Rules.of(rules), **more)


def test_hexagons_have_shifted_rows():
    assert as_text(drawn(["1x!", "x2x", "xx0"], "hex")).splitlines() == [
        "Rules: hex",
        "    0 1 2",
        "  +-------",
        "0 | 1 x !",
        "1 |  x 2 x",
        "2 | x x 0",
    ]


def test_triangles_point_the_same_way_in_a_window():
    rows = ["1xAx", "xCx2", "x3xx"]
    assert as_text(drawn(rows, "triangles")).splitlines()[3:5] == [
        "0 |/ 1 \\ x / 10\\ x /",
        "1 |\\ x / 12\\ x / 2 \\",
    ]
    part = drawn(rows, "triangles", window=(range(1, 2), range(2, 4)))
    assert as_text(part).splitlines()[-1] == "1 |\\ x / 2 \\"


def test_dark_cells_show_without_colour():
    drawing = drawn(["xB", "3x"], "multiple", marks={(1, 0): "clue"})
    assert as_text(drawing).splitlines()[3:] == [
        "0 |  x   11'",
        "1 | (3)'  x",
        "A ' follows each dark square.",
    ]
    cells = re.findall(r'<td style="([^"]*)">([^<]*)', as_html(drawing))
    assert [text for style, text in cells if "gradient" in style] == ["11", "3"]


@pytest.mark.parametrize("rules", [None, "liar", "negation", "off-by-one"])
def test_a_zero_is_faint_only_if_it_opens(rules):
    [[zero]] = faces(drawn(["0"], rules))
    assert (zero.ink == DARK) == (rules in ("negation", "off-by-one"))


@settings(max_examples=40)
@given(positions(RULE_NAMES, longest_side=12))
def test_a_drawing_reads_back(position):
    board = position.board
    if min(board.width, board.height) > 1:  # under any rules, labels need two rows and columns
        caption = f"{position.mines} mines"
        assert demine.parse(as_text(drawn(position.grid, board.rules, caption=caption))) == position


@pytest.mark.parametrize("rows", ["\\x/1\\\n/x\\x/", "/x\\1/\n/x\\x/", "x\\1/\nx/x\\"])
def test_triangles_that_point_the_other_way_are_refused(rows):
    with pytest.raises(demine.MalformedError, match="out of step"):
        demine.parse(rows, rules="triangles")


@pytest.mark.parametrize("rules", TILINGS)
@pytest.mark.parametrize("size", [(1, 1), (1, 4), (5, 1), (4, 3), (5, 6)])
def test_the_border_is_the_edges_of_one_cell_alone(rules, size):
    board = Board(*size, None, rules)
    outlines = [board.outline(board.cell(at)) for at in range(board.size)]
    edges = Counter(tuple(sorted(ends)) for each in outlines for ends in pairwise([*each, each[0]]))
    sides = geometry.border(board.rules.tiling, *size)
    found = sorted(edge for side in sides.values() for edge in side)
    assert found == sorted(edge for edge, cells in edges.items() if cells == 1)
    xs, ys = zip(*(corner for outline in outlines for corner in outline), strict=True)
    assert geometry.extent(board.rules.tiling, *size) == (max(xs), max(ys))


@pytest.mark.parametrize(("rules", "corners"), [("hex", 6), ("triangles", 3)])
def test_notebooks_and_plots_draw_the_outlines(rules, corners):
    position = Position.from_grid(["x1x", "xxx"], 1, rules)
    for value in position, demine.odds(position), demine.hint(position), demine.check(position):
        picture = next(
            ElementTree.fromstring(f"<p>{value._repr_html_()}</p>".replace("&nbsp;", " ")).iter(
                f"{SVG}svg"
            )
        )
        polygons = [each.get("points").split() for each in picture.iter(f"{SVG}polygon")]
        assert list(map(len, polygons)) == [corners] * 6

    axes = Figure().subplots()
    plot([drawn(["x1x", "xxA"], rules)], axes)
    paths = axes.collections[0].get_paths()
    assert [text.get_text() for text in axes.texts] == ["1", "10"]
    for text, at in zip(axes.texts, (1, 5), strict=True):
        assert dist(paths[at].vertices[:corners].mean(0), text.get_position()) < 1e-9
