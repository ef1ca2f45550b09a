"""The environment of many boards, which steps them all in one call to the core."""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

import gymnasium
import numpy
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from demine.board import Board, MalformedError, whole_number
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

Array: TypeAlias = NDArray[Any]


class _Series(NamedTuple):
    """A board plays the games `first`, `first + stride` and so on of a seed."""

    seed: int
    first: int
    stride: int


class MinesweeperVectorEnv(VectorEnv[Codes, Array, Array]):
    """After `reset(seed=s)`, board `i` of `n` plays that seed's games `i`, `i + n` and so on.

    With a list of seeds, each board plays every game of its own seed. The step after the end of a
    game ignores that board's action and deals its next game.
    """

    metadata = RENDERING | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        board: Board | str = "beginner",
        max_episode_steps: int | None = None,
        **settings: Any,
    ) -> None:
        self._boards = Boards((num_envs,), board, **settings)
        self.num_envs = num_envs
        self.board = self._boards.board
        self.render_mode = self._boards.render_mode
        self.single_observation_space, self.single_action_space = self._boards.spaces()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._rewards = numpy.array(self._boards.rewards)
        self._series: dict[int, _Series] = {}
        self._steps = numpy.zeros(num_envs, numpy.int64)
        self._most_steps = None
        if max_episode_steps not in (None, -1):  # as in `gymnasium.make`
            self._most_steps = whole_number("max_episode_steps", max_episode_steps, 1, 1 << 62)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Codes, Info]:
        """The option `reset_mask` leaves alone the boards for which it is false."""
        options = dict(options or {})
        mask = self._checked_mask(options.pop("reset_mask", None))
        game = chosen_game(options)
        fresh = self._fresh_series(seed)
        self._steps[mask] = 0
        with within_limits():
            for index in numpy.flatnonzero(mask).tolist():
                if index in fresh or game is not None:
                    self._series[index] = own = fresh.get(index) or self._series[index]
                    self._boards.native.begin(index, own.seed, own.first + (game or 0), own.stride)
                else:
                    self._boards.native.begin_next(index)
        return self._observe(mask)

    def _checked_mask(self, given: object) -> Array:
        mask = numpy.ones(self.num_envs, bool) if given is None else numpy.asarray(given)
        if mask.shape != (self.num_envs,) or mask.dtype != bool:
            raise MalformedError(f"The reset_mask must be an array of {self.num_envs} booleans.")
        if not mask.all():
            self._require_reset()
        return mask

    def _fresh_series(self, seed: int | Sequence[int | None] | None) -> dict[int, _Series]:
        """By board, for those that do not carry on with the series that they have."""
        if isinstance(seed, Sequence):
            if len(seed) != self.num_envs:
                raise MalformedError(f"There are {self.num_envs} boards, but {len(seed)} seeds.")
            given = {at: as_seed(own) for at, own in enumerate(seed) if own is not None}
            others = self._fresh_series(given[0] if len(given) == len(seed) else None)
            return others | {at: _Series(own, 0, 1) for at, own in given.items()}
        shared = drawn_seed(self) if seed is None else None
        if shared is None:
            if seed is None and self._series:
                return {}
            shared = as_seed(seed)
            super().reset(seed=shared)
        return {index: _Series(shared, index, self.num_envs) for index in range(self.num_envs)}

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
        observations, info = self._observe(numpy.ones(self.num_envs, bool))
        has_ended, is_cut_short = outcomes >= Outcome.WON, outcomes == Outcome.CUT_SHORT
        info["won"], info["_won"] = outcomes == Outcome.WON, has_ended
        is_decided = has_ended ^ is_cut_short
        if self._most_steps is not None:
            self._steps = numpy.where(outcomes == Outcome.DEALT, 0, self._steps + 1)
            is_cut_short |= self._steps >= self._most_steps
            for index in numpy.flatnonzero(is_cut_short).tolist():
                self._boards.native.end(index)
        return observations, self._rewards[outcomes], is_decided, is_cut_short, info

    def render(self) -> Any:
        self._require_reset()
        if self.render_mode is None:
            return None
        return tuple(map(self._boards.frame, range(self.num_envs)))

    def _observe(self, mask: Array) -> tuple[Codes, Info]:
        observations, info = self._boards.observe()
        info["game"] = numpy.empty(self.num_envs, numpy.int64)
        self._boards.native.games(info["game"])
        # Gymnasium's wrappers read `_name` to learn which boards have a value for `name`.
        return observations, info | {f"_{name}": mask.copy() for name in info}

    def _require_reset(self) -> None:
        if len(self._series) < self.num_envs:
            raise gymnasium.error.ResetNeeded("No game has been dealt: call reset() first.")
