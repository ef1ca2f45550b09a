"""Checks each sentence of a step: its claim by brute force, and its words and shading by that."""

import re
from collections import Counter

from tests.reference.rules import can_show

_COUNTS = r"\d+(?:(?:, | or )\d+)*"
_AMOUNT = rf"(exactly |at least |at most |)({_COUNTS})"
_ALGEBRA = r"(?<!\d)-\d|\d [-+=] \d|subtract|cancel|take away|to spare|twice|\bsum\b"


def possible_counts(cells, premises):
    """Tries every count for each group of squares that the premises cannot tell apart."""
    sets = [set(cells), *(set(each) for each, _ in premises)]
    sizes = Counter(tuple(cell in each for each in sets) for cell in set().union(*sets))
    tallies = {(0,) * len(sets)}
    for inside, size in sizes.items():
        tallies = {
            tuple(count + mines * is_in for count, is_in in zip(tally, inside, strict=True))
            for tally in tallies
            for mines in range(size + 1)
        }
        tallies = {
            tally
            for tally in tallies
            if all(
                n <= max(fit, default=-1) for n, (_, fit) in zip(tally[1:], premises, strict=True)
            )
        }
    return {
        tally[0]
        for tally in tallies
        if all(count in fit for count, (_, fit) in zip(tally[1:], premises, strict=True))
    }


class Reader:
    """Knows only what it has been told, and forgets what rested on a supposition that has ended."""

    def __init__(self, player, step, unseen):
        self.player, self.step, self.unseen = player, step, unseen
        self.told = []  # (what was supposed, what holds, its pattern)
        self.marks = []  # (what was supposed, a square, whether it is a mine)

    def read(self, sentence):
        assert not re.search(_ALGEBRA, re.sub(r"\(\d+, \d+\)", "", sentence.text), re.IGNORECASE)
        assert not re.search(_ALGEBRA, sentence.caption, re.IGNORECASE)
        self._points_at_its_shades(sentence)
        if not (claim := sentence.claim):
            assert not re.search(r"needs?\b|holds?\b|safe|is a mine|are mines", sentence.caption)
            return
        last = self.told[-1] if self.told else None
        self.told, self.marks = (
            [each for each in known if claim.supposed[: len(each[0])] == each[0]]
            for known in (self.told, self.marks)
        )
        self.mines = self.player.mines | {cell for _, cell, is_mine in self.marks if is_mine}
        self.open = self.player.undecided - {cell for _, cell, _ in self.marks}
        assert set(claim.holds.cells) <= self.open
        if sentence.id.startswith("suppose"):
            assert claim.supposed[-1] == claim.holds
        elif sentence.id.startswith("not-"):
            ((*outer, opposite), conflict, _) = last
            assert (tuple(outer), conflict.counts) == (claim.supposed, ())
            assert (opposite.cells, opposite.counts) == (
                claim.holds.cells,
                (1 - claim.holds.counts[0],),
            )
        elif sentence.id.startswith("alike"):
            assert last[0] == claim.supposed
            assert claim.holds.counts == (last[1].counts[0] * len(claim.holds.cells),)
            for counted in map(self.player.around, self.step.clues):
                assert len({cell in counted for cell in last[1].cells + claim.holds.cells}) == 1
        else:
            self._follows(claim)
        named = [cell for each in (claim.holds, *claim.given) for cell in each.cells]
        if self.unseen.isdisjoint(named) and "past the cut" not in sentence.caption:
            self._says_its_claim(sentence)
            self._shows_its_claim(sentence)
        self._remember(sentence)

    def _needs(self, number):
        found, shown = len(self.player.around(number) & self.mines), self.player.numbers[number]
        return [n - found for n in range(found, 9) if can_show(n, shown, self.player.rules)]

    def _follows(self, claim):
        assert set(claim.numbers) <= set(self.step.clues)
        assert all(given in [holds for _, holds, _ in self.told] for given in claim.given)
        premises = [(self.player.around(at) & self.open, self._needs(at)) for at in claim.numbers]
        if claim.uses_total:
            premises.append((self.open, [self.player.total - len(self.mines)]))
        possible = possible_counts(claim.holds.cells, premises + list(claim.given))
        # Only a conflict may rest on premises that cannot all be true.
        assert bool(possible) == bool(claim.holds.counts)
        assert possible <= set(claim.holds.counts)

    def _points_at_its_shades(self, sentence):
        for word in ("circled", "striped", "dotted", "boxed", "ticked", "marked"):
            cells = _shaded(sentence, {"ticked": "safe", "marked": "mine"}.get(word, word))
            for noun in re.findall(rf"{word} (\w+)", sentence.caption):
                assert cells
                assert noun.endswith("s") == (len(cells) > 1)
                if noun[0].isdigit():
                    assert {self.player.numbers[cell] for cell in cells} == {int(noun.rstrip("s"))}

    def _says_its_claim(self, sentence):
        claim, words = sentence.claim, sentence.caption
        assert bool(claim.supposed) <= bool(re.match("Suppose|Then|Now|But|By|.*this case", words))
        assert words.startswith("But") == (not claim.holds.counts)
        counted = set().union(*map(self.player.around, claim.numbers))
        for counts, more in re.findall(
            rf"(?:needs? (?:only )?|allows? at most )({_COUNTS}) (more )?mine", words
        ):
            each = [self._needs(number) for number in claim.numbers]
            assert _numbers(counts) == (each[0] if len(each) == 1 else [sum(n for (n,) in each)])
            assert bool(more) == bool(counted & self.mines)
        for counts in re.findall(rf"really ({_COUNTS})", words):
            found = len(counted & self.mines)
            assert [n - found for n in _numbers(counts) if n >= found] == self._needs(
                *claim.numbers
            )
        for count in re.findall(r"(\d+) mines? (?:is|are) left", words):
            assert int(count) == self.player.total - len(self.mines)
        for count in re.findall(r"has (?:all )?(\d+) mines?", words):
            assert int(count) == len(counted & self.mines)
        for count in re.findall(r"only (\d+) (?:other )?(?:hidden )?square", words):
            rest = (counted or self.open) & self.open
            assert int(count) == len(rest.difference(*(given.cells for given in claim.given)))
        for used, before in re.findall(r"uses (\d+) .* (\d+) to place", words):
            assert int(used) == len(self.mines - self.player.mines)
            assert int(before) == self.player.total - len(self.player.mines)
        if "share no hidden square" in words:
            sizes = [len(self.player.around(at) & self.open) for at in claim.numbers]
            assert sum(sizes) == len(counted & self.open)
        for count in re.findall(r"allows? at most (\d+)", words):
            assert claim.holds.counts == tuple(range(int(count) + 1))
        if "is full" in words:
            assert self._needs(*claim.numbers) == [0]
        for count in re.findall(r"At most (\d+) can be|squares? at most (\d+)", words):
            assert int("".join(count)) == len(_shaded(sentence, "boxed"))
        for style, bound, counts in re.findall(
            rf"(\w+) squares?,? (?:which )?holds? {_AMOUNT}", words
        ):
            cells = _shaded(sentence, style)
            is_concluded = cells == set(claim.holds.cells) and f"so the {style}" in words
            possible = possible_counts(cells, [claim.holds] if is_concluded else claim.given)
            assert _is_said(possible, bound, _numbers(counts))
        if re.search(r"ticked squares? (is|are) safe", words):
            assert claim.holds == (tuple(sorted(_shaded(sentence, "safe"))), (0,))
        if re.search(r"marked squares? (is a mine|are mines)", words):
            cells = _shaded(sentence, "mine")
            assert claim.holds == (tuple(sorted(cells)), (len(cells),))

    def _shows_its_claim(self, sentence):
        claim = sentence.claim
        assert _shaded(sentence, "circled") == set(claim.numbers)
        for style, cells, label in sentence.shades:
            if style not in ("striped", "dotted"):
                assert not label
                continue
            sign, counts = re.fullmatch(rf"([≥≤]?)({_COUNTS}) (?:here|in all)", label).groups()
            # A region's numbers have a label each, which comes back when the region is recalled.
            stated = [each for each in (*claim.given, claim.holds) if each.cells == cells] or [
                (cells, self._needs(at))
                for at in self.step.clues
                if self.player.around(at) & self.open == set(cells)
            ]
            bound = {"≥": "at least ", "≤": "at most ", "": ""}[sign]
            possible = filter(None, (possible_counts(cells, [each]) for each in stated))
            assert any(_is_said(each, bound, _numbers(counts)) for each in possible)
        for given in claim.given:
            (pattern,) = [each[2] for each in self.told if each[1] == given][-1:]
            assert set(given.cells) <= _shaded(sentence, pattern)
        supposed = {(cell, is_mine) for case, cell, is_mine in self.marks if case}
        for cell, is_mine in supposed:
            style = "supposed-mine" if is_mine else "supposed-safe"
            assert cell in _shaded(sentence, style) | self.unseen

    def _remember(self, sentence):
        claim = sentence.claim
        cells, counts = claim.holds
        styles = [s for s in ("striped", "dotted") if _shaded(sentence, s) == set(cells)]
        self.told.append((claim.supposed, claim.holds, styles[0] if styles else None))
        if re.search(r"(is|are) safe|is a mine|are mines", sentence.caption):
            self.marks += [(claim.supposed, cell, counts != (0,)) for cell in cells]


