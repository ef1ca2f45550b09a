"""Rogue: a run of no-guess levels under ever stranger rules, all drawn from one seed."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, Self, TypeAlias, TypeVar

from demine.board import Board, Cell, MalformedError, codes
from demine.game.attempt import Attempt, Setup
from demine.generation import generate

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
        """The level on the table, from 0. It stays there until a reward is chosen."""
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

    def deal(self) -> Attempt:
        """The current level. Rewards only show more of it, so one seed means the same mines."""
        board = LEVELS[self.level]
        layout = generate(board, seed=int.from_bytes(self._digest("mines")[:8]))
        attempt = Attempt.on(layout, Setup.of(board))
        if self.rewards[-1:] == ("scout",):
            return attempt.knowing(tuple(self._pick(layout.mines, _SCOUTED_MINES)))
        if self.rewards[-1:] == ("lantern",):
            return self._lit(attempt)
        return attempt

    def after(self, attempt: Attempt) -> tuple[Self, Attempt]:
        """The run and its level after a move. One that hits mines costs a life, and flags them."""
        run = self
        if attempt.exploded:
            run = replace(run, lives=run.lives - 1)
            attempt = attempt.defused() if run.lives else attempt.given_up()
        if attempt.is_over:
            run = replace(
                run,
                cleared=run.cleared + (attempt.status == "won"),
                milliseconds=run.milliseconds + attempt.milliseconds,
                hints=run.hints + attempt.hints,
            )
        return run, attempt

    def choose(self, reward: Reward) -> Self:
        """On to the next level."""
        if reward not in self.choices:
            raise MalformedError(f"The reward {reward!r} is not on offer.")
        return replace(self, lives=self.lives + (reward == "life"), rewards=(*self.rewards, reward))

    def _lit(self, attempt: Attempt) -> Attempt:
        assert attempt.start is not None
        attempt = attempt.play("dig", attempt.start)
        layout = attempt.layout
        numbers: list[Cell] = [
            cell
            for cell in attempt.position.hidden
            if 0 < layout.cells[layout.board.index(cell)] < codes.MINE
        ]
        # One is left hidden, so that the level is never won before it is played.
        for cell in self._pick(numbers[1:], _LIT_CELLS):
            attempt = attempt.play("dig", cell)
        return replace(attempt, clicks=0)

    def _pick(self, items: Iterable[Item], count: int) -> list[Item]:
        return sorted(items, key=self._digest)[:count]

    def _digest(self, purpose: object) -> bytes:
        return hashlib.sha256(f"demine rogue {self.seed} {self.level} {purpose}".encode()).digest()


def best_run(runs: Iterable[Run]) -> Run | None:
    """The run that cleared most levels, and of those the fastest."""
    scoring = (run for run in runs if run.cleared)
    return max(scoring, key=lambda run: (run.cleared, -run.milliseconds), default=None)
