"""Which flags are taken on trust."""

from demine.board import LimitError, Note, Position, list_cells


def flag_notes(position: Position) -> tuple[Note, ...]:
    """A note naming the flags that the numbers do not prove, in a position that is possible."""
    from demine.engine.count import unproven_flags

    try:
        unproven = unproven_flags(position)
    except LimitError:
        text = "Flags are taken as mines, and were too costly to check."
        return (Note("unchecked-flags", text, "ignore-flags"),)
    if not unproven:
        return ()
    text = f"Flags are taken as mines, but the numbers do not prove {list_cells(unproven)}."
    return (Note("unproven-flags", text, "ignore-flags", {"cells": unproven}),)
