"""How the games and results of an exported profile join those that are here."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeAlias, TypeVar

from demine.play.game import daily, rogue, stats
from demine.web.service import records, saves
from demine.web.service.context import Context, new_id
from demine.web.service.profile_file import ProfileFile
from demine.web.service.profile_store import Kind
from demine.web.service.records import PastGame, SavedGame, SavedRun

Key = TypeVar("Key")
Value = TypeVar("Value")

# What became of a game in progress: the file's was `taken`, or `left` out for ours or for want of
# room. Ours was `finished` by the file's copy of it, or goes on as `practice`.
Fate: TypeAlias = Literal["taken", "left", "run left", "no room", "finished", "practice"]


@dataclass(frozen=True)
class Merge:
    """The further of each pair of records is kept, so neither order nor repeating it matters."""

    context: Context
    ours: ProfileFile
    theirs: ProfileFile

    def games(self) -> tuple[dict[str, int], list[Fate]]:
        """Merges them, and returns how many records of each sort changed, and the games' fates."""
        ours, theirs = self.ours, self.theirs
        results = _further(ours.results, _told_apart(ours, theirs), stats.Result.rank)
        days = _further(ours.days, theirs.days, daily.Day.rank)
        runs = _further(ours.runs, theirs.runs, rogue.Run.rank)
        past = _further(ours.past_games, theirs.past_games, _past_rank)
        merged = replace(ours, results=results, days=days, runs=runs, past_games=past)
        fates = [self._take(saved, merged) for saved in theirs.games]
        games = self.context.records.all(records.GAME)
        fates += [self._reconcile(saved, merged) for saved in games.values()]
        self.context.note_runs([*theirs.best_runs, *theirs.runs.values()])
        self._store(records.PAST_GAME, ours.past_games, past)
        counts = {
            "results": self._store(records.RESULT, ours.results, results),
            "days": self._store(records.DAY, ours.days, days),
            "runs": self._store(records.PAST_RUN, ours.runs, runs),
        }
        self._order_slots(games)
        return counts, [fate for fate in fates if fate]

    def _take(self, theirs: SavedGame, merged: ProfileFile) -> Fate | None:
        """Puts the file's game in its slot, unless that would set the slot back."""
        ours = self.context.records.get(records.GAME, theirs.slot)
        if (theirs.mode == "rogue") != (theirs.slot == saves.ROGUE_SLOT):
            return None
        if theirs.mode == "rogue":
            run = self.theirs.current_run
            return self._take_run(run, theirs, ours, merged) if run else None
        fate: Fate | None = "taken" if _is_under_way(theirs) else None
        if ours and ours.nonce == theirs.nonce:
            if _progress(theirs) <= _progress(ours):
                return None
            if _is_under_way(ours) and not fate:
                fate = "finished"
        elif theirs.nonce in self.ours.past_games or _has_ended_elsewhere(theirs, merged):
            return None
        elif ours and _is_under_way(ours):
            return "left" if fate else None
        elif ours and not fate and _progress(theirs) <= _progress(ours):
            return None
        elif fate and theirs.slot in self.theirs.recent and not self._has_room():
            return "no room"
        if theirs.game.layout is None:
            # Each copy would get mines of its own, and two games cannot share one result.
            theirs = theirs.but(nonce=new_id())
        self.context.records.put(records.GAME, theirs, theirs.slot)
        return fate

    def _take_run(
        self, theirs: SavedRun, level: SavedGame, our_level: SavedGame | None, merged: ProfileFile
    ) -> Fate | None:
        ours, run = self.ours.current_run, theirs.run
        if run.rank() < merged.runs.get(theirs.id, run).rank():
            return None
        fate: Fate | None = None if run.is_over else "taken"
        if ours and our_level:
            if ours.id == theirs.id:
                if (run.rank(), _progress(level)) <= (ours.run.rank(), _progress(our_level)):
                    return None
                if run.is_over and not ours.run.is_over:
                    fate = "finished"
            elif ours.run.is_over:
                if not _is_run_under_way(run, level):
                    return None
            elif _is_run_under_way(ours.run, our_level):
                return "run left" if _is_run_under_way(run, level) else None
        self.context.records.put(records.CURRENT_RUN, theirs)
        self.context.records.put(records.GAME, level, level.slot)
        return fate

    def _reconcile(self, saved: SavedGame, merged: ProfileFile) -> Fate | None:
        """An unfinished game cannot count twice. If it still counts, it alone says how it stands.

        So a mine that was hit in another copy, with a second chance on offer, does not end it.
        """
        if saved.game.layout is None and saved.nonce in merged.results:
            self.context.records.put(records.GAME, saved.but(nonce=new_id()), saved.slot)
        if saved.mode == "rogue" or saved.practice or not _is_under_way(saved):
            return None
        if _has_ended_elsewhere(saved, merged):
            saves.save(self.context, saved.but(practice=True))
            return "practice"
        owner = self.ours if saved in self.ours.games else self.theirs
        merged.results.pop(saved.nonce, None)
        if result := owner.results.get(saved.nonce):
            merged.results[saved.nonce] = result
        if saved.day and (day := owner.days.get(saved.day)):
            merged.days[saved.day] = replace(day, on_time=merged.days[saved.day].on_time)
        return None

    def _has_room(self) -> bool:
        slots = {*self.ours.recent, *self.theirs.recent}
        games = (self.context.records.get(records.GAME, slot) for slot in slots)
        return sum(_is_under_way(saved) for saved in games if saved) < saves.MOST_SLOTS

    def _order_slots(self, games: Mapping[str, SavedGame]) -> None:
        """The page opens on our game in progress, or else where the file left off."""
        if not self.theirs.recent:
            return
        begun = [each.slot for each in self.ours.games if _is_under_way(each)]
        slots = [*self.ours.recent, *self.theirs.recent]
        slots += [slot for slot in self.ours.recent if slot in begun]
        slots = [slot for slot in dict.fromkeys(reversed(slots)) if slot in games][::-1]
        # Dropping a game in progress would lose it, so others make room.
        idle = [slot for slot in slots if not _is_under_way(games[slot])]
        dropped = idle[: max(0, len(slots) - saves.MOST_SLOTS)]
        saves.remember(self.context, [*dict.fromkeys(dropped + slots)])

    def _store(self, kind: Kind[Value], old: Mapping[Key, Value], new: Mapping[Key, Value]) -> int:
        changed = {key: value for key, value in new.items() if old.get(key) != value}
        for key, value in changed.items():
            self.context.records.put(kind, value, str(key))
        for key in old.keys() - new.keys():
            self.context.records.remove(kind, str(key))
        return len(changed)


