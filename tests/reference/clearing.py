"""What complete logic opens of a layout, by keeping every layout that still fits."""

from itertools import combinations

from tests.reference.rules import NUMBERS, all_cells, can_show, neighbours, opens, value


def first_cells(rows, start, rules):
    """The start, and its neighbours if it gives a foothold."""
    around = neighbours(start, len(rows[0]), len(rows), rules)
    is_clear = all(rows[row][column] != "*" for row, column in around)
    return {start, *around} if is_clear and not opens(0, rules) else {start}


def opened_by_logic(rows, start, rules):
    width, height = len(rows[0]), len(rows)
    cells, opened, fresh = set(all_cells(width, height)), set(), first_cells(rows, start, rules)
    fitting = list(map(frozenset, combinations(cells - fresh, "".join(rows).count("*"))))
    while fresh:
        for row, column in fresh:
            around = neighbours((row, column), width, height, rules)
            shown = NUMBERS.index(rows[row][column])
            fitting = [m for m in fitting if can_show(value(m & around, rules), shown, rules)]
        opened |= fresh
        fresh = cells.difference(opened, *fitting)
    return opened
