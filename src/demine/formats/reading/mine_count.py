"""Whether a count is the mine total or the mines left."""

from demine.board import ImpossibleError, Note, Position, codes
from demine.engine import count as counting
from demine.formats.boards import Draft


def settle_count(position: Position, draft: Draft) -> tuple[Position, tuple[Note, ...], bool]:
    """The position with its total, a note on how the count was read, and whether it fell back."""
    count, flags = draft.mines, position.cells.count(codes.FLAG) + position.cells.count(codes.KNOWN)
    if count is None:
        return position, (), False
    facts = {"count": count, "flags": flags}
    as_left = f"the mines left: with {flags} flagged, the total is {count + flags}"
    if draft.count_kind == "left":
        if count + flags < 0:
            raise ImpossibleError(f"{count} mines cannot be left with {flags} flagged.")
        note = Note("count", f"The count {count} was read as {as_left}.", None, facts)
        return position.with_total(count + flags), (note,) if flags else (), False
    if draft.count_kind == "exact" or not flags:
        return position.with_total(count), (), False

    as_total = position.with_total(count)
    note = Note("count", f"The count {count} was read as the total, flags included.", None, facts)
    if draft.count_kind == "total":
        return as_total, (note,), False
    if count + flags <= position.board.size:
        other = position.with_total(count + flags)
        if not counting.seems_possible(as_total) and counting.seems_possible(other):
            text = f"The count {count} is impossible as a total, so it was read as {as_left}."
            if position.known_mines:
                text += " A wrong flag would also explain the conflict."
            return other, (note._replace(text=text),), True
    return as_total, (note._replace(remedy="mines-left"),), False
