"""What many games have in common: where the time goes, and how games are lost."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple, Self

from demine.play.review.result import Review

# A longer pause is a break, not thought.
_LONGEST_THOUGHT = 30.0

_LOSSES = {
    "forced": "a forced guess",
    "harmless": "a forced guess",
    "needless": "a needless guess",
    "blunder": "digging a certain mine",
    "first": "the first dig",
    "unknown": "a click too tangled to judge",
}


class Summary(NamedTuple):
    """What is kept of one game's review: its figures, and the pause before each proved move."""

    figures: dict[str, Any]
    pauses: dict[str, list[float]]
    lost_to: str | None

    @classmethod
    def of(cls, review: Review) -> Self:
        pauses: dict[str, list[float]] = defaultdict(list)
        for move, is_affordable in review.affordable():
            if move.verdict == "proved" and is_affordable and move.pattern:
                pauses[move.pattern].append(min(move.pause, _LONGEST_THOUGHT))
        lost_to = None
        if review.replay.is_forfeit and not review.replay.blasts:
            lost_to = "a guess under Strict"
        elif review.status == "lost":
            last = review.moves[-1]
            lost_to = "a wrong flag" if last.wrong_flags else _LOSSES[last.verdict or "unknown"]
        return cls(review.figures_json(), dict(pauses), lost_to)


class PatternCost(NamedTuple):
    """`extra_seconds` is the time beyond what as many moves by a single number take."""

    pattern: str
    moves: int
    mean_seconds: float
    extra_seconds: float


class Habits(NamedTuple):
    """The patterns that cost most time, and the causes of most losses, each worst first."""

    patterns: list[PatternCost]
    single_seconds: float
    losses: list[tuple[str, int]]

    @classmethod
    def of(cls, games: Iterable[Summary]) -> Self:
        pauses: dict[str, list[float]] = defaultdict(list)
        losses: Counter[str] = Counter()
        for game in games:
            for pattern, times in game.pauses.items():
                pauses[pattern] += times
            losses.update([game.lost_to] if game.lost_to else [])
        singles = pauses.pop("single", [0.0])
        usual = sum(singles) / len(singles)
        costs = [
            PatternCost(
                pattern, len(times), sum(times) / len(times), sum(times) - usual * len(times)
            )
            for pattern, times in pauses.items()
        ]
        costs.sort(key=lambda cost: -cost.extra_seconds)
        return cls(costs, usual, losses.most_common())
