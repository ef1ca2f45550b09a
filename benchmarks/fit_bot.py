"""Fits the bot's two networks by self-play, from nothing, and writes core/bot/weights.hpp.

Usage: python -m benchmarks.fit_bot [FOLDER]

Each round plays with the last round's networks, and fits new ones to the games. FOLDER keeps the
rounds, so that a run that was stopped goes on where it was.
"""

import sys
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from benchmarks.network import Floats, fit
from demine._core import bot as kernel
from demine.board import Cell, FirstClick
from demine.play.simulate.match import Match

WEIGHTS = Path(__file__).parent.parent / "core" / "bot" / "weights.hpp"
HEADER = """\
// Written by `python -m benchmarks.fit_bot`: the evaluator's weights, then the shortlist's.
#pragma once

#include "bot/look_ahead.hpp"

namespace demine::bot {

// clang-format off
inline constexpr Networks kFitted{
WEIGHTS
};
// clang-format on

}  // namespace demine::bot
"""

# No measurement uses seeds from here on.
FIRST_SEED = 10**15

# The board, its rules, the first click, and its games for each 1000 of a round.
BOARDS: list[tuple[str, str, FirstClick, Cell, int]] = [
    ("30x16/99", "", "safe", (0, 0), 650),
    ("30x16/99", "", "opening", (3, 3), 250),
    ("30x16/99", "", "safe", (8, 0), 30),
    ("30x16/99", "", "safe", (8, 15), 30),
    ("16x16/40", "", "safe", (0, 0), 400),
    ("9x9/10", "", "safe", (0, 0), 400),
    ("8x8/10", "", "safe", (0, 0), 500),
    ("16x16/40", "", "opening", (2, 2), 60),
    ("8x8/10", "", "opening", (2, 2), 60),
    ("6x6/8", "", "safe", (0, 0), 60),
    ("10x10/25", "", "safe", (0, 0), 60),
    ("30x20/130", "", "safe", (0, 0), 30),
    ("50x40/380", "", "opening", (3, 3), 8),
    ("16x16/50", "wrap", "safe", (0, 0), 15),
    ("12x12/32", "knight", "safe", (0, 0), 5),
]


class Round(NamedTuple):
    thousands: int  # of games
    candidates: int  # that each guess looks at
    rounds_kept: int  # whose games the evaluator is fitted to
    steps: int


ROUNDS = [
    *[Round(2, 3, 1, 600)] * 6,
    *[Round(5, 5, 1, 1500)] * 3,
    Round(20, 8, 1, 5000),
    Round(60, 8, 2, 12000),
    Round(100, 7, 3, 15000),
]


def play(weights: Floats, number: int) -> tuple[Floats, Floats]:
    """The evaluator's rows, and the shortlist's as pairs of candidates in one position."""
    course = ROUNDS[number]
    evaluated, paired = [], []
    for place, (board, rules, first_click, start, games) in enumerate(BOARDS):
        match = Match.checked(board, rules, first_click, start, FIRST_SEED + 100 * number + place)
        evaluator, shortlist = kernel.lessons(
            *(match.board.native, *match.dealing, weights.tobytes(), course.candidates),
            *(match.seed, games * course.thousands),
        )
        evaluated.append(
            np.frombuffer(evaluator, np.float32).reshape(-1, kernel.EVALUATOR_SHAPE[0] + 1)
        )
        rows = np.frombuffer(shortlist, np.float32).reshape(-1, kernel.SHORTLIST_SHAPE[0] + 3)
        for apart in 1, 3:
            first = np.flatnonzero(rows[apart:, 0] == rows[:-apart, 0])[:300_000]
            paired.append(np.stack([rows[first, 1:], rows[first + apart, 1:]], axis=1))
    return np.concatenate(evaluated), np.concatenate(paired)


def fit_evaluator(rows: Floats, steps: int) -> Floats:
    """By cross-entropy: the output is the log of the odds of winning."""

    def slope(outputs: Floats, batch: NDArray[np.intp]) -> Floats:
        return np.asarray((1 + np.tanh(outputs / 2)) / 2 - rows[batch, -1:], np.float32)

    return fit(kernel.EVALUATOR_SHAPE, rows[:, :-1], slope, steps)


def fit_shortlist(pairs: Floats, steps: int) -> Floats:
    """Two candidates' outputs should differ as the logs of their looked-ahead over bare scores."""
    gains = np.log((pairs[:, :, -1] + 1e-6) / pairs[:, :, -2])

    def slope(outputs: Floats, batch: NDArray[np.intp]) -> Floats:
        errors = outputs / 10 - gains[batch]
        return np.asarray(np.clip(errors - errors[:, ::-1], -0.02, 0.02), np.float32)

    weights = fit(kernel.SHORTLIST_SHAPE, pairs[:, :, :-2], slope, steps)
    weights[-1 - kernel.SHORTLIST_SHAPE[-2] :] /= 10
    return weights


def size(shape: list[int]) -> int:
    return sum((inputs + 1) * outputs for inputs, outputs in pairwise(shape))


def write(weights: Floats) -> None:
    lines = []
    for network in np.split(weights, [size(kernel.EVALUATOR_SHAPE)]):
        words = [f"{weight:.5e}f," for weight in network]
        lines += ["{{", *(" ".join(words[at : at + 7]) for at in range(0, len(words), 7)), "}},"]
    WEIGHTS.write_text(HEADER.replace("WEIGHTS", "\n".join(lines)))


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    weights = np.zeros(size(kernel.EVALUATOR_SHAPE) + size(kernel.SHORTLIST_SHAPE), np.float32)
    for number, course in enumerate(ROUNDS):
        games, fitted = folder / f"games-{number}.npz", folder / f"weights-{number}.npy"
        if not games.exists():
            np.savez(games, *play(weights, number))
        if not fitted.exists():
            kept = [
                np.load(folder / f"games-{number - age}.npz") for age in range(course.rounds_kept)
            ]
            rows = np.concatenate([each["arr_0"] for each in kept])
            evaluator = fit_evaluator(rows, course.steps)
            np.save(fitted, [*evaluator, *fit_shortlist(kept[0]["arr_1"], course.steps)])
            print(f"Round {number}: fitted to {len(rows):,} positions.", flush=True)
        weights = np.load(fitted)
    write(weights)


if __name__ == "__main__":
    main(Path(sys.argv[1] if sys.argv[1:] else "build/fit"))
