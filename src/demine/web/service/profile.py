"""A player's coins and stats, and the end of a profile."""

from demine.play.game import stats
from demine.web.service import records
from demine.web.service.campaign import Placement
from demine.web.service.context import Context
from demine.web.service.routing import Message, Nothing, Routes

routes = Routes()


class Welcome(Message):
    """`placements` is empty unless the host has sponsors."""

    coins: int
    placements: tuple[Placement, ...]


class Stats(Message):
    """`runs` counts those of Rogue."""

    difficulties: list[stats.Summary]
    runs: int


@routes.at("profile/welcome")
async def welcome(context: Context, request: Nothing) -> Welcome:
    """What every page needs first."""
    kinds: tuple[Placement, ...] = ("banner", "interstitial", "rewarded")
    campaign = context.host.campaign
    placements = tuple(kind for kind in kinds if campaign and getattr(campaign, kind))
    return Welcome(coins=context.coins, placements=placements)


@routes.at("profile/stats")
async def summary(context: Context, request: Nothing) -> Stats:
    """A summary of each difficulty that was played."""
    return Stats(
        difficulties=stats.summarise(context.records.all(records.RESULT).values()),
        runs=len(context.records.all(records.PAST_RUN)),
    )


@routes.at("profile/delete")
async def delete(context: Context, request: Nothing) -> Nothing:
    """Removes all of the player's games, results and coins from the server."""
    context.records.erase()
    return Nothing()
