from typing import Any, TypeAlias

from numpy.typing import NDArray

from demine._core.board import FirstClick, Grid
from demine._core.bot import Level, Memory
from demine.engine.system import Poll

_Array: TypeAlias = NDArray[Any]

class Boards:
    """Results are written into the caller's arrays. An outcome is a place in gym's `Outcome`."""

    def __init__(
        self,
        grid: Grid,
        mines: int,
        start: int,
        first_click: FirstClick,
        is_no_guess: bool,
        level: Level,
        count: int,
        /,
    ) -> None: ...
    def begin(self, board: int, seed: int, game: int, stride: int, /) -> None: ...
    def begin_next(self, board: int, /) -> None: ...
    def end(self, board: int, /) -> None: ...
    def dig(self, board: int, cell: int, /) -> int: ...
    def step(self, actions: _Array, outcomes: _Array, /) -> None: ...
    def games(self, games: _Array, /) -> None: ...
    def observe(self, codes: _Array, masks: _Array, /) -> None: ...
    def advise(self, chances: _Array, moves: _Array | None, work_limit: int, /) -> None: ...
    def state(self, board: int, /) -> tuple[bytes, bytes, int]:
        """The position, the layout and the latest outcome."""

class Recording:
    def __init__(
        self,
        grid: Grid,
        mines: int,
        start: int,
        first_click: FirstClick,
        level: Level,
        memory: Memory,
        seed: int,
        first: int,
        end: int,
        only_guesses: bool,
        /,
    ) -> None: ...
    def record(
        self,
        positions: _Array,
        chances: _Array,
        mines: _Array,
        moves: _Array,
        games: _Array,
        poll: Poll,
        /,
    ) -> int:
        """The rows filled: all of them, unless the games are over."""

    @property
    def tangled(self) -> int: ...
