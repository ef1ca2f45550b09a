"""A whole profile as a file, and how one is merged into another."""

from collections.abc import Callable, Mapping
from dataclasses import field, fields
from datetime import date
from typing import Annotated, Any, Literal, TypeVar

from demine.board import DemineError, counted
from demine.play.game import Snapshot, coins, daily, rogue, stats, table
from demine.play.learn import Progress
from demine.web.codec import Between
from demine.web.service import records, results, saves
from demine.web.service.context import Context
from demine.web.service.profile_store import Kind
from demine.web.service.records import PastGame, SavedGame, SavedRun
from demine.web.service.routing import Message, Name, Nothing, RefusedError, Routes

routes = Routes()

# A result and its prize take under 300 bytes, and the kept games under 50 MiB.
MAX_PROFILE_BYTES = 256 << 20
_MOST_RESULTS = 500_000

_MOST_COINS = 10**9
_LARGEST_FIGURE = 10**12
_LONGEST_NAME = 100

Value = TypeVar("Value")


class ProfileFile(Message):
    """All that a player has. From version 2 it has unfinished games too, and so their mines."""

    demine_profile: Literal[1, 2]
    results: dict[Name, stats.Result]
    days: dict[date, daily.Day]
    runs: dict[Name, rogue.Run]
    coins: dict[Name, Annotated[int, Between(-_MOST_COINS, _MOST_COINS)]]
    past_games: dict[Name, PastGame] = field(default_factory=dict)
    games: tuple[SavedGame, ...] = ()
    recent: tuple[Name, ...] = ()
    current_run: SavedRun | None = None
    progress: Progress | None = None

    def __post_init__(self) -> None:
        runs = self.runs | ({"current_run": self.current_run.run} if self.current_run else {})
        for part in (self.results, self.days, runs):
            for key, record in part.items():
                if not all(_is_in_range(getattr(record, each.name)) for each in fields(record)):
                    raise ValueError(f"the entry {key} holds a value that is out of range")
        most = len(rogue.LEVELS)
        if any(run.cleared > most or run.level >= most for run in runs.values()):
            raise ValueError("a run has cleared more levels than there are")


class Imported(Message):
    """How much was new or further on. `coins` is the change in the balance."""

    results: int
    days: int
    runs: int
    coins: int
    games: int
    notes: tuple[str, ...]


@routes.at("profile/export")
async def export(context: Context, request: Nothing) -> ProfileFile:
    """The profile, to be imported elsewhere."""
    everything = context.records.all
    return ProfileFile(
        demine_profile=2,
        results=everything(records.RESULT),
        days={date.fromisoformat(key): day for key, day in everything(records.DAY).items()},
        runs=everything(records.PAST_RUN),
        coins=everything(records.COINS),
        past_games=everything(records.PAST_GAME),
        games=tuple(saved for _, saved in sorted(everything(records.GAME).items())),
        recent=tuple(context.records.get(records.RECENT) or ()),
        current_run=context.records.get(records.CURRENT_RUN),
        progress=context.records.get(records.PROGRESS),
    )


@routes.at("profile/import", MAX_PROFILE_BYTES)
async def import_profile(context: Context, request: ProfileFile) -> Imported:
    """Keeps the further of each pair of records, so neither order nor repeating it matters."""
    for saved in request.games:
        _check(saved.attempt)
    for past_game in request.past_games.values():
        _check(past_game.attempt)
    balance, known = context.coins, context.records.all(records.RESULT)
    if len(known.keys() | request.results.keys()) > max(_MOST_RESULTS, len(request.results)):
        raise RefusedError(413, f"A merged profile can hold at most {_MOST_RESULTS:,} games.")
    days = {str(key): day for key, day in request.days.items()}
    counts = {
        "results": _merge(context, records.RESULT, request.results, stats.Result.rank),
        "days": _merge(context, records.DAY, days, daily.Day.rank),
        "runs": _merge(context, records.PAST_RUN, request.runs, rogue.Run.rank),
    }
    _merge(
        context, records.COINS, coins.merged(context.records.all(records.COINS), request.coins), int
    )
    if _merge(context, records.PAST_GAME, request.past_games, lambda past: past.ended):
        past = context.records.all(records.PAST_GAME)
        results.keep_latest(context, sorted(past, key=lambda key: (past[key].ended, key)))
    if request.progress:
        await _take_progress(context, request.progress)
    taken, kept = _take_games(context, request)
    context.summarise(afresh=True)
    notes = [f"{counted(kept, 'game')} in progress here stayed, in place of the file's."] * bool(
        kept
    )
    if context.coins < balance:
        notes.append(
            f"The file had spent {counted(balance - context.coins, 'coin')} more than it won."
        )
    return Imported(**counts, coins=context.coins - balance, games=taken, notes=tuple(notes))


