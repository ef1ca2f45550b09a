from collections.abc import Sequence

class Grid:
    def __init__(
        self,
        width: int,
        height: int,
        offsets: Sequence[tuple[int, int]],
        wrap: bool,
        meanings: Sequence[int],
        /,
    ) -> None: ...
    def neighbours(self, cell: int, /) -> list[int]: ...
