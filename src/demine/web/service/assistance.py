"""Hints, second chances, and the look back after a loss."""

from dataclasses import replace
from functools import partial
from typing import Annotated

from demine.board import Cell
from demine.engine.advice import coaching
from demine.play.game import coins, table
from demine.web.codec import Between
from demine.web.service import saves, sponsors
from demine.web.service.context import Context
from demine.web.service.games import OfGame
from demine.web.service.routing import Message, Name, RefusedError, Routes
from demine.web.service.views import GameView, game_view, hint_price

routes = Routes()


class Purchase(OfGame):
    """It is paid for by the video of `ticket`, or else with coins."""

    ticket: Name | None = None


class SecondChance(Purchase):
    """`used` is the game's `chances` when the offer was made, so a late retry buys no other."""

    used: Annotated[int, Between(0)]


class HintReply(Message):
    """Before a first dig that is sure to be safe there is no advice, only `first_dig`."""

    advice: coaching.Advice
    first_dig: Cell | None = None
    game: GameView


class ReviewReply(Message):
    review: coaching.Review


@routes.at("game/hint")
async def hint(context: Context, request: Purchase) -> HintReply:
    """The easiest safe move and its reason. The game then counts as helped."""
    saved = saves.load(context, request.game)
    game, opened = saved.game, table.opened(saved.game)
    if not table.is_live(game):
        raise RefusedError(409, "This game has ended.")
    if game.status == "ready" and (table.required_start(game) or game.layout is None):
        first = table.required_start(game) or (game.board.height // 2, game.board.width // 2)
        return HintReply(advice=coaching.Advice(), first_dig=first, game=game_view(context, saved))
    if price := hint_price(context, saved):
        _pay(context, request, f"hint {saved.nonce} {opened}", price)
    job = partial(coaching.advise, game.position, saved.attempt.known)
    advice = await context.host.compute(saves.workload_of(saved), job)
    if saved.hinted_at != opened:
        saved = saves.save(context, saved.holding(table.hinted(game)).but(hinted_at=opened))
    return HintReply(advice=advice, game=game_view(context, saved))


@routes.at("game/second-chance")
async def second_chance(context: Context, request: SecondChance) -> GameView:
    """Flags every mine that the last move hit, and lets play go on."""
    saved = saves.load(context, request.game)
    attempt = saved.attempt
    if attempt.exploded and not attempt.conceded and attempt.chances == request.used:
        price = coins.chance_price(attempt.chances)
        _pay(context, request, f"chance {saved.nonce} {attempt.chances}", price)
        saved = saves.save(context, saves.advance(context, saved, table.defused(saved.game)))
    return game_view(context, saved)


@routes.at("game/concede")
async def concede(context: Context, request: OfGame) -> GameView:
    """Turns down the second chance that is on offer, and shows the mines."""
    saved = saves.load(context, request.game)
    if saved.attempt.exploded and not saved.attempt.conceded:
        saved = saves.save(context, saves.give_up(context, saved))
    return game_view(context, saved)


@routes.at("game/review")
async def review(context: Context, request: OfGame) -> ReviewReply:
    """After a loss: a move that was provably safe, or else that a guess was forced."""
    saved = saves.load(context, request.game)
    attempt = saved.attempt
    if not attempt.conceded or attempt.before is None:
        raise RefusedError(409, "Only a game that ended on a mine can be reviewed.")
    before = replace(attempt, seen=attempt.before).restore().position
    job = partial(coaching.review, before, attempt.known, attempt.exploded or saved.unproved)
    found = await context.host.compute(saves.workload_of(saved), job)
    last = next((event for event in reversed(saved.game.events) if event.effect), None)
    around = before.board.neighbours(last.cell) if last and last.action == "chord" else ()
    # The chord itself may have opened a wrong flag, so they are looked for as they stood before it.
    wrong = replace(attempt, seen=attempt.before).wrong_flags
    return ReviewReply(review=replace(found, wrong_flags=tuple(at for at in wrong if at in around)))


def _pay(context: Context, request: Purchase, name: str, price: int) -> None:
    if request.ticket is None:
        context.enter(name, -price)
    else:
        sponsors.redeem(context, request.ticket)
