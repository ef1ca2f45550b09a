"""The mean size of each cell's opening, from random layouts, and how many of them to draw.

A *shared* layout is drawn from all that fit, and serves every cell that opens in it. A cell that
seldom opens gets layouts of its *own*, drawn from those in which it does.
"""

from collections.abc import Sequence
from contextlib import closing
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

import numpy

from demine._core import opening as kernel
from demine.board import Cell, Position, codes, equal_hidden_cells
from demine.engine.count import Padded
from demine.engine.opening.figures import TARGET_ERROR
from demine.engine.system import Poll, spread

if TYPE_CHECKING:
    from numpy.typing import NDArray

Floats: TypeAlias = "NDArray[numpy.float64]"

# In cells dealt: about half a minute of one core. A count, so a seed stops alike on every machine.
SAMPLING_WORK = 4_000_000_000
# A round aims a little under the target, so that it is usually the last.
_AIM = 0.96 * TARGET_ERROR
# Fewer openings than this would say too little about their spread for sampling to stop by it.
_FEWEST_TO_STOP = 400
_FEWEST_TO_REPORT = 30
# The cost of a layout with one dig, against one with every opening dug.
_OWN_COST = 0.4
_CELLS_PER_JOB = 2_000_000
_FEWEST_PER_JOB = 128
_SUMS = 6  # the fields of Tally, in core/opening/sizes.hpp


class Sizes(NamedTuple):
    """For each cell, None if it cannot open or was not sampled. `layouts` counts every draw."""

    means: list[float | None]
    errors: list[float | None]
    layouts: int


def sample_sizes(
    position: Position,
    survey: kernel.Survey,
    chances: Sequence[float],
    samples: int | None,
    seed: int,
    threads: int,
) -> Sizes:
    """From `samples` shared layouts, or else from as many as the target needs.

    `chances` are the position's exact ones, with no first-click rule.
    """
    sampling = _Sampling(position, survey, chances, seed, threads)
    if samples is None:
        while sampling.draw(*sampling.plan()):
            pass
    elif sampling.classes:
        sampling.draw_shared(samples)
        sampling.draw(0, max(2, min(samples, _FEWEST_TO_REPORT)) - sampling.sums[:, 0])
    return sampling.sizes()


