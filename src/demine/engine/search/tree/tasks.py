"""Searches one part with a budget of work, and finds where to split it if that is too little."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from demine._core.search import MAX_LAYOUTS, Job, Part
from demine.board import Position, codes, equal_hidden_cells
from demine.engine.count import count_layouts
from demine.engine.search.searcher import Searcher, Wins
from demine.engine.search_files import Key


class Task(NamedTuple):
    """The part is the position, or its dig `at`. `origin` is what the whole search began with.
    `entries` are the tree's latest bounds, for the table."""

    origin: Position
    cells: bytes
    at: int | None
    job: Job
    wanted: int
    grain: int
    is_doubtful: bool
    budget: int
    entries: bytes


class Found(NamedTuple):
    """A position, with the bounds that need no search."""

    position: Position
    key: Key
    layouts: int
    wins: Wins
    is_played: bool


class Report(NamedTuple):
    """A state that is too large has `choices`. A dig that is, or an only choice, has `parts`."""

    wins: Wins
    is_done: bool = False
    is_played: bool = False
    choices: list[tuple[int, Wins]] | None = None
    parts: dict[int, Found] | None = None


def run(task: Task, searcher: Searcher, watch: Callable[[], object] = lambda: None) -> Report:
    position, at = replace(task.origin, cells=task.cells), task.at
    searcher.table.restore(task.entries)
    part = Part(task.job, task.grain, task.is_doubtful, task.budget)
    moves = () if at is None else (at,)
    outcome = searcher.part(
        position, moves, part, task.wanted, unread_cells(task.origin, position), watch
    )
    if outcome is None:
        return Report((0, count_layouts(position)))
    found = outcome.part
    report = Report(found.wins, searcher.limit is None and not found.is_too_large, found.is_played)
    if not found.is_too_large:
        return report
    if at is None:
        choices = (
            _without_images(position, found.digs) if searcher.settings.symmetry else found.digs
        )
        report = report._replace(choices=choices)
        if len(choices) != 1:
            return report
        at = choices[0][0]
    parts = {}
    for number, shown in outcomes(position, at).items():
        if (seen := look(task.origin, shown, searcher)) is None:
            return Report(found.wins)
        parts[number] = seen
    return report._replace(parts=parts)


def look(
    origin: Position, position: Position, searcher: Searcher, counts_twins: bool = True
) -> Found | None:
    """None at a limit."""
    # No play wins so many, so the proof of that is at hand.
    part, wanted = Part(Job.LOOK if counts_twins else Job.PROVE, 0, False, 0), MAX_LAYOUTS + 1
    outcome = searcher.part(position, (), part, wanted, unread_cells(origin, position))
    if outcome is None or searcher.limit is not None:
        return None
    found = outcome.part
    return Found(position, found.key, outcome.layouts, found.wins, found.is_played)


def outcomes(position: Position, at: int) -> dict[int, Position]:
    """The positions that a dig can lead to, by the number shown."""
    board, rules, cell = position.board, position.board.rules, position.board.cell(at)
    reach = sum(abs(rules.weight(other)) for other in board.neighbours(cell))
    return {
        number: shown
        for number in range(min(reach, rules.most_shown) + 1)
        if count_layouts(shown := position.with_code(number, [cell]))
    }


def unread_cells(origin: Position, position: Position) -> list[int]:
    """The cells that a first click spared. They are safe, and still to be dug."""
    pairs = enumerate(zip(origin.cells, position.cells, strict=True))
    return [at for at, pair in pairs if pair == (codes.HIDDEN, codes.UNKNOWN)]


def _without_images(position: Position, digs: list[tuple[int, Wins]]) -> list[tuple[int, Wins]]:
    first_of = {at: cells[0] for cells in equal_hidden_cells(position) for at in cells}
    kept: dict[int, Wins] = {}
    for at, wins in digs:
        kept.setdefault(first_of.get(at, at), wins)
    return list(kept.items())
