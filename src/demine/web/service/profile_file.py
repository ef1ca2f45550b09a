"""A whole profile as one value, which is what an exported file holds."""

from dataclasses import field, fields, replace
from datetime import date
from typing import Annotated, Literal, Self

from demine.play.game import daily, rogue, stats
from demine.play.learn import Progress
from demine.play.solving import Attempt
from demine.web.codec import Between
from demine.web.service import records
from demine.web.service.context import Context
from demine.web.service.records import KeptReplay, PastGame, SavedGame, SavedRun
from demine.web.service.routing import Message, Name

_MOST_COINS = 10**9
_LARGEST_FIGURE = 10**12
_LONGEST_NAME = 200


class ProfileFile(Message):
    """All that a player has. From version 2 it has unfinished games too, and so their mines."""

    demine_profile: Literal[1, 2, 3]
    results: dict[Name, stats.Result]
    days: dict[date, daily.Day]
    runs: dict[Name, rogue.Run]
    coins: dict[Name, Annotated[int, Between(-_MOST_COINS, _MOST_COINS)]]
    past_games: dict[Name, PastGame] = field(default_factory=dict)
    games: tuple[SavedGame, ...] = ()
    recent: tuple[Name, ...] = ()
    current_run: SavedRun | None = None
    progress: Progress | None = None
    best_runs: tuple[rogue.Run, ...] = ()
    elsewhere: tuple[KeptReplay, ...] = ()
    puzzles: tuple[Attempt, ...] = ()

    def __post_init__(self) -> None:
        runs = self.runs | ({"current_run": self.current_run.run} if self.current_run else {})
        runs |= {f"best_runs {place}": run for place, run in enumerate(self.best_runs)}
        for part in (self.results, self.days, runs):
            for key, record in part.items():
                if not all(_is_in_range(getattr(record, each.name)) for each in fields(record)):
                    raise ValueError(f"the entry {key} holds a value that is out of range")
        most = rogue.LEVELS
        if any(run.cleared > most or run.level >= most for run in runs.values()):
            raise ValueError("a run has cleared more levels than there are")

    @classmethod
    def of(cls, context: Context) -> Self:
        context.summarise()
        everything = context.records.all
        return cls(
            demine_profile=3,
            results=everything(records.RESULT),
            days={date.fromisoformat(key): day for key, day in everything(records.DAY).items()},
            runs=everything(records.PAST_RUN),
            coins=everything(records.COINS),
            past_games=everything(records.PAST_GAME),
            games=tuple(saved for _, saved in sorted(everything(records.GAME).items())),
            recent=tuple(context.records.get(records.RECENT) or ()),
            current_run=context.records.get(records.CURRENT_RUN),
            progress=context.records.get(records.PROGRESS),
            best_runs=tuple(context.records.get(records.BEST_RUNS) or ()),
            elsewhere=tuple(kept for _, kept in sorted(everything(records.ELSEWHERE).items())),
            puzzles=tuple(kept for _, kept in sorted(everything(records.PUZZLE).items())),
        ).with_offers_marked()

    def with_offers_marked(self) -> Self:
        """Release 0.1 did not mark the losses that a second chance can undo, but its games tell."""
        results, days = dict(self.results), dict(self.days)
        for saved in self.games:
            if saved.practice or saved.game.status != "lost" or saved.game.is_over:
                continue
            if (result := results.get(saved.nonce)) and not result.won:
                results[saved.nonce] = replace(result, on_offer=True)
            if saved.day and (day := days.get(saved.day)) and day.outcome == "lost":
                days[saved.day] = replace(day, on_offer=True)
        return replace(self, results=results, days=days)


def _is_in_range(value: object) -> bool:
    if isinstance(value, str | tuple):
        return len(value) <= _LONGEST_NAME
    return isinstance(value, int | float) and 0 <= value <= _LARGEST_FIGURE
