"""Writes the page's copy of the rule book, so that it can show a rule before any answer has come.

Usage: python -m demine.web.rule_cards
"""

from pathlib import Path

from demine.board import (
    RULE_BOOK,
    Board,
    Layout,
    Rules,
    codes,
    counted,
    presets_under,
)
from demine.web import codec
from demine.web.service import Message, Shape, shape_of

FILE = Path(__file__).with_name("static") / "board" / "rule-book.js"


class Picture(Message):
    """A small position. Its number counts the `counted` cells, or a law holds in the `outlined`."""

    width: int
    cells: str
    caption: str
    counted: tuple[int, ...] = ()
    outlined: tuple[int, ...] = ()


class Card(Message):
    name: str
    sentence: str
    shape: Shape
    picture: Picture


class Family(Message):
    """A tiling, and its difficulties as (width, height, mines)."""

    name: str
    rules: tuple[str, ...]
    boards: dict[str, tuple[int, int, int]]


def picture(name: str) -> Picture:
    """The rule's example, with the numbers that the engine gives it."""
    rules, rows = Rules.of(name), RULE_BOOK[name].example.split()
    signs = "".join(rows)
    board = Board(len(rows[0]), len(rows), signs.count("*"), rules.truthful)
    mines = [at for at, sign in enumerate(signs) if sign == "*"]
    sums = Layout.from_mines(board, map(board.cell, mines)).cells
    cells = "".join(
        codes.SIGNS[rules.shown_for(size)[0]] if sign == "?" else {"*": "!", ".": "x"}[sign]
        for sign, size in zip(signs, sums, strict=True)
    )
    if board.laws:
        law = board.laws[0]
        held = counted(len(set(mines).intersection(law.cells)), "flag")
        caption = f"A board on which the outlined {law.noun} holds {held}."
        return Picture(width=board.width, cells=cells, caption=caption, outlined=law.cells)
    number = signs.index("?")
    around = tuple(board.native.neighbours(number))
    held = counted(len(set(mines).intersection(around)), "flag")
    caption = f"A {cells[number]} that counts {len(around)} {rules.tiling.noun}s, with {held}."
    return Picture(width=board.width, cells=cells, caption=caption, counted=around)


def module() -> str:
    """The text of `FILE`."""
    cards = {
        name: Card(
            name=rule.heading,
            sentence=rule.sentence,
            shape=shape_of(Rules.of(name)),
            picture=picture(name),
        )
        for name, rule in RULE_BOOK.items()
    }
    tilings = [Rules(), *(rules for rules in map(Rules.of, RULE_BOOK) if not rules.has_squares)]
    return "\n".join(
        [
            "// Written by `python -m demine.web.rule_cards` from the rule book. Do not edit.",
            "",
            '/** @type {import("../types.js").Shape} */',
            f"export const STANDARD = {codec.write(shape_of(Rules()))};",
            "",
            '/** @type {Record<string, import("./rules.js").Card>} */',
            "export const RULES = {",
            *(f'  "{name}": {codec.write(card)},' for name, card in cards.items()),
            "};",
            "",
            '/** @type {import("./rules.js").Family[]} */',
            "export const FAMILIES = [",
            *(f"  {codec.write(_family(rules))}," for rules in tilings),
            "];",
            "",
        ]
    )


def _family(rules: Rules) -> Family:
    boards = {name: presets_under(rules)[name.lower()] for name in ("Easy", "Medium", "Hard")}
    return Family(name=f"{rules.tiling.noun.capitalize()}s", rules=rules.names, boards=boards)


if __name__ == "__main__":
    FILE.write_text(module(), encoding="utf-8", newline="\n")
