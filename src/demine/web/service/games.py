"""Opening, playing, restarting and exporting a game."""

import hashlib
from base64 import b64encode
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Annotated

from demine.board import Cell, Layout, as_board
from demine.engine.deduce import Rule
from demine.formats import boards
from demine.formats.boards import links
from demine.play.game import Game, Gesture, Setup, Snapshot, stats, strict, table
from demine.web.codec import Between, Length
from demine.web.service import records, saves
from demine.web.service.context import CancelledJobError, Context
from demine.web.service.records import SavedGame
from demine.web.service.remedies import for_the_page
from demine.web.service.routing import Message, Name, Nothing, RefusedError, RequestId, Routes
from demine.web.service.views import GameView, game_view, opening_view

routes = Routes()

MOST_MOVES = 50
PRACTICE_SLOT = "practice"
_REMEMBERED_REQUESTS = 32
_MOST_HARD_MOMENTS = 20
_MOST_MILLISECONDS = 10**10


Milliseconds = Annotated[int, Between(0, _MOST_MILLISECONDS)]


class Wanted(Message):
    board: Name | None = None
    rules: Name | None = None
    grade: Rule | None = None
    no_guess: bool = True
    hard: Annotated[int, Between(0, _MOST_HARD_MOMENTS)] = 0
    strict: bool = False

    def setup(self) -> Setup:
        name, hard = self.board or "easy", self.hard
        if name.lower() == stats.MASTER.lower():
            name, hard = "hard", hard or stats.MASTER_MOMENTS
        setup = Setup.of(as_board(name, self.rules), self.no_guess, self.grade)
        return replace(setup, hard=hard, strict=self.strict)


class Open(Wanted):
    """Give a `board`, or the `layout` of a link, or neither for the game last played.

    `practice` is the game that `review/practise` began.
    """

    layout: str | None = None
    practice: bool = False
    keep_finished: bool = False


class OfGame(Message):
    game: Name


class Move(Message):
    """`milliseconds` is the game's clock at the move. Without it, that of the request is used."""

    action: Gesture
    cell: Cell
    milliseconds: Milliseconds | None = None


class Play(OfGame):
    """`id` is the sender's own, and the same when it retries. The timer and date are its own.

    `is_first` says that the sender saw no square open. The moves are refused if one now is.
    """

    id: RequestId
    moves: Annotated[tuple[Move, ...], Length(0, MOST_MOVES)]
    milliseconds: Milliseconds = 0
    today: date | None = None
    is_first: bool = False


class Time(OfGame):
    milliseconds: Milliseconds


class Restart(OfGame):
    same_mines: bool = False


class Export(OfGame):
    format: Name = "json"


class File(Message):
    """`data` is Base64. The notes say what the format drops."""

    data: str
    notes: tuple[str, ...]


@routes.at("game/open")
async def open_game(context: Context, request: Open) -> GameView:
    """Resumes the player's game on a board, or starts one."""
    recent = context.records.get(records.RECENT) or []
    layout = context.host.featured if request.board is None else None
    layout = layout if request.layout is None else links.from_code(request.layout)
    if request.practice and (found := context.records.get(records.GAME, PRACTICE_SLOT)):
        saved = found
    elif layout:
        saved = _given(context, layout)
    else:
        setup = request.setup()
        slot = f"{setup.width}x{setup.height} {stats.difficulty(setup)}"
        found = context.records.get(
            records.GAME, recent[-1] if recent and not request.board else slot
        )
        if found is None:
            setup.require_room()
        saved = found or saves.begin(context, slot, "free", setup.new_game(), setup)
    if table.is_over(saved.game) and not request.keep_finished:
        saved = _next_game(context, saved, same_mines=False)
    _bring_to_front(context, saved.slot)
    return opening_view(context, saved)


@routes.at("game/check")
async def check(context: Context, request: Wanted) -> Nothing:
    """Refuses a board that cannot be dealt from every first square."""
    request.setup().require_room()
    return Nothing()


@routes.at("game/look")
async def look(context: Context, request: OfGame) -> GameView:
    """The game as it stands."""
    return game_view(context, saves.load(context, request.game))


@routes.at("game/play")
async def play(context: Context, request: Play) -> GameView:
    """Plays moves in order, all or none. With no moves, it only saves the timer."""
    saved = saves.load(context, request.game)
    if request.id in saved.requests or not table.is_live(saved.game):
        return game_view(context, saved)
    if request.is_first and saved.game.status != "ready":
        raise RefusedError(409, "That game has been begun in another tab.")
    for move in request.moves:
        time = request.milliseconds if move.milliseconds is None else move.milliseconds
        job = partial(table.click, saved.game, move.action, move.cell, time)
        is_dig = move.action in ("dig", "chord")
        if saved.attempt.setup.strict and saved.game.status == "playing" and is_dig:
            judged = partial(strict.click, saved.game, move.action, move.cell, time)
            game, unproved = await context.host.compute(saves.workload_of(saved), judged)
            saved = saved.but(unproved=unproved)
        elif saved.game.layout or move.action != "dig":
            game = job()
        else:
            game = saved.game
            with suppress(CancelledJobError):
                game = await context.host.compute(saves.workload_of(saved), job, saved.id)
            if game is saved.game:
                break
        saved = saves.advance(context, saved, game, request.today)
    if saved.game.status == "playing":
        saved = saved.holding(table.timed(saved.game, request.milliseconds))
    saved = saved.but(requests=(*saved.requests, request.id)[-_REMEMBERED_REQUESTS:])
    return game_view(context, saves.save(context, saved), after_move=True)


