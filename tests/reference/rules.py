"""The rules, and every layout that fits a position, by brute force."""

from itertools import combinations, product


def all_cells(width, height):
    return list(product(range(height), range(width)))


def neighbours(cell, width, height, rules=()):
    found = set()
    for down, right in product(range(-2, 3), repeat=2):
        reach = sorted([abs(down), abs(right)])
        if reach == [1, 2] if "knight" in rules else reach[1] == 1:
            row, column = cell[0] + down, cell[1] + right
            found.add((row % height, column % width) if "wrap" in rules else (row, column))
    return frozenset(found.intersection(all_cells(width, height)) - {cell})


def can_show(count, shown, rules=()):
    if "liar" in rules and count > 0:
        return shown > 0 and abs(shown - count) == 1
    return shown == count


def fitting_layouts(grid, mines, rules=()):
    """Each layout as a frozenset of mines. A flag is hidden; a total of None allows any."""
    width, height = len(grid[0]), len(grid)
    sign = {(row, column): grid[row][column] for row, column in all_cells(width, height)}
    hidden = [cell for cell in sign if sign[cell] in "x!"]
    known = frozenset(cell for cell in sign if sign[cell] == "@")
    clues = [
        (neighbours(cell, width, height, rules), int(sign[cell]))
        for cell in sign
        if sign[cell].isdigit()
    ]
    layouts = (
        known.union(chosen)
        for count in range(len(hidden) + 1)
        if mines in (None, count + len(known))
        for chosen in combinations(hidden, count)
    )
    return [
        layout
        for layout in layouts
        if all(can_show(len(layout & around), shown, rules) for around, shown in clues)
    ]
