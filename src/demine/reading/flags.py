"""Checks a position before it is analysed, and says which flags are taken on trust."""

from demine.board import Position, codes
from demine.counting import require_possible, unproven_flags  # type: ignore[import-untyped,unused-ignore]

_MOST_NAMED = 12


def check_position(position: Position) -> tuple[str, ...]:
    """A note naming the flags that the numbers do not prove. Raises if no layout fits."""
    require_possible(position)
    unproven = unproven_flags(position) if codes.FLAG in position.cells else ()
    if not unproven:
        return ()
    named = ", ".join(map(str, unproven[:_MOST_NAMED]))
    if len(unproven) > _MOST_NAMED:
        named += f" and {len(unproven) - _MOST_NAMED} more"
    return (
        f"Flags are taken as mines, but the numbers do not prove {named}. "
        "--ignore-flags takes flags as hidden cells.",
    )
