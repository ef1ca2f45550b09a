"""A board that cannot be dealt, in a player's words."""

from collections.abc import Iterator
from contextlib import contextmanager

from demine.board import ImpossibleError, LimitError
from demine.play.game import Setup
from demine.web.service.routing import RefusedError


@contextmanager
def refusing(setup: Setup, lead: str) -> Iterator[None]:
    """If no mines can be laid inside it, refuses with `lead` and then the change to make."""
    try:
        yield
    except (ImpossibleError, LimitError) as error:
        if error.kind == "job-failed":  # which may be no fault of the board's
            raise
        change = "another number of mines" if setup.gives_clues else "fewer mines"
        change = "another grade" if setup.grade else change
        raise RefusedError(
            422, f"{lead} {'fewer hard moments' if setup.hard else change}."
        ) from None
