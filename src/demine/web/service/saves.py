"""Loading and saving a game, with all that follows from a change in it."""

from dataclasses import replace
from datetime import date

from demine.game import coins, rogue, stats
from demine.game.attempt import Attempt
from demine.game.daily import Day
from demine.web.service import records
from demine.web.service.records import Breaks, Mode, SavedGame, SavedRun
from demine.web.service.routing import RefusedError
from demine.web.service.visit import Lane, Visit, new_id


def load(visit: Visit, game_id: str) -> SavedGame:
    saved = visit.records.get(records.GAME, game_id.rpartition("#")[0])
    if saved is None or saved.id != game_id:
        raise RefusedError(404, "You have no such game. A newer one may have taken its place.")
    return saved


def begin(
    visit: Visit,
    slot: str,
    mode: Mode,
    attempt: Attempt,
    practice: bool = False,
    day: date | None = None,
) -> SavedGame:
    """Puts a new game in a slot."""
    saved = SavedGame(slot, new_id(), mode, attempt, practice, day)
    visit.records.put(records.GAME, saved, slot)
    return saved


def save(visit: Visit, saved: SavedGame) -> SavedGame:
    saved = replace(saved, version=saved.version + 1)
    visit.records.put(records.GAME, saved, saved.slot)
    return saved


def give_up(visit: Visit, saved: SavedGame) -> SavedGame:
    """Leaving a game that was begun loses it, or restarting would save any streak."""
    return advance(visit, saved, saved.attempt.given_up())


def advance(
    visit: Visit, saved: SavedGame, attempt: Attempt, today: date | None = None
) -> SavedGame:
    """The game with its attempt moved on. Results, coins, streaks and lives follow suit."""
    before = saved.attempt
    if before.is_over:
        return saved
    if saved.mode == "rogue":
        return replace(saved, attempt=_advance_run(visit, attempt))
    if attempt.exploded and not _can_save(visit, attempt):
        attempt = attempt.given_up()
    saved = replace(saved, attempt=attempt)
    if attempt.is_over and visit.host.campaign:
        breaks = visit.records.get(records.BREAKS) or Breaks()
        visit.records.put(records.BREAKS, replace(breaks, games=breaks.games + 1))
    if attempt.status == before.status or saved.practice:
        return saved
    if saved.day and before.status == "ready":
        if visit.records.get(records.DAY, str(saved.day)):  # imported since the board was opened
            return replace(saved, practice=True)
        visit.records.put(records.DAY, Day("playing", today == saved.day), str(saved.day))
    return _score(visit, saved)


def lane_of(saved: SavedGame) -> Lane:
    setup = saved.attempt.setup
    is_plain = stats.standard_name(setup) and not setup.rules and not setup.grade
    is_ours = saved.mode in ("daily", "rogue") or (saved.mode == "free" and is_plain)
    return "standard" if is_ours else "custom"


def _can_save(visit: Visit, attempt: Attempt) -> bool:
    has_video = visit.host.campaign is not None and bool(visit.host.campaign.rewarded)
    return has_video or visit.coins >= coins.chance_price(attempt.chances)


def _score(visit: Visit, saved: SavedGame) -> SavedGame:
    """A hit counts as a loss at once, in case the player walks away. A second chance undoes it."""
    attempt = saved.attempt
    on_time = _note_day(visit, saved)
    if attempt.is_live:
        visit.records.remove(records.RESULT, saved.nonce)
        return saved
    name = stats.DAILY if saved.day else stats.difficulty(attempt.setup)
    result = stats.Result.of(attempt, name, visit.now)
    if result.won:
        prize = coins.prize(result.three_bv) + coins.DAILY_PRIZE * on_time
        visit.enter(f"win {saved.day or saved.nonce}", prize)
        is_record = stats.is_record(result, visit.records.all(records.RESULT).values())
        saved = replace(saved, prize=prize, is_record=is_record)
    visit.records.put(records.RESULT, result, saved.nonce)
    return saved


def _note_day(visit: Visit, saved: SavedGame) -> bool:
    """Brings a daily board's entry up to date, and says whether it was begun on its day."""
    entry = visit.records.get(records.DAY, str(saved.day)) if saved.day else None
    attempt, status = saved.attempt, saved.attempt.status
    if entry is None or status == "ready":
        return False
    time, three_bv = attempt.milliseconds, attempt.three_bv
    entry = Day(status, entry.on_time, time, three_bv, attempt.hints, attempt.chances)
    visit.records.put(records.DAY, entry, str(saved.day))
    return entry.on_time


def _advance_run(visit: Visit, attempt: Attempt) -> Attempt:
    if attempt.is_live:
        return attempt
    current = visit.records.get(records.CURRENT_RUN)
    assert current is not None
    run, attempt = current.run.after(attempt)
    visit.records.put(records.CURRENT_RUN, SavedRun(current.id, run))
    visit.records.put(records.PAST_RUN, run, current.id)
    if run.phase == "won":
        visit.enter(f"run {current.id}", rogue.VICTORY_PRIZE)
    return attempt