@routes.at("game/time")
async def save_time(context: Context, request: Time) -> Nothing:
    """Moves the timer on between moves. No window has to redraw, so the version stays."""
    saved = saves.load(context, request.game)
    if saved.game.status == "playing":
        saved = saved.holding(table.timed(saved.game, request.milliseconds))
        context.records.put(records.GAME, saved, saved.slot)
    return Nothing()


@routes.at("game/cancel")
async def cancel(context: Context, request: OfGame) -> GameView:
    """Stops laying the mines for a first dig, which is then answered with the untouched game."""
    saved = saves.load(context, request.game)
    context.host.cancel(saved.id)
    return game_view(context, saved)


@routes.at("game/restart")
async def restart(context: Context, request: Restart) -> GameView:
    """Gives up the game, and puts a new one in its place. A retry returns that new game."""
    slot, _, nonce = request.game.rpartition("#")
    successor = context.records.get(records.GAME, slot)
    if successor and successor.id != request.game:
        past = context.records.get(records.PAST_GAME, nonce) if request.same_mines else None
        return game_view(context, _again(context, past.attempt, successor) if past else successor)
    saved = saves.load(context, request.game)
    if saved.mode == "rogue":
        raise RefusedError(409, "A level of Rogue cannot be restarted. Start a new run.")
    return game_view(
        context, _next_game(context, saves.give_up(context, saved), request.same_mines)
    )


@routes.at("game/export")
async def export(context: Context, request: Export) -> File:
    """The layout of a game that is over, as a file."""
    game = saves.load(context, request.game).game
    if game.layout is None or not table.is_over(game):
        raise RefusedError(409, "The mines stay secret until the game is over.")
    written, notes = boards.write(game.layout, request.format)
    data = written.encode() if isinstance(written, str) else written
    return File(data=b64encode(data).decode(), notes=tuple(map(for_the_page, notes)))


def _given(context: Context, layout: Layout) -> SavedGame:
    """The player's game on a layout from a link or a file."""
    game, setup = table.playable(layout), Setup.of(layout.board, no_guess=False)
    slot = _slot_of(Snapshot.of(game, setup))
    found = context.records.get(records.GAME, slot)
    return found or saves.begin(context, slot, "given", game, setup, practice=True)


def _slot_of(start: Snapshot) -> str:
    """Saved games are found by this hash, so not a character of its text may change."""
    setup = start.setup
    text = (
        f"Attempt(setup=Setup(width={setup.width}, height={setup.height}, mines={setup.mines}, "
        f"rules={setup.rules}, no_guess=False, grade=None), seen={start.seen!r}, "
        f"solution={start.solution!r}, start={start.start}, exploded=(), before=None, known=(), "
        "conceded=False, clicks=0, hints=0, chances=0, milliseconds=0)"
    )
    return f"layout {hashlib.sha256(text.encode()).hexdigest()[:12]}"


def _next_game(context: Context, saved: SavedGame, same_mines: bool) -> SavedGame:
    old, setup = saved.game, saved.attempt.setup
    if old.layout is None or (saved.mode == "free" and not same_mines):
        return saves.begin(context, saved.slot, saved.mode, setup.new_game(), setup)
    practice = saved.practice or old.status != "ready"
    return saves.begin(
        context, saved.slot, saved.mode, Game(old.layout), setup, practice, saved.day
    )


def _again(context: Context, old: Snapshot, successor: SavedGame) -> SavedGame:
    """The mines of a game whose place another tab has taken. A game begun there is left alone."""
    layout = old.restore().layout
    if layout is None or successor.attempt.solution == old.solution or successor.mode != "free":
        return successor
    if successor.game.status == "ready":
        return saves.begin(context, successor.slot, "free", Game(layout), old.setup, practice=True)
    saved = _given(context, layout)
    _bring_to_front(context, saved.slot)
    return _next_game(context, saved, same_mines=True) if table.is_over(saved.game) else saved


def _bring_to_front(context: Context, slot: str) -> None:
    recent = context.records.get(records.RECENT) or []
    if recent[-1:] != [slot]:
        saves.remember(context, [*(other for other in recent if other != slot), slot])
