"""What the single and the vector environment share: their settings, and the boards in play."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from enum import IntEnum
from math import isfinite
from numbers import Real
from typing import Any, TypeAlias

import numpy
from gymnasium import Env, spaces
from gymnasium.vector import VectorEnv
from numpy.typing import NDArray

from demine._core import LimitReached, bot as bot_kernel, train as kernel
from demine.board import (
    Board,
    Cell,
    FirstClick,
    LimitError,
    MalformedError,
    Position,
    as_board,
    codes,
    one_of,
    reflections,
    whole_number,
)
from demine.engine.count import limits
from demine.engine.drawing import Drawing, as_text
from demine.engine.generate import Request, generate
from demine.play.simulate import LEVELS, Level, Match
from demine.train.environments.picture import picture

Info: TypeAlias = dict[str, Any]
Codes: TypeAlias = NDArray[numpy.int8]
Frame: TypeAlias = str | NDArray[numpy.uint8]

RENDERING: dict[str, Any] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}
REWARDS = {"win": 1.0, "loss": -1.0, "safe": 0.0, "wasted": -0.01}
MAX_CELLS = 1 << 28
_MAX_GAME = 1 << 62


class Outcome(IntEnum):
    """What a step came to, as in core/train/episode.hpp. The last three end an episode."""

    DEALT = 0
    SAFE = 1
    WASTED = 2
    WON = 3
    LOST = 4
    CUT_SHORT = 5


class Boards:
    """`count` boards under checked settings. Arrays have `shape` in front of each board's own."""

    def __init__(
        self,
        shape: tuple[int, ...],
        board: Board | str = "beginner",
        *,
        rules: str | Iterable[str] | None = None,
        first_click: FirstClick = "safe",
        start: Cell | None = None,
        no_guess: bool = False,
        rewards: Mapping[str, float] | None = None,
        odds: bool = False,
        bot: Level | bool = False,
        render_mode: str | None = None,
    ) -> None:
        self.board = board = as_board(board, rules)
        if law := board.rules.first_law:
            raise MalformedError(f"There is no learning environment under the {law} rule.")
        request = Request(board, bool(no_guess), first_click, None)
        if no_guess:
            # This also refuses a board that always needs a guess, now and with the reason.
            start = generate(board, start, seed=0).start
        match = Match.dealt(request, start, seed=0)
        count = whole_number("The number of boards", (*shape, 1)[0], 1, MAX_CELLS // board.size)
        level = "strong" if isinstance(bot, bool) else one_of("The bot", bot, LEVELS)
        if render_mode is not None:
            one_of("The render mode", render_mode, RENDERING["render_modes"])
        self.render_mode = render_mode
        self.rewards = _reward_table(rewards)
        self.native = kernel.Boards(
            board.native, *match.dealing, bool(no_guess), bot_kernel.Level[level], count
        )
        self._has_odds, self._has_bot = bool(odds), bool(bot)
        self._shape = shape
        self._grid_shape = *shape, board.height, board.width
        self._mask_shape = *shape, board.size

    def spaces(self) -> tuple[spaces.Space[Any], spaces.Space[Any]]:
        """The observations and the actions of one board."""
        most = self.board.rules.most_shown
        observations = spaces.Box(-1, most, self._grid_shape[-2:], numpy.int8)
        return observations, spaces.Discrete(self.board.size)

    def observe(self) -> tuple[Codes, Info]:
        """The observation, and what `info` always holds. All the arrays are new."""
        observation = numpy.empty(self._grid_shape, numpy.int8)
        mask = numpy.empty(self._mask_shape, numpy.int8)
        self.native.observe(observation, mask)
        info: Info = {"action_mask": mask}
        if self._has_odds or self._has_bot:
            chances = numpy.empty(self._grid_shape)
            moves = numpy.empty(self._shape, numpy.int64) if self._has_bot else None
            with within_limits():
                self.native.advise(chances, moves, limits.WORK)
            if self._has_odds:
                info["mine_probability"] = chances
            if moves is not None:
                info["bot_action"] = moves if self._shape else int(moves)
        return observation, info

    def position(self, index: int) -> Position:
        return Position(self.board, self.native.state(index)[0])

    def frame(self, index: int) -> Frame:
        """A board as the render mode asks. A lost one shows its mines."""
        cells, layout, latest = self.native.state(index)
        if latest == Outcome.LOST:
            pairs = zip(cells, layout, strict=True)
            cells = bytes(true if true == codes.MINE else shown for shown, true in pairs)
        if self.render_mode == "ansi":
            return as_text(Drawing(codes.decode(cells, self.board.width), rules=self.board.rules))
        return picture(cells, self.board)


def symmetries(board: Board | str, rules: str | Iterable[str] | None = None) -> NDArray[numpy.intp]:
    """The flips and turns that keep the rules, as a row each, with the identity first.

    For a row `order`, `cells.ravel()[order]` is the image of an observation, a mask or a label.
    """
    return numpy.array(reflections(as_board(board, rules)), numpy.intp)


@contextmanager
def within_limits() -> Iterator[None]:
    try:
        yield
    except LimitReached as cause:
        raise LimitError(f"The game cannot go on: {cause}. Try fewer mines.") from None


def chosen_game(options: Mapping[str, Any] | None) -> int | None:
    """The game that `reset`'s options ask for."""
    for name in options or ():
        one_of("An option of reset", name, ["game"])
    return whole_number("The game", options["game"], 0, _MAX_GAME) if options else None


def drawn_seed(env: Env[Any, Any] | VectorEnv[Any, Any, Any]) -> int | None:
    """The next seed from a generator that was assigned to `np_random`, if one was."""
    return int(env.np_random.integers(1 << 63)) if env.np_random_seed == -1 else None


def _reward_table(given: Mapping[str, float] | None) -> tuple[float, ...]:
    """The reward for each outcome."""
    if not isinstance(given, Mapping | None):
        raise MalformedError(f"The rewards must be a dict such as {REWARDS}, not {given!r:.40}.")
    for name, value in (given or {}).items():
        one_of("A reward", name, REWARDS)
        if not isinstance(value, Real) or not isfinite(value):
            raise MalformedError(f"The {name} reward must be a finite number, not {value!r:.40}.")
    chosen = REWARDS | dict(given or {})
    return 0.0, *(float(chosen[name]) for name in ("safe", "wasted", "win", "loss", "wasted"))
