"""The heat maps of chance, size and their product."""

from collections.abc import Callable

from demine.board import Cell, list_cells, percent, precise_percent
from demine.engine.drawing import Drawing, Scale
from demine.engine.opening.figures import Figures, Rows, why_nothing_opens

# Chances that differ by less than this share may be equal but for rounding.
_TIE = 1e-12
_MOST_NAMED = 4


def maps(result: Figures) -> list[Drawing]:
    """The chances, and then the sizes and the products if there are sizes."""
    chances = _by_cell(result.opening_probability)
    name = f"{result.position.board}: " if result.first_click else ""
    kind = "approximate chance" if result.approximate else "chance"
    caption = f"the {kind} that a click is safe and opens an area."
    drawings = [_map(result, chances, "Chance", name, caption, percent, precise_percent)]
    if result.mean_size is None or result.mean_size_error is None:
        return drawings
    if sizes := _by_cell(result.mean_size):
        error = max(_by_cell(result.mean_size_error).values())
        products = {cell: size * chances[cell] for cell, size in sizes.items()}
        caption = (
            "the mean number of cells revealed when a click opens.\n"
            f"Estimated from {result.samples:,} layouts, with standard errors up to {error:.3f}."
        )
        drawings.append(_map(result, sizes, "Cells", name, caption, _size, _precise_size))
        caption = "chance x size, the cells that a click is expected to reveal by opening."
        drawings.append(_map(result, products, "Cells", name, caption, _size, _precise_size))
    return drawings


def maps_for_text(result: Figures) -> list[Drawing]:
    """Without an untouched board's chances, where its table gives them all."""
    if result.first_click is None or not result.position.board.rules.has_squares:
        return maps(result)
    return maps(result)[1:] if result.mean_size else []


def _map(
    result: Figures,
    values: dict[Cell, float],
    title: str,
    name: str,
    caption: str,
    label: Callable[[float], str],
    precise: Callable[[float], str],
) -> Drawing:
    most = max(values.values(), default=0)
    best = [cell for cell, value in values.items() if value >= most * (1 - _TIE)]
    more = f" and {len(best) - 1} more" if len(best) > _MOST_NAMED else ""
    where = list_cells(best[:1] if more else best) + more
    summary = f"The highest is {precise(most)}, at {where}." if most else "No cell can open."
    if not (most or result.position.board.rules.zero_opens):
        summary = why_nothing_opens(result.position.board.rules)
    is_chance = label is percent
    least = 0 if is_chance else min(values.values())
    return Drawing(
        result.position.grid,
        labels={cell: label(value) for cell, value in values.items()},
        heat=values,
        caption=f"{name + caption if name else caption[0].upper() + caption[1:]}\n{summary}",
        scale=Scale(title, least if least < most else 0, most or 1, is_chance),
        rules=result.position.board.rules,
    )


def _by_cell(rows: Rows) -> dict[Cell, float]:
    return {
        (row, column): value
        for row, values in enumerate(rows)
        for column, value in enumerate(values)
        if value is not None
    }


def _size(size: float) -> str:
    return f"{size:.1f}" if size < 99.95 else f"{size:.0f}"


def _precise_size(size: float) -> str:
    return f"{size:.2f}" if size >= 0.1 else f"{size:.2g}"
