"""Boards under every mix of tilings, weights and meanings."""

import zlib
from contextlib import suppress
from dataclasses import replace
from itertools import product

import numpy
import pytest

import demine
from demine import Board, Game, MalformedError
from demine.engine.generate import generate_many
from tests.reference.clearing import first_cells, opened_by_logic
from tests.reference.rules import all_cells


def allowed_mixes():
    kinds = ["hex", "triangles", "knight", "cross"], ["wrap"], ["multiple", "negation"]
    for names in product(*(["", *kind] for kind in (*kinds, ["liar", "off-by-one"]))):
        with suppress(MalformedError):
            yield str(Board(6, 4, 3, " ".join(names)).rules)


def is_cleared(layout, opened):
    return len(opened) == layout.board.size - layout.board.mines


@pytest.mark.parametrize("rules", list(allowed_mixes()))
def test_a_slow_player_clears_each_board_and_agrees_with_check(rules):
    for no_guess in True, False:
        layout = demine.generate("6x4/3", (1, 2), 1, rules=rules, no_guess=no_guess)
        opened = opened_by_logic(layout.grid, (1, 2), layout.board.rules)
        verdict = demine.check(layout)
        assert verdict.no_guess == is_cleared(layout, opened) >= no_guess
        assert verdict or set(verdict.stuck.hidden) == set(all_cells(6, 4)) - opened


@pytest.mark.parametrize(
    ("board", "rules", "checksum"),
    [
        ("hard", "hex", 0xC8816322),
        ("hard", "triangles", 0x30F6ADD6),
        ("16x16/90", "hex,wrap", 0x66BC9691),
        ("16x16/100", "cross", 0xD1E65021),
        ("16x16/110", "multiple", 0x61752DB4),
        ("16x16/45", "negation", 0xFA6C21FD),
        ("16x16/40", "off-by-one", 0xC9B0F731),
        ("12x12/22", "knight,negation,off-by-one", 0x447F5019),
        ("medium", "triangles,off-by-one", 0xA1334438),
    ],
)
def test_the_counter_clears_large_and_repaired_boards_which_seeds_keep(board, rules, checksum):
    layout = demine.generate(board, seed=2025, rules=rules)
    game = Game(layout).dig(layout.start)
    while game.status == "playing" and (safe := demine.odds(game.position).safe):
        game = game.play(safe)
    assert game.status == "won"
    assert zlib.crc32("".join(layout.grid).encode()) == checksum


@pytest.mark.parametrize("rules", ["negation", "off-by-one"])
def test_gentle_repair_leaves_no_part_bare_or_piled(rules):
    layouts = generate_many("16x16/45", 80, seed=4, rules=rules, threads=1)
    mines = numpy.array([[[sign == "*" for sign in row] for row in one.grid] for one in layouts])
    rim = numpy.ones((16, 16), bool)
    rim[2:-2, 2:-2] = False
    assert 0.8 < mines[:, rim].mean() / (45 / 247) < 1.25


@pytest.mark.parametrize("rules", ["negation", "hex,off-by-one"])
def test_with_no_start_check_finds_a_foothold_that_works_if_any_does(rules):
    answers = set()
    for layout in generate_many("7x6/5", 25, seed=2, rules=rules, no_guess=False, threads=1):
        safe = set(all_cells(7, 6)).difference(layout.mines)
        starts = [at for at in safe if first_cells(layout.grid, at, layout.board.rules) != {at}]
        working = [cell for cell in starts if demine.check(layout, cell)]
        verdict = demine.check(replace(layout, start=None))
        assert verdict.no_guess == bool(working)
        assert verdict.start in (working or starts)
        answers.add(verdict.no_guess)
    assert answers == {True, False}


@pytest.mark.parametrize(("first_click", "shown"), [("opening", 9), ("safe", 1)])
def test_only_a_promised_opening_gives_a_foothold(first_click, shown):
    options = {"rules": "negation", "no_guess": False, "first_click": first_click}
    for layout in generate_many("9x9/2", 10, (4, 4), seed=1, **options):
        assert 81 - len(Game(layout).dig((4, 4)).position.hidden) == shown
