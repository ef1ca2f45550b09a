"""`demine.verify`."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, reduce
from itertools import islice
from operator import and_, or_
from typing import Any

from demine.board import FirstClick, Position
from demine.engine.search_files import Strategy, sealed, strategy as strategy_format
from demine.engine.system import files
from demine.engine.verify.layouts import Cells, Sum, bits_of, list_layouts


@dataclass(frozen=True, slots=True)
class Verification:
    """The strategy wins `wins` of the `layouts`. That does not show that none wins more."""

    wins: int
    layouts: int
    position: Position
    first_click: FirstClick

    @property
    def first_click_rule(self) -> FirstClick:
        return self.first_click

    def to_json(self) -> dict[str, Any]:
        """What `demine verify` prints as JSON."""
        return {"wins": self.wins, "layouts": self.layouts}

    def __str__(self) -> str:
        return f"{self.wins} wins out of {self.layouts} possibilities."

    def _repr_html_(self) -> str:
        return f"<p>{self}</p>"


def verify(file: files.FilePath) -> Verification:
    """Plays the strategy in a file that `solve` wrote against every layout, and counts its wins."""
    path = files.as_path(file)
    return verify_bytes(files.read_file(path), str(path))


def verify_bytes(data: bytes, name: str) -> Verification:
    strategy = strategy_format.read(data, name)
    cells = Cells(strategy.position)
    layouts = list_layouts(strategy.position, cells, _spared(strategy, cells))
    if not layouts:
        raise sealed.damaged(name, "no layout fits its position")
    wins = _play(strategy, cells, layouts, name)
    return Verification(wins, len(layouts), strategy.position, strategy.first_click)


def _spared(strategy: Strategy, cells: Cells) -> int:
    if strategy.start is None:
        return 0
    beside = cells.number(strategy.start).around if strategy.first_click == "opening" else 0
    return cells.bits.get(strategy.start, 0) | beside


def _reader(number: Sum) -> Callable[[int], int]:
    """From the mines around a cell to what it shows."""
    return cache(lambda mines: abs(number.of(mines)))


def _play(strategy: Strategy, cells: Cells, layouts: list[int], name: str) -> int:
    """Plays all the games side by side. Those that have shown the same numbers get the same dig,
    so the strategy can use nothing that a player could not see."""
    numbers = {bit: cells.number(cell) for cell, bit in cells.bits.items()}
    around = {bit: number.around for bit, number in numbers.items()}
    readers = {bit: _reader(number) for bit, number in numbers.items()}
    guesses = iter(strategy.guesses)
    wins = 0
    groups = [(layouts, cells.all)]
    while groups:
        group, hidden = groups.pop()
        if len(group) == 1:
            wins += 1
            continue
        risky = reduce(or_, group)
        undecided = risky & ~reduce(and_, group)
        for cell in bits_of(hidden & ~risky):
            hidden ^= cell
            if around[cell] & undecided:
                break
        else:
            guess = next(guesses, None)
            if guess is None or guess >= undecided.bit_count():
                raise sealed.damaged(name, "its guesses do not fit its position")
            cell = next(islice(bits_of(undecided), guess, None))
            hidden ^= cell

        by_number, beside, shown = defaultdict(list), around[cell], readers[cell]
        for layout in group:
            if not layout & cell:
                by_number[shown(layout & beside)].append(layout)
        groups += [(by_number[number], hidden) for number in sorted(by_number, reverse=True)]
    if next(guesses, None) is not None:
        raise sealed.damaged(name, "it has more guesses than its games need")
    return wins