def _merge(
    context: Context, kind: Kind[Value], theirs: Mapping[str, Value], rank: Callable[[Value], Any]
) -> int:
    ours = context.records.all(kind)
    further = [key for key in theirs if key not in ours or rank(theirs[key]) > rank(ours[key])]
    for key in further:
        context.records.put(kind, theirs[key], key)
    return len(further)


async def _take_progress(context: Context, theirs: Progress) -> None:
    theirs = Progress().merged(theirs)  # which keeps only so much
    if not await context.host.compute("analysis", theirs.is_sound):
        raise RefusedError(400, "One of the positions to practise in this profile is damaged.")
    ours = context.records.get(records.PROGRESS) or Progress()
    context.records.put(records.PROGRESS, ours.merged(theirs))


def _take_games(context: Context, file: ProfileFile) -> tuple[int, int]:
    """How many of the file's games in progress were taken, and how many of ours stayed instead."""
    taken, kept = 0, set[str]()
    for theirs in file.games:
        ours = context.records.get(records.GAME, theirs.slot)
        if _is_further(context, theirs, ours, file.current_run):
            context.records.put(records.GAME, theirs, theirs.slot)
            if theirs.mode == "rogue" and file.current_run:
                context.records.put(records.CURRENT_RUN, file.current_run)
            taken += _is_under_way(theirs)
        elif ours and _is_under_way(ours) and _is_under_way(theirs) and ours.nonce != theirs.nonce:
            kept.add(ours.slot)
    games = context.records.all(records.GAME)
    for saved in games.values():
        if _is_under_way(saved) and _has_ended_elsewhere(context, saved):
            saves.save(
                context, saved.but(practice=True)
            )  # it stays, but cannot count a second time
            kept.add(saved.slot)
    if file.recent:
        # The page then opens on our game in progress, or else where the file left off.
        recent = context.records.get(records.RECENT) or []
        begun = [slot for slot in recent if slot in games and _is_under_way(games[slot])]
        slots = [slot for slot in (*recent, *file.recent, *begun) if slot in games]
        saves.remember(context, [*dict.fromkeys(reversed(slots))][::-1])
    return taken, len(kept)


def _is_further(
    context: Context, theirs: SavedGame, ours: SavedGame | None, run: SavedRun | None
) -> bool:
    if (theirs.mode == "rogue") != (theirs.slot == saves.ROGUE_SLOT):
        return False
    if ours and ours.nonce == theirs.nonce:
        return _progress(theirs) > _progress(ours)
    if theirs.mode == "rogue":
        return run is not None and _is_further_run(context, run, ours)
    if _has_ended_elsewhere(context, theirs):
        return False
    if ours is None or ours.game.status == "ready":
        return True
    return table.is_over(ours.game) and _is_under_way(theirs)


def _is_further_run(context: Context, theirs: SavedRun, level: SavedGame | None) -> bool:
    ours = context.records.get(records.CURRENT_RUN)
    furthest = context.records.get(records.PAST_RUN, theirs.id) or theirs.run
    if theirs.run.rank() < furthest.rank():
        return False
    if ours is None or level is None:
        return True
    if ours.id == theirs.id:
        return theirs.run.rank() > ours.run.rank()
    is_untouched = ours.run.level == 0 and level.game.status == "ready"
    return is_untouched or (ours.run.is_over and not theirs.run.is_over)


def _has_ended_elsewhere(context: Context, saved: SavedGame) -> bool:
    if saved.practice or not table.is_live(saved.game):
        return False
    day = context.records.get(records.DAY, str(saved.day)) if saved.day else None
    is_scored = context.records.get(records.RESULT, saved.nonce) is not None
    return is_scored or (day is not None and day.outcome != "playing")


def _is_under_way(saved: SavedGame) -> bool:
    is_begun = saved.game.status != "ready" or saved.mode == "rogue"
    return is_begun and not table.is_over(saved.game)


def _progress(saved: SavedGame) -> tuple[bool, int, int]:
    return table.is_over(saved.game), table.opened(saved.game), saved.attempt.clicks


def _check(snapshot: Snapshot) -> None:
    try:
        snapshot.check()
    except DemineError:
        raise RefusedError(400, "One of the games in this profile is damaged.") from None


def _is_in_range(value: object) -> bool:
    if isinstance(value, str | tuple):
        return len(value) <= _LONGEST_NAME
    return isinstance(value, int | float) and 0 <= value <= _LARGEST_FIGURE
