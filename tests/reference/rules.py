"""The rules, and every layout that fits a position, by brute force."""

from itertools import combinations, product


def all_cells(width, height):
    return list(product(range(height), range(width)))


NUMBERS = "0123456789ABCD"


def is_step(cell, down, right, rules):
    reach = sorted([abs(down), abs(right)])
    if "hex" in rules:
        return (
            abs(right) == 1 if down == 0 else abs(down) == 1 and right + 1 - cell[0] % 2 in (0, 1)
        )
    if "triangles" in rules:
        towards_tip = -1 if sum(cell) % 2 == 0 else 1
        return abs(down) <= 1 and (down != towards_tip or abs(right) <= 1)
    if "knight" in rules:
        return reach == [1, 2]
    return reach[0] == 0 if "cross" in rules else reach[1] == 1


def neighbours(cell, width, height, rules=()):
    found = set()
    for down, right in product(range(-2, 3), repeat=2):
        if is_step(cell, down, right, rules):
            row, column = cell[0] + down, cell[1] + right
            found.add((row % height, column % width) if "wrap" in rules else (row, column))
    return frozenset(found.intersection(all_cells(width, height)) - {cell})


def weight(cell, rules=()):
    if sum(cell) % 2:
        return 2 if "multiple" in rules else 1
    return -1 if "negation" in rules else 1


def value(mines, rules=()):
    """What a truthful number shows with these mines around it."""
    return abs(sum(weight(mine, rules) for mine in mines))


def can_show(count, shown, rules=()):
    if "liar" in rules and count > 0:
        return shown > 0 and abs(shown - count) == 1
    return abs(shown - count) == ("off-by-one" in rules)


def opens(shown, rules=()):
    return shown == 0 and "negation" not in rules and "off-by-one" not in rules


def obeys_laws(mines, width, height, rules=()):
    def placed(shape):
        for row, column in all_cells(width, height):
            cells = {(row + down, column + right) for down, right in shape}
            if "wrap" in rules:
                cells = {(y % height, x % width) for y, x in cells}
            if sum(0 <= y < height and 0 <= x < width for y, x in cells) == len(shape):
                yield cells

    if "quad" in rules and any(box.isdisjoint(mines) for box in placed(all_cells(2, 2))):
        return False
    for down, right in [(0, 1), (1, 0), (1, 1), (1, -1)] if "triplet" in rules else []:
        if any(line <= mines for line in placed([(n * down, n * right) for n in range(3)])):
            return False
    return "balance" not in rules or all(
        len({sum(mine[axis] == line for mine in mines) for line in range(lines)}) == 1
        for axis, lines in enumerate((height, width))
    )


def fitting_layouts(grid, mines, rules=()):
    """Each layout as a frozenset of mines. A flag is hidden; a total of None allows any."""
    width, height = len(grid[0]), len(grid)
    sign = {(row, column): grid[row][column] for row, column in all_cells(width, height)}
    hidden = [cell for cell in sign if sign[cell] in "x!"]
    known = frozenset(cell for cell in sign if sign[cell] == "@")
    clues = [
        (neighbours(cell, width, height, rules), NUMBERS.index(sign[cell]))
        for cell in sign
        if sign[cell] in NUMBERS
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
        if all(can_show(value(layout & around, rules), shown, rules) for around, shown in clues)
        and obeys_laws(layout, width, height, rules)
    ]
