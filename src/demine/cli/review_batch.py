"""Reviews many replay files, each in a process of a pool, since most of the work holds the GIL."""

import os
import signal
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, Self

from demine.board import DemineError
from demine.cli.batch import failure
from demine.cli.output import tell
from demine.cli.remedies import FLAGS
from demine.engine.system import WAIT_SECONDS
from demine.formats.reading import read_replay
from demine.formats.replays import SUFFIXES
from demine.play.review import Review, Summary, review

# Below this many files, starting processes takes longer than it saves.
_FEWEST_FOR_A_POOL = 4
_MOST_ON_WINDOWS = 60  # it can wait for no more handles at once
_SECONDS_BETWEEN_REPORTS = 2.0


class Outcome(NamedTuple):
    """`answer` is the game's JSON. A file that failed has its error there, and no summary."""

    file: str
    answer: dict[str, Any]
    summary: Summary | None = None

    @classmethod
    def of(cls, file: str, game: Review, whole: bool) -> Self:
        return cls(file, game.to_json() if whole else game.figures_json(), Summary.of(game))


def replay_paths(files: Iterable[str]) -> list[str]:
    """The files that were named, and for each folder the replays in it and below it, sorted."""
    paths = []
    for file in files:
        if not os.path.isdir(file):
            paths.append(file)
            continue
        found = (os.path.join(top, name) for top, _, names in os.walk(file) for name in names)
        paths += sorted(filter(_is_replay, found))
    return paths


def _is_replay(path: str) -> bool:
    name = os.path.basename(path).lower()
    is_named = name.removesuffix(".txt").rpartition(".")[2] in SUFFIXES and name[0] != "."
    return is_named and (os.path.isfile(path) or not os.path.exists(path))  # a pipe would block


def review_all(
    paths: list[str], format: str | None, whole: bool, workers: int
) -> Iterator[Outcome]:
    """The outcomes in order, with progress on standard error."""
    job = partial(_review_file, format, whole)
    if workers == 1 or len(paths) < _FEWEST_FOR_A_POOL:
        yield from _with_progress(map(job, paths), len(paths))
        return
    from multiprocessing import Pool, TimeoutError

    def next_outcome() -> Outcome:
        while True:
            with suppress(TimeoutError):
                return results.next(WAIT_SECONDS)

    count = min(workers, len(paths), _MOST_ON_WINDOWS if sys.platform == "win32" else workers)
    with Pool(count, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        results = pool.imap(job, paths)
        yield from _with_progress((next_outcome() for _ in paths), len(paths))


def _review_file(format: str | None, whole: bool, path: str) -> Outcome:
    try:
        return Outcome.of(path, review(read_replay(Path(path), format=format)), whole)
    except DemineError as error:
        return Outcome(path, failure(error, FLAGS))


def _with_progress(outcomes: Iterable[Outcome], count: int) -> Iterator[Outcome]:
    """A terminal gets one line that is rewritten. A log gets a line every few seconds."""
    is_terminal, due = sys.stderr.isatty(), time.monotonic() + _SECONDS_BETWEEN_REPORTS
    line = ""
    for done, outcome in enumerate(outcomes, 1):
        if is_terminal:
            tell(" " * len(line), end="\r")
        yield outcome
        line = f"Reviewed {done} of {count}."
        if is_terminal and done < count:
            tell(line, end="\r")
        elif not is_terminal and time.monotonic() >= due:
            tell(line)
            due = time.monotonic() + _SECONDS_BETWEEN_REPORTS
