"""What a handler is given: the player's records, the time, and what the host provides."""

import secrets
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import Literal, Protocol, TypeAlias, TypeVar

from demine.board import Layout
from demine.play.game import coins, rogue, stats
from demine.web.service.campaign import Campaign
from demine.web.service.profile_store import Profile
from demine.web.service.records import BALANCE, BEST, BEST_RUNS, COINS, PAST_GAME, PAST_RUN, RESULT

# A job waits only behind jobs of its own workload. `standard` boards are known to be quick.
Workload: TypeAlias = Literal["standard", "custom", "analysis", "search"]

Answer = TypeVar("Answer")


class CancelledJobError(Exception):
    """The player no longer wants the answer."""


class Compute(Protocol):
    async def __call__(
        self, workload: Workload, job: Callable[[], Answer], name: str = ""
    ) -> Answer:
        """Runs an engine. The job and its answer can be pickled. A name lets it be cancelled."""


@dataclass(frozen=True, slots=True)
class Host:
    """`featured` is the layout that the main page opens with.

    `cancel` makes the job of that name raise CancelledJobError, if it is still running.
    """

    compute: Compute
    featured: Layout | None = None
    campaign: Campaign | None = None
    cancel: Callable[[str], object] = str


@dataclass(frozen=True, slots=True)
class Context:
    """`now` is in seconds since 1970."""

    records: Profile
    host: Host
    now: float

    @property
    def coins(self) -> int:
        return self.summarise()

    def enter(self, name: str, amount: int) -> None:
        """Pays the player, or charges if negative, unless that was already done for `name`."""
        if self.records.get(COINS, name) is None:
            balance = self.coins
            coins.require(balance, -amount)
            self.records.put(COINS, amount, name)
            self.records.put(BALANCE, balance + amount)

    def summarise(self, afresh: bool = False) -> int:
        """The balance. It and the bests are summed up once, after an upgrade or an import."""
        balance = None if afresh else self.records.get(BALANCE)
        if balance is None:
            ledger, results = self.records.all(COINS), self.records.all(RESULT)
            balance = coins.balance(ledger)
            self._find_best_times(results.values())
            if runs := self.records.all(PAST_RUN):
                self._find_best_runs(runs.values())
            if ledger or results or runs:  # a mere visitor leaves no record
                self.records.put(BALANCE, balance)
        return balance

    def note_runs(self, runs: Iterable[rogue.Run]) -> None:
        """A best run is kept as it stood, so a later hint or a lost level cannot spoil it."""
        old = self.records.get(BEST_RUNS) or []
        rivals = [*old, *runs]
        best = [run for is_helped in (False, True) if (run := rogue.best_run(rivals, is_helped))]
        if best != old:
            self.records.put(BEST_RUNS, best)

    def _find_best_times(self, results: Iterable[stats.Result]) -> None:
        for difficulty in self.records.all(BEST):
            self.records.remove(BEST, difficulty)
        for difficulty, milliseconds in stats.best_times(results).items():
            self.records.put(BEST, milliseconds, difficulty)

    def _find_best_runs(self, runs: Collection[rogue.Run]) -> None:
        past = sorted(self.records.all(PAST_GAME).values(), key=lambda game: game.ended)
        levels = (each.game for each in past if each.mode == "rogue")
        self.note_runs([*runs, *rogue.earlier_stages(runs, levels)])


def new_id() -> str:
    return secrets.token_urlsafe(9)