def _shaded(sentence, wanted):
    return {cell for style, cells, _ in sentence.shades if style == wanted for cell in cells}


def _numbers(words):
    return [int(each) for each in re.findall(r"\d+", words)]


def _is_said(possible, bound, counts):
    """Whether the words say just this, neither more nor less."""
    kept = {"at least ": [min(possible)], "at most ": [max(possible)]}
    return counts == kept.get(bound, sorted(possible))


def assert_sentences_hold(player, steps, unseen=frozenset()):
    """Each is true, by itself and the ones before it, and together they prove their step."""
    # The two mines of a whole wall are found alike, so the second does not rest on the first.
    is_wall = bool(steps) and steps[-1].sentences[-1].id == "wall"
    safe, mines = [], []
    for place, step in enumerate(steps):
        reader = Reader(player, step, unseen)
        for sentence in step.sentences:
            try:
                reader.read(sentence)
            except AssertionError as error:
                raise AssertionError(f"{sentence.caption}\n{sentence.claim}\n{step}") from error
        proved = {(cell, is_mine) for case, cell, is_mine in reader.marks if not case}
        assert {(cell, cell in step.mines) for cell in step.safe + step.mines} <= proved
        for cell, is_mine in proved:
            if cell in unseen or cell in step.safe + step.mines:
                (mines if is_mine else safe).append(cell)
        if not is_wall or place != len(steps) - 3:
            player.learn(safe, mines)