def _further(
    ours: Mapping[Key, Value], theirs: Mapping[Key, Value], rank: Callable[[Value], Any]
) -> dict[Key, Value]:
    rivals = (key for key in ours if key in theirs and ours[key] != theirs[key])
    return {**ours, **theirs} | {key: max(ours[key], theirs[key], key=rank) for key in rivals}


def _told_apart(ours: ProfileFile, theirs: ProfileFile) -> dict[str, stats.Result]:
    """The file's results, each under the key that its game has here.

    Release 0.1 let two copies of an untouched game keep one name. Their 3BV tells them apart.
    """

    def game(key: str, result: stats.Result) -> str:
        return f"{key.partition('~')[0]}~{result.three_bv}"

    keys = {game(key, result): key for key, result in ours.results.items()}
    return {
        keys.get(game(key, result)) or (game(key, result) if key in ours.results else key): result
        for key, result in theirs.results.items()
    }


def _past_rank(past: PastGame) -> tuple[object, ...]:
    """The moves that are kept are those of the result that is kept."""
    return not past.practice, stats.Result.of(past.game, past.difficulty, past.ended).rank()


def _has_ended_elsewhere(saved: SavedGame, merged: ProfileFile) -> bool:
    if saved.practice or saved.game.is_over:
        return False
    result = merged.results.get(saved.nonce)
    day = merged.days.get(saved.day) if saved.day else None
    return bool(result and not result.on_offer) or bool(day and day.is_final)


def _is_under_way(saved: SavedGame) -> bool:
    return saved.game.is_begun and not saved.game.is_over


def _is_run_under_way(run: rogue.Run, level: SavedGame) -> bool:
    return not run.is_over and (run.cleared > 0 or level.game.status != "ready")


def _progress(saved: SavedGame) -> tuple[int, ...]:
    """It grows with all that can happen in a game."""
    game = saved.game
    counts = game.clicks, game.chances, game.hints, game.milliseconds
    return game.is_over, game.opened, *counts
