"""What the page is told of the rules is what the rule book says."""

import re
from pathlib import Path

import pytest

from demine.board import RULE_NAMES, Rules
from demine.web import rule_cards


def test_the_pages_rule_book_is_up_to_date():
    written = rule_cards.FILE.read_text(encoding="utf-8")
    assert written == rule_cards.module(), "Run python -m demine.web.rule_cards."


@pytest.mark.parametrize(
    ("name", "number"),
    {"hex": "2", "triangles": "3", "multiple": "3", "negation": "2", "off-by-one": "0"}.items(),
)
def test_a_picture_shows_the_number_that_its_rule_gives(name, number):
    picture = rule_cards.picture(name)
    assert picture.cells.strip("x!") == number
    assert len(picture.counted) == len(Rules.of(name).steps((1, 1)))


def test_the_engines_types_name_every_rule():
    types = (Path(__file__).parents[2] / "scripts/site/engine.d.ts").read_text(encoding="utf-8")
    listed = types.partition("export type Rule =")[2].partition(";")[0]
    assert tuple(re.findall(r'"(.+?)"', listed)) == RULE_NAMES
