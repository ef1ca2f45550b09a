"""Small layouts, drawn with a `*` for each mine."""

from demine.board import Board, Cell, Layout


def drawn(*rows: str, start: Cell | None = None, rules: str | None = None) -> Layout:
    mines = [(r, c) for r, row in enumerate(rows) for c, sign in enumerate(row) if sign == "*"]
    return Layout.from_mines(Board(len(rows[0]), len(rows), None, rules), mines, start)


# The first dig opens the top three rows, the third being 1 1 2 1 1. Logic clears the rest.
FIELD = drawn(".....", ".....", ".....", ".*.*.", ".....", start=(0, 0))

# After the first dig, the last column is a 50/50.
COIN_TOSS = drawn("...*", "....", start=(0, 0))
