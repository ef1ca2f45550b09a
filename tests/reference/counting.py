"""Odds by plain enumeration, and a count for positions too large to enumerate."""

from collections import Counter
from fractions import Fraction

from tests.reference.rules import NUMBERS, all_cells, can_show, fitting_layouts, neighbours, weight


def chances(grid, mines, rules=(), density=Fraction(1, 2)):
    """The chance of a mine in each cell. With a total, the density weighs all layouts alike."""
    odds = density / (1 - density)
    weights = {layout: odds ** len(layout) for layout in fitting_layouts(grid, mines, rules)}
    whole = sum(weights.values())
    return {
        cell: sum(weight for layout, weight in weights.items() if cell in layout) / whole
        for cell in all_cells(len(grid[0]), len(grid))
    }


def count_cell_by_cell(grid, mines, rules=()):
    """Decides the cells in reading order, keeping the mines around each unfinished number.

    It knows no laws.
    """
    width, height = len(grid[0]), len(grid)
    sign = {(row, column): grid[row][column] for row, column in all_cells(width, height)}
    around = {at: neighbours(at, width, height, rules) for at in sign if sign[at] in NUMBERS}
    last = {at: max(cells) for at, cells in around.items()}
    ways = Counter({(0, (0,) * len(around)): 1})
    for cell in sign:
        touched = [(index, at) for index, at in enumerate(around) if cell in around[at]]
        before, ways = ways, Counter()
        for (placed, seen), count in before.items():
            for mine in {"x": (0, 1), "!": (0, 1), "@": (1,)}.get(sign[cell], (0,)):
                now, fits = list(seen), placed + mine <= mines
                for index, at in touched:
                    shown = NUMBERS.index(sign[at])
                    now[index] += mine * weight(cell, rules)
                    fits &= (
                        "negation" in rules
                        or now[index] <= shown
                        or can_show(now[index], shown, rules)
                    )
                    if last[at] == cell:
                        fits &= can_show(abs(now[index]), shown, rules)
                        now[index] = 0
                if fits:
                    ways[placed + mine, tuple(now)] += count
    return sum(count for (placed, _), count in ways.items() if placed == mines)
