"""What some numbers prove, and what grade a layout has, the slow and obvious way."""

import re
from functools import cache
from itertools import combinations

from tests.reference.amounts import possible_sums
from tests.reference.rules import NUMBERS, all_cells, can_show, neighbours, weight
from tests.reference.sentences import assert_sentences_hold

RULES = ("single", "pair", "mine-count", "enumeration")

_neighbours = cache(neighbours)


@cache
def _weights(cells, rules):
    return {cell: weight(cell, rules) for cell in cells}


@cache
def _sums(shown, rules):
    lowest = -14 if "negation" in rules else 0
    return [n for n in range(lowest, 15) if can_show(abs(n), shown, rules)]


class Player:
    """What is open, and what has been proved. Flags count for nothing."""

    def __init__(self, grid, total, rules=()):
        self.size = len(grid[0]), len(grid)
        self.total, self.rules = total, tuple(rules)
        signs = {(row, column): grid[row][column] for row, column in all_cells(*self.size)}
        self.numbers = {at: NUMBERS.index(sign) for at, sign in signs.items() if sign in NUMBERS}
        self.undecided = {cell for cell, sign in signs.items() if sign in "x!"}
        self.mines = {cell for cell, sign in signs.items() if sign == "@"}

    def learn(self, safe, mines):
        self.undecided -= {*safe, *mines}
        self.mines |= set(mines)

    def around(self, cell):
        return _neighbours(cell, *self.size, self.rules)

    def weights(self, clue):
        """Of a number's cells, or of those of a step's law."""
        if isinstance(clue, tuple):
            return _weights(self.around(clue), self.rules)
        return dict.fromkeys(clue.cells, 1) | dict.fromkeys(clue.equal_to, -1)

    def sums(self, clue):
        """What those cells may make together."""
        return (
            _sums(self.numbers[clue], self.rules) if isinstance(clue, tuple) else clue.mines or [0]
        )

    def clues(self):
        return [cell for cell in sorted(self.numbers) if self.around(cell) & self.undecided]

    def proves(self, clues, use_total=False):
        """The safe cells and the mines that follow from these numbers alone."""
        sums = [(self.weights(clue), self.sums(clue)) for clue in clues]
        touched = list(dict.fromkeys(c for each, _ in sums for c in each.keys() & self.undecided))
        others = self.undecided.difference(touched)
        # One tally for each way to fill the cells so far: the mines at each number, and in all.
        # With it go the cells that are a mine in some such way, and those that are safe in some.
        start = tuple(sum(each.get(mine, 0) for mine in self.mines) for each, _ in sums)
        tallies = {(start, len(self.mines)): (frozenset(), frozenset())}
        for place, cell in enumerate(touched):
            later = set(touched[place + 1 :])
            tallies = self._extend(tallies, sums, cell, later)
        can_be_mine, can_be_safe = set(), set()
        for (_, count), (some_mine, some_safe) in tallies.items():
            rest = self.total - count if use_total else None
            if rest is None or 0 <= rest <= len(others):
                can_be_mine |= some_mine | (others if rest != 0 else set())
                can_be_safe |= some_safe | (others if rest != len(others) else set())
        safe, mines = self.undecided - can_be_mine, self.undecided - can_be_safe
        assert not safe & mines, "no layout fits"
        return safe, mines

    def _extend(self, tallies, sums, cell, later):
        adds = [weights.get(cell, 0) for weights, _ in sums]
        complete = [at for at, add in enumerate(adds) if add and later.isdisjoint(sums[at][0])]
        extended = {}
        for (counts, count), (some_mine, some_safe) in tallies.items():
            for mine in (0, 1):
                now = [n + mine * add for n, add in zip(counts, adds, strict=True)]
                if not all(now[at] in sums[at][1] for at in complete):
                    continue
                key = tuple(0 if at in complete else n for at, n in enumerate(now)), count + mine
                mines, safe = extended.get(key, (frozenset(), frozenset()))
                extended[key] = (
                    mines | some_mine | ({cell} if mine else set()),
                    safe | some_safe | (set() if mine else {cell}),
                )
        return extended

    def by_rule(self, rule):
        """The safe cells and mines of one deduction by this rule, or two empty sets."""
        clues = self.clues()
        if rule == "mine-count":
            return self._by_mine_count(clues)
        if rule == "enumeration":
            return self.proves(clues, self.total is not None)
        for chosen in combinations(clues, RULES.index(rule) + 1):
            if len(chosen) == 1 or self.around(chosen[0]) & self.around(chosen[1]) & self.undecided:
                safe, mines = self.proves(chosen)
                if safe or mines:
                    return safe, mines
        return set(), set()

    def _by_mine_count(self, clues, chosen=(), covered=frozenset()):
        """Numbers that share no cell, and the total, settle the cells that they do not touch."""
        if self.total is None:
            return set(), set()
        others = self.undecided - covered
        safe, mines = self.proves(chosen, use_total=True)
        needs = [self._needs(clue) for clue in chosen]
        left = self.total - len(self.mines)
        if others and left in (sum(map(min, needs)), sum(map(max, needs)) + len(others)):
            return safe & others, mines & others
        for at, clue in enumerate(clues):
            cells = self.around(clue) & self.undecided
            if not cells & covered:
                found = self._by_mine_count(clues[at + 1 :], (*chosen, clue), covered | cells)
                if any(found):
                    return found
        return set(), set()

    def _needs(self, clue):
        """The numbers of mines that it allows among its undecided cells."""
        weights = self.weights(clue)
        found = sum(weights.get(mine, 0) for mine in self.mines)
        left = {cell: weights[cell] for cell in weights.keys() & self.undecided}
        return possible_sums(dict.fromkeys(left, 1), [(left, [n - found for n in self.sums(clue)])])


