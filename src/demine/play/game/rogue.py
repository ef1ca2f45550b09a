"""Rogue: a run of no-guess levels under ever stranger rules, all drawn from one seed."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import chain, count
from typing import Literal, Self, TypeAlias, TypeVar

from demine.board import Board, Cell, Layout, MalformedError, PlayedLayout, Squares, as_board, codes
from demine.engine.generate import generate
from demine.play.game.game import Game
from demine.play.game.rogue_levels import EDITIONS, LATEST as LATEST, LEVELS as LEVELS, Stage
from demine.play.game.setup import Setup

Reward: TypeAlias = Literal["life", "scout", "lantern", "purse"]
Phase: TypeAlias = Literal["level", "reward", "won", "lost"]
Item = TypeVar("Item")

FIRST_LIVES = 3
MOST_LIVES = 5
VICTORY_PRIZE = 25

# Lives, known mines, open numbers and coins.
AMOUNTS: dict[Reward, int] = {"life": 1, "scout": 4, "lantern": 6, "purse": 10}

_REWARDS = tuple(AMOUNTS)
_CHOICES = 3


@dataclass(frozen=True, slots=True)
class Run:
    """`rewards` holds the choice made after each level. The last one shapes the current level."""

    seed: str
    lives: int = FIRST_LIVES
    cleared: int = 0
    rewards: tuple[Reward, ...] = ()
    milliseconds: int = 0
    hints: int = 0

    @property
    def level(self) -> int:
        """The level being played, from 0. It stays until a reward is chosen."""
        return len(self.rewards)

    @property
    def phase(self) -> Phase:
        if self.lives == 0:
            return "lost"
        if self.cleared == LEVELS:
            return "won"
        return "level" if self.cleared == self.level else "reward"

    @property
    def is_over(self) -> bool:
        return self.phase in ("won", "lost")

    @property
    def boards(self) -> tuple[Board, ...]:
        """One for each level."""
        return _draw_boards(self.seed, self._stages)

    @property
    def new_rules(self) -> tuple[str, ...]:
        """The rules of this level that no earlier level had."""
        met = {rule for board in self.boards[: self.level] for rule in board.rules}
        return tuple(rule for rule in self.boards[self.level].rules if rule not in met)

    @property
    def choices(self) -> tuple[Reward, ...]:
        """The rewards on offer now."""
        if self.phase != "reward":
            return ()
        useful = [reward for reward in _REWARDS if reward != "life" or self.lives < MOST_LIVES]
        return tuple(sorted(self._pick(useful, _CHOICES), key=_REWARDS.index))

    def rank(self) -> tuple[object, ...]:
        """Of two copies of one run, the greater has got further."""
        return self.cleared, self.is_over, self.level, -self.lives, self.milliseconds, repr(self)

    def deal(self) -> Game:
        """The current level. Rewards only show more of it, so one seed means the same mines."""
        layout = self._layout()
        game = Game(layout)
        seen = self._lit(game).position if self.rewards[-1:] == ("lantern",) else game.position
        if self.rewards[-1:] == ("scout",):
            seen = seen.with_known_mines(self._pick(layout.mines, AMOUNTS["scout"]))
        if seen != game.position:
            layout = PlayedLayout(layout.board, layout.cells, layout.start, seen=seen)
        return Game.of(Setup.of(layout.board), replace(layout, grade=None))

    def after(self, game: Game) -> tuple[Self, Game]:
        """The run and its level after a move. One that hits mines costs a life, and shows them."""
        run = self
        if game.exploded:
            run = replace(run, lives=run.lives - 1)
            game = game.forgiven() if run.lives else game.given_up()
        if game.is_over:
            run = replace(
                run,
                cleared=run.cleared + (game.status == "won"),
                milliseconds=run.milliseconds + game.milliseconds,
                hints=run.hints + game.hints,
            )
        return run, game

    def choose(self, reward: Reward) -> Self:
        """On to the next level."""
        if reward not in self.choices:
            raise MalformedError(f"The reward {reward!r} is not on offer.")
        lives = self.lives + AMOUNTS["life"] * (reward == "life")
        return replace(self, lives=lives, rewards=(*self.rewards, reward))

    @property
    def _stages(self) -> tuple[Stage, ...]:
        return EDITIONS[LATEST if self.seed.startswith(LATEST) else ""]

    def _layout(self) -> Layout:
        board, (_, grade, digs) = self.boards[self.level], self._stages[self.level]
        purposes = chain(["mines"], (f"mines {attempt}" for attempt in count(2)))
        seeds = (int.from_bytes(self._digest(purpose)[:8]) for purpose in purposes)
        layouts = (generate(board, seed=seed, grade=grade) for seed in seeds)
        return next(each for each in layouts if not digs or digs_left(_started(Game(each))) in digs)

    def _lit(self, game: Game) -> Game:
        """Begun, with more numbers open: as many of them as leave more than one tap to make."""
        started, layout = _started(game), game.layout
        assert layout is not None
        numbers = [cell for cell in started.position.hidden if _is_lone_number(layout, cell)]
        for cell in self._pick(numbers[1:], AMOUNTS["lantern"]):
            if digs_left(lit := started.dig(cell)) > 1:
                started = lit
        return started if digs_left(started) > 1 else game

    def _pick(self, items: Iterable[Item], most: int) -> list[Item]:
        return sorted(items, key=self._digest)[:most]

    def _digest(self, purpose: object) -> bytes:
        return _digest(self.seed, self.level, purpose)


def digs_left(game: Game) -> int:
    """The fewest that would clear it."""
    assert game.layout is not None
    squares, truth, digs = Squares(game.position.without_flags(), game.layout), game.layout.cells, 0
    for at in sorted(range(len(truth)), key=truth.__getitem__):  # so openings come first
        if truth[at] != codes.MINE and not squares.is_open(at):
            squares.make(squares.click("dig", at))
            digs += 1
    return digs


def _started(game: Game) -> Game:
    return game.dig(game.required_start) if game.required_start else game


def _is_lone_number(layout: Layout, cell: Cell) -> bool:
    """Whether it is safe, and opens no other cell."""
    code = layout.cells[layout.board.index(cell)]
    return code != codes.MINE and not (code == 0 and layout.board.rules.zero_opens)


@lru_cache(maxsize=64)
def _draw_boards(seed: str, stages: tuple[Stage, ...]) -> tuple[Board, ...]:
    """The seed's first run in which each level has a fresh mix, with at most one new rule."""

    def runs(drawn: tuple[Board, ...]) -> Iterator[tuple[Board, ...]]:
        if (level := len(drawn)) == len(stages):
            yield drawn
            return
        met = {rule for board in drawn for rule in board.rules}
        for name in sorted(stages[level].boards, key=partial(_digest, seed, level)):
            board = as_board(*name.split())
            if len({*board.rules} - met) <= 1 and all(board.rules != old.rules for old in drawn):
                yield from runs((*drawn, board))

    return next(runs(()))


