"""The environment of one board."""

from typing import Any

import gymnasium
import numpy

from demine.board import Board, Position, whole_number
from demine.engine.system import as_seed
from demine.train.environments.boards import (
    RENDERING,
    Boards,
    Codes,
    Info,
    Outcome,
    chosen_game,
    drawn_seed,
    within_limits,
)


class MinesweeperEnv(gymnasium.Env[Codes, numpy.int64]):
    """The action digs the cell `row * width + column`. docs/bots.md lists the settings.

    `reset(seed=s)` deals game 0 of that seed, as `demine.simulate` does, and makes the first
    click. Each later `reset()` deals the next game.
    """

    metadata = RENDERING

    def __init__(self, board: Board | str = "beginner", **settings: Any) -> None:
        self._settings = {"board": board, **settings}
        self._boards = Boards((), **self._settings)
        self.board = self._boards.board
        self.render_mode = self._boards.render_mode
        self.observation_space, self.action_space = self._boards.spaces()
        self._seed: int | None = None
        self._game = -1
        self._digs: list[int] = []

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Codes, Info]:
        game = chosen_game(options)
        if seed is None and (drawn := drawn_seed(self)) is not None:
            self._seed, self._game = drawn, -1
        elif seed is not None or self._seed is None:
            self._seed, self._game = as_seed(seed), -1
            super().reset(seed=self._seed)
        self._game = self._game + 1 if game is None else game
        self._digs = []
        with within_limits():
            self._boards.native.begin(0, self._seed, self._game, 1)
        observation, info = self._boards.observe()
        return observation, info | {"game": self._game}

    def step(self, action: Any) -> tuple[Codes, float, bool, bool, Info]:
        self._require_reset()
        cell = whole_number("The action", action, 0, self.board.size - 1)
        outcome = self._boards.native.dig(0, cell)
        self._digs.append(cell)
        observation, info = self._boards.observe()
        info["game"] = self._game
        if outcome >= Outcome.WON:
            info["won"] = outcome == Outcome.WON
        is_cut_short = outcome == Outcome.CUT_SHORT
        is_decided = "won" in info and not is_cut_short
        return observation, self._boards.rewards[outcome], is_decided, is_cut_short, info

    def render(self) -> Any:
        self._require_reset()
        return None if self.render_mode is None else self._boards.frame(0)

    @property
    def position(self) -> Position:
        """The observation, as the rest of demine takes it."""
        return self._boards.position(0)

    def action_masks(self) -> numpy.typing.NDArray[numpy.bool_]:
        """Whether each cell is hidden, under the name that sb3-contrib looks for."""
        return numpy.asarray(self.position.to_numpy().ravel() < 0)

    def _require_reset(self) -> None:
        if self._seed is None:
            raise gymnasium.error.ResetNeeded("No game has been dealt: call reset() first.")

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_boards"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        """A copy plays the same game again, up to the same dig."""
        vars(self).update(state)
        self._boards = Boards((), **self._settings)
        if self._seed is not None:
            self._boards.native.begin(0, self._seed, self._game, 1)
            for cell in self._digs:
                self._boards.native.dig(0, cell)
