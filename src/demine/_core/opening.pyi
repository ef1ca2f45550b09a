from collections.abc import Callable

from demine._core.board import Grid

class Survey:
    def __init__(
        self, grid: Grid, cells: bytes, total: int | None, density: float, work: int, memory: int, /
    ) -> None: ...
    @property
    def fits(self) -> bool: ...
    @property
    def work(self) -> int: ...
    def chances(self, approximate: bool, work: int, /) -> list[float]: ...
    def every_cell(
        self,
        view: bytes,
        classes: bytes,
        count: int,
        draws: int,
        seed: int,
        stream: int,
        poll: Callable[[], None],
        /,
    ) -> bytes: ...
    def one_cell(
        self,
        view: bytes,
        cell: int,
        draws: int,
        seed: int,
        stream: int,
        poll: Callable[[], None],
        /,
    ) -> bytes: ...
