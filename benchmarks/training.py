"""The environments beside a plain NumPy one, and `demine dataset` beside a loop over ms-toollib.

Usage: python -m benchmarks.training
"""

import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import gymnasium
import ms_toollib
import numpy
from numpy.typing import NDArray

from benchmarks.measure import challenge_seconds, print_header, print_row
from demine.play.simulate import LEVELS, Match
from demine.train.dataset import write_dataset

NAME = "demine.gym:Minesweeper-v0"
HEIGHT, WIDTH, MINES = 16, 30, 99
BOARDS = 256


class PlainEnv:
    """Expert as people write it: NumPy lays the mines, and a stack floods."""

    def __init__(self) -> None:
        self.dice = numpy.random.default_rng(1)

    def reset(self) -> tuple[NDArray[Any], dict[str, Any]]:
        mines = numpy.zeros(HEIGHT * WIDTH, numpy.int8)
        mines[1 + self.dice.choice(mines.size - 1, MINES, replace=False)] = 1
        self.mines = mines.reshape(HEIGHT, WIDTH)
        padded = numpy.pad(self.mines, 1)
        shifted = [padded[r : r + HEIGHT, c : c + WIDTH] for r in range(3) for c in range(3)]
        self.numbers = numpy.sum(shifted, axis=0)
        self.seen = numpy.full((HEIGHT, WIDTH), -1, numpy.int8)
        observation, *_, info = self.step(0)
        return observation, info

    def step(self, action: int) -> tuple[NDArray[Any], float, bool, bool, dict[str, Any]]:
        is_lost = bool(self.mines.flat[action])
        stack = [] if is_lost else [divmod(action, WIDTH)]
        while stack:
            row, column = stack.pop()
            if 0 <= row < HEIGHT and 0 <= column < WIDTH and self.seen[row, column] < 0:
                self.seen[row, column] = self.numbers[row, column]
                if self.seen[row, column] == 0:
                    stack += [(row + r, column + c) for r in (-1, 0, 1) for c in (-1, 0, 1)]
        mask = self.seen.ravel() < 0
        is_won = bool(numpy.count_nonzero(mask) == MINES)
        return self.seen.copy(), is_won - is_lost, is_won or is_lost, False, {"action_mask": mask}


def rate(work: Callable[[], int]) -> float:
    """Items for each second of CPU time."""
    started = time.process_time()
    return work() / (time.process_time() - started)


def step_one(env: Any, steps: int) -> int:
    env.reset()
    for action in numpy.random.default_rng(1).integers(HEIGHT * WIDTH, size=steps).tolist():
        if any(env.step(action)[2:4]):
            env.reset()
    return steps


def step_many(rounds: int, **settings: Any) -> int:
    """The steps that only deal a new game take time, and are not counted."""
    envs = gymnasium.make_vec(NAME, num_envs=BOARDS, board="expert", **settings)
    envs.reset(seed=1)
    dice, resets = numpy.random.default_rng(1), 0
    for _ in range(rounds):
        _, _, terminated, truncated, _ = envs.step(dice.integers(HEIGHT * WIDTH, size=BOARDS))
        resets += int(numpy.count_nonzero(terminated | truncated))
    return rounds * BOARDS - resets


def compare_environments() -> None:
    limit = challenge_seconds()
    single = gymnasium.make(NAME, board="expert")
    rates = {
        "plain NumPy": rate(lambda: step_one(PlainEnv(), 30_000)),
        "`make`": rate(lambda: step_one(single, 100_000)),
        "`make_vec`, 256 boards": rate(lambda: step_many(6000)),
        "`make_vec`, with `odds`": rate(lambda: step_many(300, odds=True)),
    }
    print_header("Expert, random digs", "Steps a second", "Times NumPy", "Millions in T")
    for name, speed in rates.items():
        ratio = speed / rates["plain NumPy"]
        print_row([name, f"{speed:,.0f}", f"{ratio:.1f}", f"{speed * limit / 1e6:,.1f}"])


def peer_positions(games: int) -> int:
    """Labels each position by ms-toollib's odds, and digs the safest cell. It writes nothing."""
    env, labels = gymnasium.make(NAME, board="expert").unwrapped, []
    for game in range(games):
        observation, info = env.reset(seed=1, options={"game": game})
        while "won" not in info:
            grid = numpy.where(observation < 0, 10, observation).tolist()
            labels.append(numpy.ravel(ms_toollib.cal_probability_onboard(grid, MINES)[0]))
            safest = numpy.where(info["action_mask"], labels[-1], 2).argmin()
            observation, *_, info = env.step(safest)
    return len(labels)


def compare_datasets() -> None:
    match = Match.checked("expert", None, "safe", None, 1)
    peer = rate(lambda: peer_positions(40))
    print_header("Expert, on one core", "Positions a second", "Times the loop")
    print_row(["a loop over ms-toollib's odds", f"{peer:,.0f}", "1.0"])
    with tempfile.TemporaryDirectory() as folder:
        for level in LEVELS[:2]:
            for count, only in (100_000, False), (2_000, True):
                job = Path(folder, "data.npz"), match, count, level, only, 1
                speed = rate(lambda: write_dataset(*job).positions)  # noqa: B023
                name = f"`--level {level}{' --only guesses' * only}`"
                print_row([name, f"{speed:,.0f}", "" if only else f"{speed / peer:.1f}"])


if __name__ == "__main__":
    compare_environments()
    compare_datasets()