def _digest(seed: str, level: int, purpose: object) -> bytes:
    return hashlib.sha256(f"demine rogue {seed} {level} {purpose}".encode()).digest()


def best_run(runs: Iterable[Run], is_helped: bool) -> Run | None:
    """Among the runs with hints, or those without, the first that cleared most levels fastest."""
    scoring = (run for run in runs if run.cleared and bool(run.hints) == is_helped)
    return max(scoring, key=lambda run: (run.cleared, -run.milliseconds), default=None)


def earlier_stages(runs: Iterable[Run], levels: Iterable[Game]) -> Iterator[Run]:
    """The runs as they stood after each level that they cleared, where their levels are known.

    `levels` are all that were finished, in order. A run's are those that add up to its figures.
    """
    series: list[list[Game]] = [[]]
    for level in levels:
        if not level.board.rules:  # as only a first level is
            series.append([])
        series[-1].append(level)
    by_totals = {(len(played), *_totals(played)): played for played in series}
    for run in runs:
        finished = run.cleared + (run.phase == "lost")
        played = by_totals.get((finished, run.milliseconds, run.hints), [])
        for cleared in range(1, min(run.cleared, len(played)) + 1):
            so_far, rewards = played[:cleared], run.rewards[: cleared - 1]
            lives = FIRST_LIVES + rewards.count("life") - sum(level.chances for level in so_far)
            yield Run(run.seed, lives, cleared, rewards, *_totals(so_far))


def _totals(levels: Sequence[Game]) -> tuple[int, int]:
    return sum(level.milliseconds for level in levels), sum(level.hints for level in levels)
