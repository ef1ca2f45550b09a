"""A game as the page sees it. This is the only way out for a saved game, so it guards the mines."""

from dataclasses import replace
from datetime import date
from functools import lru_cache

from demine.board import Board, Cell
from demine.formats.boards import links
from demine.play.game import Setup, Status, coins, rogue, stats, table
from demine.web.service import records
from demine.web.service.context import Context
from demine.web.service.records import Mode, SavedGame, SavedRun
from demine.web.service.routing import Message


class Ending(Message):
    """`layout` is the code for a link, `/?layout=CODE`. `speed` is 3BV a second.

    `chance_price` is what a second chance would have cost, if the game ended on a mine.
    `unproved` are the needless guesses that ended a strict game.
    """

    three_bv: int
    clicks: int
    speed: float | None
    efficiency: float | None
    cleared: float
    prize: int
    chance_price: int | None
    is_record: bool
    wrong_flags: tuple[Cell, ...]
    layout: str
    last_position: str
    unproved: tuple[Cell, ...] = ()


class RunView(Message):
    """`level` counts from 0."""

    id: str
    seed: str
    phase: rogue.Phase
    level: int
    levels: int
    cleared: int
    lives: int
    new_rules: tuple[str, ...]
    choices: tuple[rogue.Reward, ...]
    milliseconds: int
    hints: int


class GameView(Message):
    """`cells` has one sign for each cell, row by row: x, !, ?, * or a number.

    A number counts the cells at `steps` from it. `neighbours` lists those by index, for each cell,
    but only in the reply that opens a game. `start` is the only cell that can be dug first.
    While a second chance is on offer, the status is `lost` and `chance_price` is set. `ending` is
    set once the game is over. `coins` is left out of the replies to moves that cannot change it.
    """

    id: str
    version: int
    mode: Mode
    setup: Setup
    difficulty: str
    steps: tuple[Cell, ...]
    status: Status
    cells: str
    start: Cell | None
    exploded: tuple[Cell, ...]
    known: tuple[Cell, ...]
    milliseconds: int
    hints: int
    chances: int
    practice: bool
    day: date | None
    coins: int | None
    hint_price: int
    chance_price: int | None
    ending: Ending | None
    run: RunView | None
    neighbours: tuple[tuple[int, ...], ...] | None = None


def hint_price(context: Context, saved: SavedGame) -> int:
    """Nothing without sponsors, before the first dig, or to see the last hint again."""
    is_free = context.host.campaign is None or table.opened(saved.game) in (0, saved.hinted_at)
    return 0 if is_free else coins.HINT_PRICE


def opening_view(context: Context, saved: SavedGame) -> GameView:
    return replace(game_view(context, saved), neighbours=_neighbours(saved.game.board))


@lru_cache(maxsize=16)
def _neighbours(board: Board) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(board.native.neighbours(at)) for at in range(board.size))


def game_view(context: Context, saved: SavedGame, after_move: bool = False) -> GameView:
    attempt, game, is_over = saved.attempt, saved.game, table.is_over(saved.game)
    is_offered = bool(attempt.exploded) and not is_over
    run = context.records.get(records.CURRENT_RUN) if saved.mode == "rogue" else None
    return GameView(
        id=saved.id,
        version=saved.version,
        mode=saved.mode,
        setup=attempt.setup,
        difficulty=stats.difficulty(attempt.setup),
        steps=game.board.rules.neighbours.steps,
        status=game.status,
        cells=attempt.shown(is_over, game.status == "won"),
        start=table.required_start(game),
        exploded=attempt.exploded,
        known=attempt.known,
        milliseconds=attempt.milliseconds,
        hints=attempt.hints,
        chances=attempt.chances,
        practice=saved.practice,
        day=saved.day,
        coins=None if after_move and table.is_live(game) else context.coins,
        hint_price=hint_price(context, saved),
        chance_price=coins.chance_price(attempt.chances) if is_offered else None,
        ending=_ending(saved) if is_over else None,
        run=_run_view(run) if run else None,
    )


def _ending(saved: SavedGame) -> Ending:
    attempt = saved.attempt
    result = stats.Result.of(attempt, "", 0)
    assert saved.game.layout is not None
    return Ending(
        three_bv=result.three_bv,
        clicks=result.clicks,
        speed=result.speed,
        efficiency=result.efficiency,
        cleared=table.opened(saved.game) / (len(attempt.seen) - attempt.setup.mines),
        prize=saved.prize,
        chance_price=coins.chance_price(attempt.chances)
        if attempt.exploded and not saved.unproved
        else None,
        is_record=saved.is_record,
        wrong_flags=attempt.wrong_flags,
        layout=links.to_code(saved.game.layout),
        last_position=(attempt.before or attempt.seen).replace("?", "x"),
        unproved=saved.unproved,
    )


def _run_view(saved: SavedRun) -> RunView:
    run = saved.run
    return RunView(
        id=saved.id,
        seed=run.seed,
        phase=run.phase,
        level=run.level,
        levels=len(rogue.LEVELS),
        cleared=run.cleared,
        lives=run.lives,
        new_rules=run.new_rules,
        choices=run.choices,
        milliseconds=run.milliseconds,
        hints=run.hints,
    )
