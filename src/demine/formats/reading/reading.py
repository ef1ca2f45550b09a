"""What was read, and what the user should be told of it."""

from typing import TYPE_CHECKING, NamedTuple

from demine.board import Cell, Layout, Note, Position, as_position

if TYPE_CHECKING:
    from demine.formats.vision import Sighting


class Reading(NamedTuple):
    """What a player sees, the layout if there is one, and what the user should be told."""

    position: Position
    layout: Layout | None
    notes: tuple[Note, ...]
    guessed: bool = False
    picture: "Sighting | None" = None
    clashes: tuple[Cell, ...] = ()
    """A picture's numbers that cannot all be true."""

    def without_clashes(self) -> "Reading":
        """For printing only: what is left is not to be trusted either."""
        if not self.clashes:
            return self
        from demine.formats.reading.clashes import hiding

        return self._replace(position=hiding(self.position, self.clashes))

    @property
    def value(self) -> Position | Layout:
        """The layout, unless there is none or it would say more than is known of the board."""
        if self.layout is None or self.layout.board != self.position.known().board:
            return self.position
        has_trusted_flags = self.position.known_mines != as_position(self.layout).known_mines
        return self.position if has_trusted_flags else self.layout
