"""A click's verdict from its definition, over every layout that fits."""

from collections import defaultdict
from fractions import Fraction
from functools import cache

from tests.reference.rules import all_cells, fitting_layouts, neighbours, value


def verdict(grid, mines, rules, click):
    """The verdict on a click that changed something and is not the first dig, and its risk.

    A guess while something is safe is `harmless` if it wins as many layouts as any play.
    """
    layouts = fitting_layouts([row.replace("!", "x") for row in grid], mines, rules)
    hit = sum(not layout.isdisjoint(click.dug or [click.cell]) for layout in layouts)
    risk = Fraction(hit, len(layouts))
    if not click.dug:
        return {0: "wrong", 1: "proved"}.get(risk, "unproved") if click.mark == "!" else None, None
    if risk in (0, 1):
        return ("blunder" if risk else "proved"), risk
    if _hidden(grid) <= frozenset().union(*layouts):
        return "forced", risk
    is_free = not lies(rules) and chance_given_up(grid, mines, rules, click.dug) == 0
    return ("harmless" if is_free else "needless"), risk


def lies(rules):
    return "liar" in rules or "off-by-one" in rules


def _hidden(grid):
    return {at for at in all_cells(len(grid[0]), len(grid)) if grid[at[0]][at[1]] in "x!"}


@cache
def _game(width, height, rules):
    around = {cell: neighbours(cell, width, height, rules) for cell in all_cells(width, height)}

    def parts(layouts, cells):
        by_numbers = defaultdict(set)
        for layout in layouts:
            if layout.isdisjoint(cells):
                by_numbers[tuple(value(layout & around[cell], rules) for cell in cells)].add(layout)
        return list(map(frozenset, by_numbers.values()))

    @cache
    def wins(layouts):
        if len(layouts) == 1:
            return 1
        splits = [split for cell in around if (split := parts(layouts, [cell])) != [layouts]]
        best = 1
        for split in sorted(splits, key=lambda split: -sum(map(len, split))):
            survivors = sum(map(len, split))
            if survivors == len(layouts):  # a safe dig costs nothing
                return sum(map(wins, split))
            if survivors > best:
                best = max(best, sum(map(wins, split)))
        return best

    return parts, wins


def chance_given_up(grid, mines, rules, dug):
    parts, wins = _game(len(grid[0]), len(grid), tuple(rules))
    layouts = frozenset(fitting_layouts([row.replace("!", "x") for row in grid], mines, rules))
    return Fraction(wins(layouts) - sum(map(wins, parts(layouts, dug))), len(layouts))
