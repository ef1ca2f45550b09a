"""The lines above a grid that make its text parse back as the same problem."""

from collections.abc import Sequence

from demine.board.board import Board


def setting_lines(
    board: Board, grid: Sequence[str], cut: Sequence[str] = (), assumed: Sequence[str] = ()
) -> list[str]:
    lines = [] if board.mines is None else [f"{board.mines} mines"]
    if board.mines is None and any(_looks_like_a_count(grid[end], board) for end in (0, -1)):
        lines.append("Mines: unknown")
    lines += board.rules.lines
    if cut:
        lines.append(f"Cut: {','.join(cut)}")
    if assumed:
        lines.append(f"Assumed: {','.join(assumed)}")
    return lines


def _looks_like_a_count(row: str, board: Board) -> bool:
    return row.isdigit() and str(int(row)) == row and int(row) < board.size
