"""The environment of many boards, which steps them all in one call to the core."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import gymnasium
import numpy
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from demine.board import Board, MalformedError
from demine.engine.system import as_seed
from demine.train.environments.boards import (
    RENDERING,
    Boards,
    Codes,
    Info,
    Outcome,
    chosen_game,
    within_limits,
)

Array: TypeAlias = NDArray[Any]


class MinesweeperVectorEnv(VectorEnv[Codes, Array, Array]):
    """After `reset(seed=s)`, board `i` of `n` plays that seed's games `i`, `i + n` and so on.

    With a list of seeds, each board plays every game of its own seed. The step after the end of a
    game ignores that board's action and deals its next game.
    """

    metadata = RENDERING | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, num_envs: int = 1, board: Board | str = "beginner", **settings: Any) -> None:
        self._boards = Boards((num_envs,), board, **settings)
        self.num_envs = num_envs
        self.board = self._boards.board
        self.render_mode = self._boards.render_mode
        self.single_observation_space, self.single_action_space = self._boards.spaces()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._rewards = numpy.array(self._boards.rewards)
        self._seed: int | Sequence[int | None] | None = None

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Codes, Info]:
        game = chosen_game(options)
        with within_limits():
            if seed is None and game is None and self._seed is not None:
                for index in range(self.num_envs):
                    self._boards.native.begin_next(index)
            else:
                self._begin(self._seed if seed is None else seed, game or 0)
        return self._observe()

    def _begin(self, seed: int | Sequence[int | None] | None, game: int) -> None:
        if isinstance(seed, list | tuple):
            if len(seed) != self.num_envs:
                raise MalformedError(f"There are {self.num_envs} boards, but {len(seed)} seeds.")
            self._seed = seeds = [as_seed(each) for each in seed]
            for index, own in enumerate(seeds):
                self._boards.native.begin(index, own, game, 1)
        else:
            self._seed = shared = as_seed(seed)  # type: ignore[arg-type]
            super().reset(seed=shared)
            for index in range(self.num_envs):
                self._boards.native.begin(index, shared, game + index, self.num_envs)

    def step(self, actions: Array) -> tuple[Codes, Array, Array, Array, Info]:
        self._require_reset()
        cells = numpy.asarray(actions)
        if cells.shape != (self.num_envs,) or cells.dtype.kind not in "iu":
            raise MalformedError(
                f"The actions must be {self.num_envs} whole numbers, "
                f"not an array of {cells.dtype} with the shape {cells.shape}."
            )
        outcomes = numpy.empty(self.num_envs, numpy.uint8)
        try:
            with within_limits():
                self._boards.native.step(cells.astype(numpy.int64), outcomes)
        except IndexError:
            board = numpy.flatnonzero((cells < 0) | (cells >= self.board.size))[0]
            raise MalformedError(
                f"The action of board {board} must be from 0 to {self.board.size - 1}, "
                f"not {cells[board]}."
            ) from None
        observations, info = self._observe()
        has_ended, is_cut_short = outcomes >= Outcome.WON, outcomes == Outcome.CUT_SHORT
        info["won"], info["_won"] = outcomes == Outcome.WON, has_ended
        return observations, self._rewards[outcomes], has_ended ^ is_cut_short, is_cut_short, info

    def render(self) -> Any:
        self._require_reset()
        if self.render_mode is None:
            return None
        return tuple(map(self._boards.frame, range(self.num_envs)))

    def _observe(self) -> tuple[Codes, Info]:
        observations, info = self._boards.observe()
        info["game"] = numpy.empty(self.num_envs, numpy.int64)
        self._boards.native.games(info["game"])
        # Gymnasium's wrappers read `_name` to learn which boards have a value for `name`.
        return observations, info | {f"_{name}": numpy.ones(self.num_envs, bool) for name in info}

    def _require_reset(self) -> None:
        if self._seed is None:
            raise gymnasium.error.ResetNeeded("No game has been dealt: call reset() first.")
