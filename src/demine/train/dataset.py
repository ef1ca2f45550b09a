"""Positions from the bot's games, with their exact odds, their mines and the bot's move."""

import shutil
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy

from demine._core import bot as bot_kernel, train as kernel
from demine.board import LimitError, MalformedError, counted, whole_number
from demine.engine.system import remove_stale_drafts, require_writable, workers
from demine.play.simulate import Level, Match
from demine.train import npz

MAX_POSITIONS = 10**10

_ENDLESS = 1 << 62
# A job's games have about so many cells, and it holds at most so many cells of positions at once.
_CELLS_PER_JOB = 4_000
_CELLS_PER_PIECE = 1 << 22
# After games of so many cells in all without a position, none is expected.
_BARREN_CELLS = 10_000_000


@dataclass(frozen=True, slots=True)
class Dataset:
    """What was written. The last of its games may be cut off."""

    file: str
    board: str
    positions: int
    games: int
    seed: int
    bytes: int
    too_tangled: int

    def to_json(self) -> dict[str, Any]:
        """What `demine dataset` prints as JSON."""
        return asdict(self)

    def __str__(self) -> str:
        return (
            f"Wrote {counted(self.positions, 'position')} from {counted(self.games, 'game')} "
            f"on {self.board} to {self.file} ({self.bytes / 1e6:,.1f} MB)."
        )


def write_dataset(
    path: Path,
    match: Match,
    positions: int,
    level: Level = "strong",
    only_guesses: bool = False,
    threads: int | None = None,
    progress: Callable[[int], object] | None = None,
) -> Dataset:
    """Writes the first `positions` positions of the match, and tells `progress` how many so far."""
    positions = whole_number("The number of positions", positions, 1, MAX_POSITIONS)
    if not match.board.rules.is_truthful:
        raise MalformedError(
            f"There are no data sets under the {match.board.rules.lie} rule: a layout does not "
            "fix the numbers that it shows, so the layouts that fit are not equally likely."
        )
    source = _Source(match, level, only_guesses, positions)
    threads = workers.thread_count(threads)
    row = source.labelled(source.blank(1))
    require_writable(path)
    remove_stale_drafts(path)
    needed, free = npz.room_needed(row, positions), shutil.disk_usage(path.resolve().parent).free
    if needed > free:
        raise LimitError(
            f"Writing {counted(positions, 'position')} takes {needed / 1e9:,.1f} GB, "
            f"and the disk of {path} has {free / 1e9:,.1f} GB free."
        )
    with closing(source.pieces(threads, progress)) as pieces:
        npz.write(path, row, positions, pieces)
    sizes = path.stat().st_size, source.tangled
    return Dataset(str(path), match.board.name, positions, source.games, match.seed, *sizes)


class _Source:
    """Plays the games on threads, and yields their positions in order."""

    def __init__(self, match: Match, level: Level, only_guesses: bool, positions: int) -> None:
        self._match, self._level, self._only_guesses = match, bot_kernel.Level[level], only_guesses
        self._positions = positions
        self._piece_rows = min(positions, _CELLS_PER_PIECE // match.board.size)
        self._memory = bot_kernel.Memory()
        self.games = self.tangled = 0

    def blank(self, rows: int) -> npz.Arrays:
        """The arrays that the kernel fills, in its order."""
        grids = rows, self._match.board.height, self._match.board.width
        return {
            "position": numpy.empty(grids, numpy.int8),
            "mine_probability": numpy.empty(grids, numpy.float32),
            "mines": numpy.empty(grids, numpy.uint8),
            "action": numpy.empty(rows, numpy.int32),
            "game": numpy.empty(rows, numpy.int64),
        }

    def labelled(self, arrays: npz.Arrays) -> npz.Arrays:
        move = numpy.stack(numpy.divmod(arrays["action"], self._match.board.width), axis=1)
        return {**arrays, "move": move}

    def pieces(
        self, threads: int, progress: Callable[[int], object] | None
    ) -> Generator[npz.Arrays, None, None]:
        written, size = 0, self._match.board.size
        with closing(workers.spread(self._job, _ENDLESS, _CELLS_PER_JOB // size, threads)) as jobs:
            for played, piece in self._in_order(jobs):
                if rows := min(len(piece["game"]), self._positions - written):
                    self.games = int(piece["game"][rows - 1]) + 1
                    yield self.labelled({name: array[:rows] for name, array in piece.items()})
                    written += rows
                if progress is not None:
                    progress(written)
                if written == self._positions:
                    return
                if (barren := played - self.games) * size > _BARREN_CELLS:
                    wanted = "needed a guess" if self._only_guesses else "outlasted its first click"
                    raise LimitError(
                        f"None of {barren:,} games in a row on {self._match.board.name} {wanted}. "
                        "Try another number of mines."
                    )

    def _job(self, games: range, poll: workers.Poll) -> tuple[int, kernel.Recording, npz.Arrays]:
        match = self._match
        recording = kernel.Recording(
            *(match.board.native, *match.dealing, self._level, self._memory),
            *(match.seed, games.start, games.stop, self._only_guesses),
        )
        return games.stop, recording, self._record(recording, poll)

    def _in_order(
        self, jobs: Iterator[tuple[int, kernel.Recording, npz.Arrays]]
    ) -> Iterator[tuple[int, npz.Arrays]]:
        """Each piece, and the end of its job's games. A job that outgrew one piece goes on here."""
        for played, recording, piece in jobs:
            earlier = self.tangled
            while True:
                self.tangled = earlier + recording.tangled
                yield played, piece
                if len(piece["game"]) < self._piece_rows:
                    break
                piece = self._record(recording, lambda: None)

    def _record(self, recording: kernel.Recording, poll: workers.Poll) -> npz.Arrays:
        arrays = self.blank(self._piece_rows)
        positions, chances, mines, moves, games = arrays.values()
        rows = recording.record(positions, chances, mines, moves, games, poll)
        return {name: array[:rows] for name, array in arrays.items()}
