"""Rogue: a run of no-guess levels under ever stranger rules, all drawn from one seed."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self, TypeAlias, TypeVar

from demine.board import Board, Cell, Layout, MalformedError, PlayedLayout, Position, codes
from demine.engine.generate import generate
from demine.play.game.game import Game
from demine.play.game.setup import Setup

Reward: TypeAlias = Literal["life", "scout", "lantern", "purse"]
Phase: TypeAlias = Literal["level", "reward", "won", "lost"]
Item = TypeVar("Item")

LEVELS = (
    Board(8, 8, 8),
    Board(8, 8, 10, "wrap"),
    Board(8, 9, 11, "knight"),
    Board(8, 10, 12, "liar"),
    Board(9, 10, 15, "wrap,knight"),
    Board(9, 11, 17, "wrap,liar"),
    Board(9, 12, 19, "knight,liar"),
    Board(9, 13, 21, "wrap,knight,liar"),
)
FIRST_LIVES = 3
MOST_LIVES = 5
PURSE = 10
VICTORY_PRIZE = 25

_REWARDS: tuple[Reward, ...] = ("life", "scout", "lantern", "purse")
_CHOICES = 3
_SCOUTED_MINES = 4
_LIT_CELLS = 6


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
        if self.cleared == len(LEVELS):
            return "won"
        return "level" if self.cleared == self.level else "reward"

    @property
    def is_over(self) -> bool:
        return self.phase in ("won", "lost")

    @property
    def new_rules(self) -> tuple[str, ...]:
        """The rules of this level that no earlier level had."""
        met = {rule for board in LEVELS[: self.level] for rule in board.rules}
        return tuple(rule for rule in LEVELS[self.level].rules if rule not in met)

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
        layout = generate(LEVELS[self.level], seed=int.from_bytes(self._digest("mines")[:8]))
        seen = Position.untouched(layout.board)
        if self.rewards[-1:] == ("scout",):
            seen = seen.with_known_mines(self._pick(layout.mines, _SCOUTED_MINES))
        if self.rewards[-1:] == ("lantern",):
            seen = Game(layout).play(self._lit(layout)).position
        shown = PlayedLayout(layout.board, layout.cells, layout.start, seen=seen)
        return Game.of(Setup.of(layout.board), shown)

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
        return replace(self, lives=self.lives + (reward == "life"), rewards=(*self.rewards, reward))

    def _lit(self, layout: Layout) -> tuple[Cell, ...]:
        assert layout.start is not None
        hidden = Game(layout).dig(layout.start).position.hidden
        numbers = [
            cell for cell in hidden if 0 < layout.cells[layout.board.index(cell)] < codes.MINE
        ]
        # One is left hidden, so that the level is never won before it is played.
        return layout.start, *self._pick(numbers[1:], _LIT_CELLS)

    def _pick(self, items: Iterable[Item], count: int) -> list[Item]:
        return sorted(items, key=self._digest)[:count]

    def _digest(self, purpose: object) -> bytes:
        return hashlib.sha256(f"demine rogue {self.seed} {self.level} {purpose}".encode()).digest()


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
        if level.board == LEVELS[0]:
            series.append([])
        series[-1].append(level)
    by_totals = {(len(played), *_totals(played)): played for played in series}
    for run in runs:
        count = run.cleared + (run.phase == "lost")
        played = by_totals.get((count, run.milliseconds, run.hints), [])
        for cleared in range(1, min(run.cleared, len(played)) + 1):
            so_far, rewards = played[:cleared], run.rewards[: cleared - 1]
            lives = FIRST_LIVES + rewards.count("life") - sum(level.chances for level in so_far)
            yield Run(run.seed, lives, cleared, rewards, *_totals(so_far))


def _totals(levels: Sequence[Game]) -> tuple[int, int]:
    return sum(level.milliseconds for level in levels), sum(level.hints for level in levels)