def play_by_logic(rows, start, rules=()):
    """A layout's grade (None if it needs a guess), and the cells that logic opens."""
    total = "".join(rows).count("*")
    player = Player(["x" * len(rows[0])] * len(rows), total, rules)
    hardest, safe, mines = 0, {start}, set()
    while safe or mines:
        player.learn(safe, mines)
        player.numbers |= {(row, column): int(rows[row][column]) for row, column in safe}
        if len(player.numbers) + total == len(rows) * len(rows[0]):
            return RULES[hardest], set(player.numbers)
        for place, rule in enumerate(RULES):
            safe, mines = player.by_rule(rule)
            if safe or mines:
                hardest = max(hardest, place)
                break
    return None, set(player.numbers)


def hard_moments(rows, start, rules=()):
    """The times that singles and pairs are stuck, and opening all that is provable goes on."""
    total = "".join(rows).count("*")
    player = Player(["x" * len(rows[0])] * len(rows), total, rules)
    count, safe, mines = 0, {start}, set()
    while True:
        player.learn(safe, mines)
        player.numbers |= {(row, column): int(rows[row][column]) for row, column in safe}
        if len(player.numbers) + total == len(rows) * len(rows[0]):
            return count
        if found := next(filter(any, map(player.by_rule, RULES[:2])), None):
            safe, mines = found
            continue
        safe, mines = player.by_rule("enumeration")
        if not safe:
            return count
        count += 1


def flood(rows, cell, rules=()):
    """The cells that digging a safe cell opens."""
    opened = {cell}
    while True:
        zeros = [(row, column) for row, column in opened if rows[row][column] == "0"]
        wider = opened.union(
            *(_neighbours(at, len(rows[0]), len(rows), tuple(rules)) for at in zeros)
        )
        if wider == opened:
            return opened
        opened = wider


def three_bv(rows, rules=()):
    """The digs that win when the openings are dug first."""
    safe = [(r, c) for r, c in all_cells(len(rows[0]), len(rows)) if rows[r][c] != "*"]
    opened, digs = set(), 0
    for row, column in sorted(safe, key=lambda cell: rows[cell[0]][cell[1]]):
        if (row, column) not in opened:
            opened |= flood(rows, (row, column), rules)
            digs += 1
    return digs


def sum_proves(player, argument):
    """The safe cells and the mines that one sum and difference decides, by arithmetic alone."""
    weights = dict.fromkeys(player.undecided, argument.total)
    result = argument.total and argument.total * (player.total - len(player.mines))
    for sign, clues in ((1, argument.add), (-1, argument.subtract)):
        for clue in clues:
            result += sign * (player.numbers[clue] - len(player.around(clue) & player.mines))
            for cell in player.around(clue) & player.undecided:
                weights[cell] += sign
    spare = sum(weight for weight in weights.values() if weight > 0) - result
    assert spare >= 0
    return (
        {cell for cell, weight in weights.items() if weight < -spare},
        {cell for cell, weight in weights.items() if weight > spare},
    )


def assert_cases_fail(player, step):
    """Each case supposes the opposite of the step, and leaves its number no way to be right."""
    for case in step.cases:
        assert set(step.safe) <= set(case.mines)
        assert set(step.mines) <= set(case.safe)
        if case.broken:
            weights, sums = player.weights(case.broken), player.sums(case.broken)
        else:
            weights, sums = dict.fromkeys(player.undecided | player.mines, 1), [player.total]
        found = sum(weights.get(mine, 0) for mine in player.mines | set(case.mines))
        left = weights.keys() & player.undecided - {*case.mines, *case.safe}
        made = possible_sums({cell: weights[cell] for cell in left}, [])
        assert not any(found + more in sums for more in made)


def assert_steps_follow(position, steps):
    """Each step follows from what it names, and no enumeration has a number to spare."""
    player = Player(position.grid, position.mines, position.board.rules)
    assert_sentences_hold(Player(position.grid, position.mines, position.board.rules), steps)
    for step in steps:
        assert step.safe or step.mines
        cited = step.clues + step.laws
        safe, mines = player.proves(cited, step.uses_mine_total)
        assert set(step.safe) <= safe
        assert set(step.mines) <= mines
        assert step.uses_mine_total == ("total" in step.text)
        if step.argument:
            assert sorted(step.argument.add + step.argument.subtract) == list(step.clues)
            assert bool(step.argument.total) == step.uses_mine_total
            safe, mines = sum_proves(player, step.argument)
            assert set(step.safe) <= safe
            assert set(step.mines) <= mines
        elif not step.laws and {"liar", "off-by-one", "multiple", "negation"}.isdisjoint(
            player.rules
        ):
            assert step.rule == "enumeration"
            assert len(step.safe + step.mines) == 1
        assert_cases_fail(player, step)
        assert len(cited) == 1 or not re.search(r"\bits?\b", step.text, re.IGNORECASE)
        assert not any(re.search(r"\(\d+, \d+\)", each.caption) for each in step.sentences)
        if step.rule in ("single", "pair"):
            assert len(cited) == RULES.index(step.rule) + 1
            assert not step.uses_mine_total
        else:
            fewer = [([c for c in cited if c != clue], step.uses_mine_total) for clue in cited]
            for clues, use_total in fewer + [(cited, False)] * step.uses_mine_total:
                safe, mines = player.proves(clues, use_total)
                assert not (set(step.safe) <= safe and set(step.mines) <= mines)
        player.learn(step.safe, step.mines)
