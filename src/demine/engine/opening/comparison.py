"""The figures of untouched boards, side by side."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import astuple

from demine.board import Cell
from demine.engine.opening.figures import Figures, why_nothing_opens
from demine.engine.opening.first_clicks import ByPlace, typical_cells

_PLACES = ("corner", "edge", "middle")
_RULES = {"any": "can be a mine", "safe": "is never a mine", "opening": "always opens"}
_NONE = "-"


def table(results: Sequence[Figures]) -> str:
    """A column for each board. All were asked the same question."""
    first = results[0]
    rows = [["", "", *(str(result.position.board) for result in results)]]
    columns = [dict(_sections(result)) for result in results]
    for title in columns[0]:
        for at, place in enumerate(_PLACES):
            rows.append([title * (at == 0), place, *(column[title][at] for column in columns)])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  ".join(
            text.ljust(width) if at < 2 else text.rjust(width)
            for at, (text, width) in enumerate(zip(row, widths, strict=True))
        )
        for row in rows
    ]
    rules = first.position.board.rules
    lines.append(
        f"The first click {_RULES[first.first_click_rule or 'safe']}."
        + (f" The rules are {rules}." if rules else "")
    )
    lines.append(
        f"The second is far from a first at {first.start} that was safe and opened nothing."
    )
    if not rules.zero_opens:
        lines.append(why_nothing_opens(rules))
    if not rules.has_squares and rules.has_edges:
        lines.append("Corners and edges differ. These are the top left, and the top or left side.")
    if any(_NONE in row for row in rows):
        lines.append(f"{_NONE} marks a case that cannot arise.")
    if first.approximate:
        lines.append("These chances are approximate: they treat neighbours as independent.")
    if first.mean_size is not None:
        lines.append(
            "Sizes are estimates, +- a standard error, at an edge's and the board's centre."
        )
    return "\n".join(lines)


def _sections(result: Figures) -> Iterator[tuple[str, list[str]]]:
    assert result.first_click is not None
    assert result.second_click is not None
    yield "First click opens", _percentages(result.first_click)
    yield "Second click opens", _percentages(result.second_click)
    if result.mean_size is not None:
        yield "Mean size if it opens", _sizes(result, lambda _: 1)
        yield "Chance x size", _sizes(result, lambda cell: result[cell] or 0)


def _percentages(chances: ByPlace) -> list[str]:
    return [_NONE if chance is None else _percentage(chance) for chance in astuple(chances)]


def _percentage(chance: float) -> str:
    if 0 < chance < 0.0001:
        return "<0.01%"
    return ">99.99%" if 0.9999 < chance < 1 else f"{chance:.2%}"


def _sizes(result: Figures, factor: Callable[[Cell], float]) -> list[str]:
    def text(cell: Cell) -> str:
        assert result.mean_size is not None
        assert result.mean_size_error is not None
        row, column = cell
        mean, error = result.mean_size[row][column], result.mean_size_error[row][column]
        if mean is None or error is None:
            return _NONE
        return f"{mean * factor(cell):.2f} +- {error * factor(cell):.2f}"

    return [text(cell) if cell else _NONE for cell in typical_cells(result.position.board)]
