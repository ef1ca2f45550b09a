"""Writes the play that wins a solution's layouts."""

from pathlib import Path

from demine.board import LimitError
from demine.engine.search.question import Question, checked_size
from demine.engine.search.searcher import Searcher
from demine.engine.search.solution import CAUSES, Solution
from demine.engine.search_files import MAX_LAYOUTS, Strategy, strategy as strategy_format
from demine.engine.system import files


def require_strategy_fits(path: Path, question: Question) -> None:
    """Refuses before the search what could not be written, or verified, after it."""
    if (layouts := checked_size(question)) > MAX_LAYOUTS:
        raise LimitError(
            f"A strategy can cover {MAX_LAYOUTS:,} layouts, and this position has {layouts:,}. "
            "Solve it without one."
        )
    files.require_writable(path)


def write_strategy(path: Path, question: Question, solution: Solution, searcher: Searcher) -> None:
    """The solution must be exact. The searcher's table still holds most of what this needs."""
    start = solution.best_moves[0]
    at = question.position.board.index(start)
    if question.layouts_differ:
        guesses = searcher.strategy(question.opened(at), [], question.spared(at))
    else:
        guesses = searcher.strategy(question.position, [at])
    if searcher.limit is not None:
        raise LimitError(
            f"{path} was not written, as {CAUSES[searcher.limit]}. The answer is exact:\n{solution}"
        )
    if question.first_click == "safe" and not question.layouts_differ:
        guesses = guesses[1:]  # a click that cannot lose is no guess
    spared = None if question.first_click == "any" else start
    strategy = Strategy(question.position, question.first_click, spared, guesses)
    files.replace_file(path, strategy_format.write(strategy))
