"""Every error that demine raises on purpose."""


class DemineError(Exception):
    """The base of all demine's errors. The message is written for the user."""


class InputError(DemineError, ValueError):
    """The request cannot be answered as it stands."""


class MalformedError(InputError):
    """The input cannot be read, or is past a stated limit."""


class ImpossibleError(InputError):
    """No layout of mines fits the position. `cells` holds those that conflict, if some do."""

    def __init__(self, message: str, cells: tuple[tuple[int, int], ...] = ()) -> None:
        super().__init__(message)
        self.cells = cells


class FinishedError(InputError):
    """No hidden cell can be safe, so there is no move to make."""


class LimitError(DemineError):
    """A limit on time, work or memory was reached before there was an answer."""
