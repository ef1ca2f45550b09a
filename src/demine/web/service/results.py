"""What a finished game leaves behind. Each step reads a few records, however many a player has."""

from demine.play.game import stats
from demine.web.service import records
from demine.web.service.context import Context
from demine.web.service.records import PastGame, SavedGame

MOST_PAST_GAMES = 500


def record(context: Context, key: str, result: stats.Result) -> bool:
    """Saves a result, and says whether it is the best time of its difficulty."""
    context.summarise()
    context.records.put(records.RESULT, result, key)
    best = context.records.get(records.BEST, result.difficulty)
    is_record = result.is_timed_win and (best is None or result.milliseconds < best)
    if is_record:
        context.records.put(records.BEST, result.milliseconds, result.difficulty)
    return is_record


def keep(context: Context, saved: SavedGame) -> None:
    """Keeps a game's layout and log: for good if it set a best time, and else among the latest."""
    if saved.practice and context.records.get(records.PAST_GAME, saved.nonce) is not None:
        return  # the copy that counted was imported
    past = PastGame(
        saved.attempt, saved.mode, saved.difficulty, context.now, saved.practice, saved.is_record
    )
    context.records.put(records.PAST_GAME, past, saved.nonce)
    earlier = [key for key in context.records.get(records.LATEST) or () if key != saved.nonce]
    keep_latest(context, [*earlier, saved.nonce])


def keep_latest(context: Context, keys: list[str]) -> None:
    for key in keys[:-MOST_PAST_GAMES]:
        if (past := context.records.get(records.PAST_GAME, key)) and not _is_best(context, past):
            context.records.remove(records.PAST_GAME, key)
    context.records.put(records.LATEST, keys[-MOST_PAST_GAMES:])


def _is_best(context: Context, past: PastGame) -> bool:
    """Whether it set a best time, or holds one now that a false one has been struck out."""
    best = context.records.get(records.BEST, past.difficulty)
    return past.is_record or past.game.milliseconds == best
