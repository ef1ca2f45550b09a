"""Each level's games as a plot: a dot for each, in order, and a line for the best so far."""

from collections.abc import Sequence
from itertools import accumulate

from demine.engine.drawing import save_figure
from demine.play.review import Level

_PANELS = (("time, s", min), ("3BV/s", max), ("IOE", max), ("mistakes", None))
_MOST_LEVELS = 8
_WIDEST_RATIO = 10  # past it, one game that was left running would flatten the other times


def plot_levels(levels: Sequence[Level], path: str) -> None:
    """A row for each of the first levels."""
    from matplotlib.figure import Figure

    levels = levels[:_MOST_LEVELS]
    figure = Figure(figsize=(14, 2.8 * len(levels)), layout="constrained")
    rows = figure.subplots(len(levels), len(_PANELS), sharex="row", squeeze=False)
    for level, row in zip(levels, rows, strict=True):
        last = len(level.points) - 1
        ticks = sorted({0, last // 2, last})
        row[0].set_xticks(ticks, [level.points[at].date or "No date" for at in ticks])
        columns = zip(*(point.measures.values() for point in level.points), strict=True)
        for axes, (title, best), column in zip(row, _PANELS, columns, strict=True):
            dots = {place: value for place, value in enumerate(column) if value is not None}
            axes.set_title(f"{level.name}: {title}", loc="left", fontsize=10)
            axes.plot([*dots], [*dots.values()], ".", clip_on=False)
            if best:
                axes.step([*dots], [*accumulate(dots.values(), best)], "g", where="post")
            most = max(dots.values(), default=0)
            if best is min and most > _WIDEST_RATIO * min(dots.values(), default=0):
                axes.set_yscale("log")
            else:
                axes.set_ylim(0, 1.05 * most or 1)
    save_figure(figure, path)
