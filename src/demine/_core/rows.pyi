class ByCell:
    """A base for a class with `_rows`, a tuple of tuples, and `_checked_item(cell)`."""

    def __getitem__(self, cell: tuple[int, int], /) -> float:
        """From `_rows` if the cell is plainly in them, and otherwise from `_checked_item`."""
