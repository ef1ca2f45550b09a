"""What a player sees, changed in place as clicks land on it."""

from collections.abc import Iterable

from demine.board import codes
from demine.board.layout import Layout
from demine.board.position import Position


class Squares:
    """The visible `cells` of a layout. Each change returns the indices that it touched."""

    def __init__(
        self, layout: Layout, seen: Position | None = None, flags_stop_openings: bool = False
    ) -> None:
        self.layout = layout
        self.cells = bytearray((seen or Position.untouched(layout.board)).cells)
        self.neighbours = layout.board.native.neighbours
        self._floods = (codes.HIDDEN,) if flags_stop_openings else (codes.HIDDEN, codes.FLAG)
        closed = self.cells.count(codes.HIDDEN) + self.cells.count(codes.FLAG)
        self.safe_left = closed - layout.cells.count(codes.MINE)

    @property
    def position(self) -> Position:
        return Position(self.layout.board, bytes(self.cells))

    def is_open(self, at: int) -> bool:
        return self.cells[at] not in (codes.HIDDEN, codes.FLAG)

    def around(self, at: int, code: int) -> list[int]:
        """The neighbours that show `code`."""
        cells = self.cells
        return [beside for beside in self.neighbours(at) if cells[beside] == code]

    def chorded(self, at: int) -> list[int]:
        """What a chord here would dig."""
        is_ready = self.cells[at] == len(self.around(at, codes.FLAG))
        return self.around(at, codes.HIDDEN) if is_ready else []

    def mark(self, at: int, is_flag: bool) -> list[int]:
        self.cells[at] = codes.FLAG if is_flag else codes.HIDDEN
        return [at]

    def dig(self, dug: Iterable[int]) -> list[int]:
        """Opens the safe cells among these closed ones, and the openings that spread from them."""
        cells, truth = self.cells, self.layout.cells
        opened = [at for at in dug if truth[at] != codes.MINE]
        for at in opened:
            cells[at] = truth[at]
        for at in opened:  # which grows as an opening spreads
            if truth[at] == 0:
                for beside in self.neighbours(at):
                    if cells[beside] in self._floods:
                        cells[beside] = truth[beside]
                        opened.append(beside)
        self.safe_left -= len(opened)
        return opened
