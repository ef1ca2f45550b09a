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
    is_record = result.is_unaided_win and (best is None or result.milliseconds < best)
    if is_record:
        context.records.put(records.BEST, result.milliseconds, result.difficulty)
    return is_record


def keep(context: Context, saved: SavedGame) -> None:
    """Keeps a game's layout and log: for good if it set a best time, and else among the latest."""
    past = PastGame(
        saved.attempt, saved.mode, saved.difficulty, context.now, saved.practice, saved.is_record
    )
    context.records.put(records.PAST_GAME, past, saved.nonce)
    keep_latest(context, [*(context.records.get(records.LATEST) or ()), saved.nonce])


def keep_latest(context: Context, keys: list[str]) -> None:
    for key in keys[:-MOST_PAST_GAMES]:
        if (past := context.records.get(records.PAST_GAME, key)) and not past.is_record:
            context.records.remove(records.PAST_GAME, key)
    context.records.put(records.LATEST, keys[-MOST_PAST_GAMES:])
