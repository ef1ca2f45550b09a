"""Checks a position before it is analysed, and says which flags are taken on trust."""

from demine.board import LimitError, Position
from demine.counting import require_possible, unproven_flags
from demine.render.wording import list_cells

_ADVICE = "--ignore-flags takes them as hidden cells."


def check_position(position: Position) -> tuple[str, ...]:
    """A note naming the flags that the numbers do not prove. Raises if no layout fits."""
    require_possible(position)
    try:
        unproven = unproven_flags(position)
    except LimitError:
        return (f"Flags are taken as mines, and were too costly to check. {_ADVICE}",)
    if not unproven:
        return ()
    named = list_cells(unproven)
    return (f"Flags are taken as mines, but the numbers do not prove {named}. {_ADVICE}",)
