"""Chances and sizes of openings, by digging every cell of every layout."""

from fractions import Fraction
from itertools import product

from tests.reference.rules import all_cells, fitting_layouts, neighbours, opens


def revealed(cell, mines, hidden, around):
    """The hidden cells that a dig reveals if it opens an area, and otherwise none."""
    if cell in mines or around[cell] & mines:
        return set()
    found, waiting = {cell}, [cell]
    while waiting:
        at = waiting.pop()
        if not around[at] & mines:
            waiting += (around[at] & hidden) - found
            found |= around[at] & hidden
    return found


def openings(grid, mines, rules=(), density=Fraction(1, 5), counted=None):
    """For each hidden cell of `counted`, its chance, mean size and the variance of its size."""
    width, height = len(grid[0]), len(grid)
    cells = all_cells(width, height)
    around = {cell: neighbours(cell, width, height, rules) for cell in cells}
    hidden = {(row, column) for row, column in counted or cells if grid[row][column] == "x"}
    layouts = fitting_layouts(grid, mines, rules)
    odds = density / (1 - density) if mines is None else Fraction(1)
    weights = [odds ** len(layout) for layout in layouts]
    answers = {}
    for cell in hidden:
        sizes = [len(revealed(cell, each, hidden, around)) * opens(0, rules) for each in layouts]
        opening, total, squares = (
            sum(weight * size**power for weight, size in zip(weights, sizes, strict=True) if size)
            for power in range(3)
        )
        mean = total / opening if opening else None
        answers[cell] = opening / sum(weights), mean, mean and squares / opening - mean**2
    return answers


def second_click(width, height, mines, start, cell, rules=()):
    """The chance that `cell` opens, once `start` was safe and opened nothing."""
    near_start, near_cell = (neighbours(at, width, height, rules) for at in (start, cell))
    layouts = fitting_layouts(["x" * width] * height, mines, rules)
    numbered = [layout for layout in layouts if start not in layout and layout & near_start]
    return Fraction(sum(not layout & {cell, *near_cell} for layout in numbered), len(numbered))


def every_rule_set():
    names = ("wrap", "knight", "liar")
    return [
        [name for name, used in zip(names, uses, strict=True) if used]
        for uses in product([False, True], repeat=3)
    ] + [["hex"], ["triangles"], ["cross"], ["multiple"], ["negation"], ["hex", "off-by-one"]]
