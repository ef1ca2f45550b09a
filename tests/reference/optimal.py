"""Perfect play by plain memoised recursion over sets of layouts."""

from collections import defaultdict
from functools import cache

from tests.reference.rules import all_cells, fitting_layouts, neighbours, value


def _game(grid, rules):
    """The hidden cells, and how digging one splits a set of layouts."""
    width, height = len(grid[0]), len(grid)
    hidden = [(row, col) for row, col in all_cells(width, height) if grid[row][col] == "x"]
    around = {cell: neighbours(cell, width, height, rules) for cell in hidden}

    @cache
    def number(layout, cell):
        return value(layout & around[cell], rules)

    def parts(layouts, cell):
        by_number = defaultdict(list)
        for layout in layouts:
            if cell not in layout:
                by_number[number(layout, cell)].append(layout)
        return [frozenset(part) for part in by_number.values()]

    return around, parts


def move_wins(grid, mines, rules=(), first_click="any"):
    """For each hidden cell that has any layouts: (the wins after digging it first, the layouts).

    This is the definition: it tries every dig, with no pruning at all.
    """
    around, parts = _game(grid, rules)

    @cache
    def wins(layouts):
        if len(layouts) == 1:
            return 1
        # A dig that leaves the layouts as they are changes nothing.
        splits = [split for cell in around if (split := parts(layouts, cell)) != [layouts]]
        return max(sum(map(wins, split)) for split in splits)

    everything = fitting_layouts(grid, mines, rules)
    result = {}
    for cell in around:
        clear = {"any": set(), "safe": {cell}, "opening": {cell} | around[cell]}[first_click]
        if layouts := [layout for layout in everything if not layout & clear]:
            result[cell] = sum(map(wins, parts(layouts, cell))), len(layouts)
    return result


@cache
def best_wins(grid, mines, rules=()):
    """For positions too wide for the definition: a safe dig is free, and none wins a mine."""
    around, parts = _game(grid, rules)

    @cache
    def wins(layouts):
        risky = set().union(*layouts)
        for cell in around:
            is_free = cell not in risky and around[cell] & risky
            if is_free and len(split := parts(layouts, cell)) > 1:
                return sum(map(wins, split))
        best = 1
        for cell in sorted(risky & around.keys()):
            split = parts(layouts, cell)
            if sum(map(len, split)) > best:
                best = max(best, sum(map(wins, split)))
        return best

    return wins(frozenset(fitting_layouts(grid, mines, rules)))
