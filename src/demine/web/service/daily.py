"""The daily board. Every date is the player's own."""

from datetime import date
from functools import partial

from demine.play import daily_layout
from demine.play.game import Game, Setup, daily
from demine.web.service import records, saves
from demine.web.service.context import Context
from demine.web.service.routing import Message, Routes
from demine.web.service.views import GameView, game_view

routes = Routes()


class Today(Message):
    today: date


class OpenDay(Today):
    day: date


class Calendar(Message):
    """`days` holds the first attempt at each board, and `streaks` the streak as of each."""

    streak: int
    best_streak: int
    first_day: date
    days: dict[date, daily.Day]
    streaks: dict[date, int]


@routes.at("daily/open")
async def open_day(context: Context, request: OpenDay) -> GameView:
    """The player's game on a day's board. Only the first attempt is not practice."""
    slot = f"daily {request.day}"
    saved = context.records.get(records.GAME, slot)
    if saved is None:
        daily.require_playable(request.day, request.today)
        layout = await context.host.compute("standard", partial(daily_layout, request.day))
        game = Game.of(Setup.of(layout.board), layout)
        practice = context.records.get(records.DAY, str(request.day)) is not None
        saved = saves.begin(context, slot, "daily", game, practice, request.day)
    return game_view(context, saved)


@routes.at("daily/calendar")
async def calendar(context: Context, request: Today) -> Calendar:
    """The streaks, and how each day went."""
    days = {date.fromisoformat(key): day for key, day in context.records.all(records.DAY).items()}
    streaks = daily.streaks(days, request.today)
    return Calendar(
        streak=daily.current_streak(days, request.today),
        best_streak=max(streaks.values()),
        first_day=daily.FIRST_DAY,
        days=days,
        streaks=streaks,
    )
