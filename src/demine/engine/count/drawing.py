"""The heat map of a position's odds."""

from collections.abc import Sequence

from demine.board import Cell, Position, list_cells, percent, precise_percent
from demine.engine.drawing import Drawing, Mark


def odds_drawing(
    position: Position, chances: Sequence[Sequence[float | None]], safest: Sequence[Cell]
) -> Drawing:
    """A percentage on each hidden cell. A chance of exactly 0 or 1 is drawn as a certainty."""
    heat = {(row, column): chances[row][column] or 0 for row, column in position.hidden}
    marks: dict[Cell, Mark] = {
        cell: "mine" if chance else "safe" for cell, chance in heat.items() if chance in (0, 1)
    }
    return Drawing(
        position.grid,
        labels={cell: percent(chance) for cell, chance in heat.items()},
        heat=heat,
        marks=marks,
        key={"safe": "certainly safe", "mine": "certainly a mine"},
        caption="\n".join(_summary(heat, safest)),
    )


def _summary(chances: dict[Cell, float], safest: Sequence[Cell]) -> list[str]:
    if not chances:
        return ["No cell is hidden."]
    least = min(chances.values())
    lines = []
    if least == 0:
        lines.append(f"Safe: {list_cells(safest)}.")
    elif least < 1:
        lines.append(
            f"No cell is certainly safe. The least risk is {precise_percent(least)}, "
            f"at {list_cells(safest)}."
        )
    if mines := [cell for cell, chance in chances.items() if chance == 1]:
        lines.append(f"Mines: {list_cells(mines)}.")
    return lines
