"""What a player knows, from their drills and from the reviews of their games."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, field, replace
from statistics import median
from typing import Literal, Self, TypeAlias

from demine.board import Cell, DemineError, Position, Rules, reflections
from demine.engine.deduce import PATTERNS, Pattern, safe_cells, steps_for
from demine.play.game import MAX_SIDE
from demine.play.learn.lessons import LESSONS

Standing: TypeAlias = Literal["new", "known", "slow", "missed"]

KEPT_TRIALS = 10
KEPT_CARDS = 100
KEPT_GAMES = 1000

_DAY = 24 * 3600
# The wait before a lost position comes back, by how often in a row it has since been solved.
_WAITS = (600, _DAY, 3 * _DAY, 7 * _DAY, 21 * _DAY, 60 * _DAY)
_SLOW_SECONDS: dict[Pattern, int] = {"single": 4, "chain": 20, "mine-count": 20}
_USUALLY_SLOW_SECONDS = 8


@dataclass(frozen=True, slots=True, order=True)
class Trial:
    """One meeting with a pattern. `at` is in seconds since 1970. Its `id` counts only once."""

    at: float
    id: str
    right: bool
    milliseconds: int

    def __post_init__(self) -> None:
        if not 0 <= self.milliseconds <= 10**9:
            raise ValueError("a drill's time is out of range")


@dataclass(frozen=True, slots=True)
class Card:
    """A position in which the player lost by a mistake about `target`. `seen` is when last.

    With no `target`, it is about the easiest safe cell. `last_trial` is that trial's id.
    """

    grid: tuple[str, ...]
    mines: int
    rules: tuple[str, ...]
    pattern: Pattern
    seen: float
    solved: int = 0
    tries: int = 0
    target: Cell | None = None
    last_trial: str = ""

    def __post_init__(self) -> None:
        if min(self.solved, self.tries) < 0:
            raise ValueError("a lost position has a count below zero")

    def is_sound(self) -> bool:
        """Whether it has something to find. One from a file is not taken on trust."""
        try:
            position = Position.from_grid(self.grid, self.mines, self.rules)
            if max(position.board.width, position.board.height) > MAX_SIDE:
                return False
            safe = safe_cells(position)  # which also meets any conflict
            if self.target is None:
                return bool(safe)
            return position[self.target] == "x" and bool(steps_for(position, self.target))
        except DemineError:
            return False

    @property
    def due(self) -> float | None:
        """When it comes back, or None once it is learnt."""
        if self.solved >= len(_WAITS):
            return None
        return self.seen + (_WAITS[self.solved] if self.tries else 0)

    def flipped(self) -> tuple[Position, Cell | None]:
        """Anew at each try, so that the answer cannot be remembered by its place."""
        position = Position.from_grid(self.grid, self.mines, self.rules).without_flags()
        board, flips = position.board, reflections(position.board)
        flip = flips[self.tries % len(flips)]
        target = self.target and board.cell(flip.index(board.index(self.target)))
        return Position(board, bytes(position.cells[at] for at in flip)), target


@dataclass(frozen=True, slots=True)
class Skill:
    """The latest trials of one pattern, summed up."""

    pattern: Pattern
    standing: Standing
    tried: int
    right: int
    median_milliseconds: float | None


@dataclass(frozen=True, slots=True)
class Progress:
    """`studied` names the games whose reviews are counted here, and `cards` are by game too."""

    lessons: tuple[str, ...] = ()
    trials: dict[Pattern, tuple[Trial, ...]] = field(default_factory=dict)
    cards: dict[str, Card] = field(default_factory=dict)
    studied: tuple[str, ...] = ()

    def merged(self, other: "Progress") -> Self:
        """Both together. Repeating it changes nothing."""
        trials = {
            pattern: _latest(self.trials.get(pattern, ()) + other.trials.get(pattern, ()))
            for pattern in PATTERNS
            if pattern in self.trials or pattern in other.trials
        }
        cards = sorted(
            [*self.cards.items(), *other.cards.items()],
            key=lambda item: (item[1].seen, item[1].tries),
        )
        latest = sorted(dict(cards).items(), key=lambda item: item[1].seen)[-KEPT_CARDS:]
        return replace(
            self,
            lessons=tuple(
                each.name for each in LESSONS if each.name in self.lessons + other.lessons
            ),
            trials=trials,
            cards=dict(latest),
            studied=tuple(dict.fromkeys(self.studied + other.studied))[-KEPT_GAMES:],
        )

    def without(self, games: Container[str]) -> Self:
        """With nothing that these games told. A game's trials have ids that begin with its key."""
        trials = {
            pattern: tuple(trial for trial in trials if trial.id.partition(" ")[0] not in games)
            for pattern, trials in self.trials.items()
        }
        cards = {key: card for key, card in self.cards.items() if key not in games}
        studied = tuple(key for key in self.studied if key not in games)
        return replace(self, trials=trials, cards=cards, studied=studied)

    def after(self, pattern: Pattern, trial: Trial, card_key: str | None = None) -> Self:
        """With one more drill, which may have been a lost position."""
        if any(each.id == trial.id for each in self.trials.get(pattern, ())):
            return self
        trials: dict[Pattern, tuple[Trial, ...]] = {pattern: (trial,)}
        if card_key is None or (card := self.cards.get(card_key)) is None:
            return self.merged(Progress(trials=trials))
        if card.last_trial == trial.id:
            return self
        solved, tries = card.solved + 1 if trial.right else 0, card.tries + 1
        card = replace(card, seen=trial.at, solved=solved, tries=tries, last_trial=trial.id)
        is_counted = tests_patterns(Rules.of(card.rules))
        return self.merged(Progress(trials=trials if is_counted else {}, cards={card_key: card}))

    def is_sound(self) -> bool:
        return all(card.is_sound() for card in self.cards.values())

    def skills(self) -> list[Skill]:
        return [_skill(pattern, self.trials.get(pattern, ())) for pattern in PATTERNS]

    def due(self, now: float) -> list[str]:
        """The keys of the lost positions whose time has come, the longest overdue first."""
        times = ((card.due, key) for key, card in self.cards.items())
        return [
            key
            for _, key in sorted((due, key) for due, key in times if due is not None and due <= now)
        ]

    def weak_spots(self) -> list[Pattern]:
        """The missed patterns, the most missed first, and the slow ones.

        Failing those the first untried ones, or else all.
        """
        skills = self.skills()
        missed = (each for each in skills if each.standing == "missed")
        weak = [each.pattern for each in sorted(missed, key=lambda each: each.right - each.tried)]
        weak += [each.pattern for each in skills if each.standing == "slow"]
        return (
            weak or [each.pattern for each in skills if each.standing == "new"][:3] or [*PATTERNS]
        )


def tests_patterns(rules: Rules) -> bool:
    """Whether play under these rules shows what a player knows of the lessons' patterns."""
    return rules.has_patterns and not rules.laws


def _latest(trials: Iterable[Trial]) -> tuple[Trial, ...]:
    return tuple(sorted({trial.id: trial for trial in sorted(trials)}.values())[-KEPT_TRIALS:])


def _skill(pattern: Pattern, trials: tuple[Trial, ...]) -> Skill:
    times = [trial.milliseconds for trial in trials if trial.right]
    usual = median(times) if times else None
    standing: Standing = "known"
    if not trials:
        standing = "new"
    elif not trials[-1].right or len(times) < 0.75 * len(trials):
        standing = "missed"
    elif usual and usual > 1000 * _SLOW_SECONDS.get(pattern, _USUALLY_SLOW_SECONDS):
        standing = "slow"
    return Skill(pattern, standing, len(trials), len(times), usual)
