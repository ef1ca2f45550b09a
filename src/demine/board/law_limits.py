"""What the laws ask of a board's size and its mine total."""

from bisect import bisect_left, bisect_right
from math import lcm

from demine.board.laws import MOST_CELLS
from demine.board.rule_book import Shapes
from demine.board.rules import Rules

USUAL_SHARE = 3 / 8  # of mines: with fewer, a law is hard to keep or has little to say


def longest_side(rules: Rules) -> int | None:
    return MOST_CELLS if rules.needs_total else None


def total_step(width: int, height: int, rules: Rules) -> int:
    """The mine total must be a multiple of this."""
    return lcm(width, height) if rules.needs_total else 1


def totals(width: int, height: int, rules: Rules) -> range:
    """All that the laws may allow, with a mine and a safe cell. Some may still have no layout."""
    fewest, most = 1, width * height - 1
    for law in (law for law in rules.laws.values() if isinstance(law, Shapes)):
        for shape in law.shapes:
            rows, columns = (max(axis) - min(axis) + 1 for axis in zip(*shape, strict=True))
            apart = (height // rows) * (width // columns)  # so many copies share no cell
            fewest = max(fewest, apart * min(law.mines))
            most = min(most, width * height - apart * (len(shape) - max(law.mines)))
    step = total_step(width, height, rules)
    return range(fewest + -fewest % step, most + 1, step)


def easy_totals(width: int, height: int, rules: Rules) -> range:
    """The `totals` at which the laws are easy to keep, or else the one that is most usual."""
    easy = possible = totals(width, height, rules)
    for law in (law for law in rules.laws.values() if isinstance(law, Shapes)):
        fewest, most = (share * width * height for share in law.shares)
        easy = easy[bisect_left(easy, fewest) : bisect_right(easy, most)]
    usual = min(bisect_left(possible, width * height * USUAL_SHARE), len(possible) - 1)
    return easy or possible[usual : usual + 1]