class _Sampling:
    """Sums by class: the cells that a symmetry of an untouched board makes alike share them."""

    def __init__(
        self,
        position: Position,
        survey: kernel.Survey,
        chances: Sequence[float],
        seed: int,
        threads: int,
    ) -> None:
        self.board, self.padded = position.board, Padded(position)
        self.survey, self.seed, self.threads = survey, seed, threads
        self.classes = _classes(position, chances)
        self.rates = numpy.array(
            [chances[self.board.index(cells[0])] * len(cells) for cells in self.classes]
        )
        self.sums = numpy.zeros((len(self.classes), _SUMS))
        self.streams = self.layouts = 0
        self.work_left = float(SAMPLING_WORK)

        # Cells that cannot open have a class to themselves, and cells past a cut are not counted.
        class_of = numpy.full(len(self.padded.cells), len(self.classes), numpy.int32)
        view = bytearray([codes.UNKNOWN]) * len(self.padded.cells)
        for index, cells in enumerate(self.classes):
            class_of[[self.padded.index(cell) for cell in cells]] = index
        for cell in position.hidden:
            view[self.padded.index(cell)] = codes.HIDDEN
        self.class_of, self.view = class_of.tobytes(), bytes(view)

    def plan(self) -> tuple[int, Floats]:
        """The cheapest mix of shared and own layouts that should bring each error to the target."""
        layouts, hits = self.sums[:, 0], self.sums[:, 1]
        _, errors = self._estimates()
        wanted = numpy.where(
            layouts < _FEWEST_TO_STOP,
            (1.2 * _FEWEST_TO_STOP - layouts) * numpy.maximum(1, self.rates),
            numpy.where(errors < TARGET_ERROR, 0, hits * (errors * errors / _AIM**2 - 1)),
        )
        with numpy.errstate(over="ignore"):
            enough = wanted / self.rates
        # One more shared layout pays while it saves the classes still short more than it costs.
        order = numpy.argsort(-enough, kind="stable")
        worth_sharing = order[_OWN_COST * numpy.cumsum(self.rates[order]) >= 1]
        shared = int(min(enough[worth_sharing[0]], SAMPLING_WORK)) if len(worth_sharing) else 0
        return shared, wanted - shared * self.rates

    def draw(self, shared: int, own: Floats) -> bool:
        """Draws these layouts, or the share of them that the work allows. Whether to go on."""
        size = len(self.view)
        own = numpy.maximum(0, numpy.floor(own))
        cost = shared * size + sum(self._own_cost(int(draws)) for draws in own if draws)
        if cost == 0:
            return False
        share = min(1, self.work_left / cost)
        self.draw_shared(int(shared * share))
        self.work_left -= int(shared * share) * size
        jobs = []
        for index in numpy.flatnonzero(own).tolist():
            draws = max(2, int(own[index] * share))
            if self._own_cost(draws) <= self.work_left:
                self.work_left -= self._own_cost(draws)
                jobs.append((index, draws))
        self._draw_own(jobs)
        return share == 1

    def draw_shared(self, count: int) -> None:
        """Jobs are cut by the board alone and added in order, so the threads change nothing."""
        block = max(_FEWEST_PER_JOB, _CELLS_PER_JOB // len(self.view))
        blocks = -(-count // block)
        first_stream = self._take_streams(blocks)

        def job(items: range, poll: Poll) -> bytes:
            draws = min(block, count - items[0] * block)
            stream, classes = first_stream + items[0], len(self.classes) + 1
            return self.survey.every_cell(
                self.view, self.class_of, classes, draws, self.seed, stream, poll
            )

        with closing(spread(job, blocks, 1, self.threads)) as results:
            for sums in results:
                self.sums += numpy.frombuffer(sums).reshape(-1, _SUMS)[:-1]
        self.layouts += count

    def sizes(self) -> Sizes:
        sizes = Sizes([None] * self.board.size, [None] * self.board.size, self.layouts)
        means, errors = self._estimates()
        for index in numpy.flatnonzero(self.sums[:, 0] >= 2).tolist():
            for at in map(self.board.index, self.classes[index]):
                sizes.means[at], sizes.errors[at] = float(means[index]), float(errors[index])
        return sizes

    def _draw_own(self, jobs: list[tuple[int, int]]) -> None:
        first_stream = self._take_streams(len(jobs))

        def job(items: range, poll: Poll) -> bytes:
            index, draws = jobs[items[0]]
            cell = self.padded.index(self.classes[index][0])
            stream = first_stream + items[0]
            return self.survey.one_cell(self.view, cell, draws, self.seed, stream, poll)

        with closing(spread(job, len(jobs), 1, self.threads)) as results:
            for (index, draws), sums in zip(jobs, results, strict=True):
                self.sums[index] += numpy.frombuffer(sums)
                self.layouts += draws

    def _own_cost(self, draws: int) -> float:
        return self.survey.work + (2 + draws * _OWN_COST) * len(self.view)

    def _take_streams(self, count: int) -> int:
        self.streams += count
        return self.streams - count

    def _estimates(self) -> tuple[Floats, Floats]:
        """The means, and their standard errors as ratios of two sums over independent layouts."""
        layouts, hits, cells, hits_squared, hits_by_cells, cells_squared = self.sums.T
        hits = numpy.maximum(1, hits)
        means = cells / hits
        scatter = cells_squared - 2 * means * hits_by_cells + means * means * hits_squared
        unbiased = numpy.maximum(0, scatter) * layouts / numpy.maximum(1, layouts - 1)
        return means, numpy.sqrt(unbiased) / hits


def _classes(position: Position, chances: Sequence[float]) -> list[list[Cell]]:
    board = position.board
    is_untouched = not position.cut and position.cells.count(codes.HIDDEN) == board.size
    classes = equal_hidden_cells(position) if is_untouched else [[at] for at in range(board.size)]
    return [list(map(board.cell, members)) for members in classes if chances[members[0]] > 0]
