"""Checks each sentence of a step: its claim by brute force, and its words and shading by that."""

import re

from tests.reference.amounts import (
    AMOUNT,
    COUNTS,
    SIDE,
    is_in_unit,
    is_said,
    label_as_words,
    meant,
    numbers_in,
    possible_sums,
    sign_of,
)
from tests.reference.rules import all_cells, obeys_laws

_ALGEBRA = r"(?<!\d)-\d|\d [-+=] \d|subtract|cancel|take away|to spare|twice|\bsum\b"
_VERDICT = r"(is|are) safe|is a mine|are mines"


class Reader:
    """Knows only what it has been told, and forgets what rested on a supposition that has ended."""

    def __init__(self, player, step, unseen):
        self.player, self.step, self.unseen = player, step, unseen
        self.told = []  # (what was supposed, what holds, its pattern)
        self.marks = []  # (what was supposed, a square, whether it is a mine)
        self.noun = {"hex": "hexagon", "triangles": "triangle"}.get(
            next((name for name in player.rules if name in ("hex", "triangles")), ""), "square"
        )
        for law in step.laws:
            _assert_is_a_law(player, law)

    def read(self, sentence):
        assert not re.search(_ALGEBRA, re.sub(r"\(\d+, \d+\)", "", sentence.text), re.IGNORECASE)
        assert not re.search(_ALGEBRA, sentence.caption, re.IGNORECASE)
        assert self.noun == "square" or "square" not in sentence.text + sentence.caption
        self.words = sentence.caption.replace(self.noun, "square")
        self._points_at_its_shades(sentence)
        if not (claim := sentence.claim):
            self._is_a_reminder(sentence)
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
            for weights in map(self.player.weights, self.step.clues + self.step.laws):
                assert len({weights.get(cell) for cell in last[1].cells + claim.holds.cells}) == 1
        else:
            self._follows(claim)
        named = [cell for each in (claim.holds, *claim.given) for cell in each.cells]
        if self.unseen.isdisjoint(named) and "past the cut" not in self.words:
            self._says_its_numbers(claim)
            self._says_its_sides(claim)
            self._says_its_groups(sentence)
            self._shows_its_claim(sentence)
        self._remember(sentence)

    def _found(self, source):
        return sum(n for cell, n in self.player.weights(source).items() if cell in self.mines)

    def _premise(self, source):
        """The weights of a number's or a law's open cells, and what they may make."""
        weights, found = self.player.weights(source), self._found(source)
        left = {cell: weight for cell, weight in weights.items() if cell in self.open}
        return left, [n - found for n in self.player.sums(source)]

    def _premises(self, claim):
        premises = list(map(self._premise, claim.numbers + claim.laws))
        if claim.uses_total:
            premises.append((_plain(self.open), [self.player.total - len(self.mines)]))
        return premises + list(map(_as_premise, claim.given))

    def _follows(self, claim):
        assert set(claim.numbers + claim.laws) <= set(self.step.clues + self.step.laws)
        assert all(given in [holds for _, holds, _ in self.told] for given in claim.given)
        possible = possible_sums(_weights(claim.holds), self._premises(claim))
        # Only a conflict may rest on premises that cannot all be true.
        assert bool(possible) == bool(claim.holds.counts)
        assert possible <= set(claim.holds.counts)

    def _is_a_reminder(self, sentence):
        assert sentence.id == "law" or not re.search(rf"needs?\b|holds?\b|{_VERDICT}", self.words)
        for lines, shape, total, share in re.findall(
            r"(\d+) (\w+)s share the (\d+).* (\d+)", self.words
        ):
            assert int(lines) == self.player.size[shape == "row"]
            assert int(total) == self.player.total == int(lines) * int(share)

    def _points_at_its_shades(self, sentence):
        for word in ("circled", "striped", "dotted", "boxed", "ticked", "marked"):
            cells = _shaded(sentence, {"ticked": "safe", "marked": "mine"}.get(word, word))
            for noun in re.findall(rf"{word} (\w+)", self.words):
                assert cells
                assert noun.endswith("s") == (len(cells) > 1)
                if noun[0].isdigit():
                    assert {self.player.numbers[cell] for cell in cells} == {int(noun.rstrip("s"))}
        laws = sentence.claim.laws if sentence.claim else ()
        shapes = re.findall(r"outlined (box|line|row|column)", self.words)
        assert set(shapes) == {law.shape for law in laws}
        outlines = [cells for style, cells, _ in sentence.shades if style == "law"]
        assert set(outlines) == {law.cells + law.equal_to for law in laws}

    def _says_its_numbers(self, claim):
        words, sources = self.words, claim.numbers + claim.laws
        assert bool(claim.supposed) <= bool(re.match("Suppose|Then|Now|But|By|.*this case", words))
        assert words.startswith("But") == (not claim.holds.counts)
        weights = {cell: n for each in sources for cell, n in self.player.weights(each).items()}
        counted, found = set(weights), sum(map(self._found, sources))
        verbs = r"needs? (?:only )?|allows? at most (?=[\w ]+ in the)|allows? |Making "
        for need in re.findall(rf"(?:{verbs})({AMOUNT})", words):
            self._says_its_need(claim, need)
            assert is_in_unit(need, weights.values())
            assert (" more " in need or "so far" in words) >= bool(counted & self.mines)
            assert (" more " in need and "no more" not in need) <= bool(counted & self.mines)
        for counts in re.findall(rf"really ({COUNTS})", words):
            sizes = {abs(n) for n in self.player.sums(*sources)}
            within_reach = {abs(n) for n in possible_sums(weights, [])}
            assert sizes & within_reach <= set(numbers_in(counts)) <= sizes
        for own in re.findall(rf"which takes ({AMOUNT})\.", words):
            premise = self._premise(*sources)
            assert possible_sums(_plain(premise[0]), [premise]) <= meant(own)
        for count in re.findall(r"means? (\d+)\.", words):
            assert claim.holds.counts == (int(count) - found,)
        for lead in re.findall(rf"so far ({AMOUNT})", words):
            assert meant(lead) == {found}
        for count in re.findall(r"(\d+) mines? (?:is|are) left", words):
            assert int(count) == self.player.total - len(self.mines)
        for amount in re.findall(r"has (?:all )?(\d+ (?:mine|point))", words):
            assert meant(amount) == {found}
            assert is_in_unit(amount, weights.values())
        for count in re.findall(r"only (\d+) (?:other )?(?:hidden )?square", words):
            rest = (counted or self.open) & self.open
            assert int(count) == len(rest.difference(*(given.cells for given in claim.given)))
        for used, before in re.findall(r"uses (\d+) .* (\d+) to place", words):
            assert int(used) == len(self.mines - self.player.mines)
            assert int(before) == self.player.total - len(self.player.mines)
        if "share no hidden square" in words:
            assert sum(len(self._premise(each)[0]) for each in sources) == len(counted & self.open)
        if "is full" in words:
            assert max(self._premise(*sources)[1]) == 0
        if "no square left" in words:
            assert not counted & self.open

    def _says_its_need(self, claim, need):
        """It leaves out nothing that the squares can make, and adds nothing that would not do."""
        premises = list(map(self._premise, claim.numbers + claim.laws))
        if len(premises) > 1:
            assert meant(need) == {sum(max(needs) for _, needs in premises)}
            return
        ((weights, needs),) = premises
        assert set(needs) & possible_sums(weights, []) <= meant(need)
        if need.startswith("at "):
            assert numbers_in(need) == [min(needs) if "least" in need else max(needs)]
        else:
            assert meant(need) <= set(needs)

    def _says_its_sides(self, claim):
        """How many dark squares and light ones are left, and what must lie on them."""
        if not re.search(rf"(?:{SIDE}) (?:square|mine)", self.words):
            return
        sources = claim.numbers + claim.laws
        if not sources:
            weights = _weights(claim.holds if claim.holds.weights else claim.given[0])
        else:
            weights = {cell: n for each in sources for cell, n in self._premise(each)[0].items()}
            for given in claim.given:
                weights = {cell: n for cell, n in weights.items() if cell not in given.cells}
        if "suits both" in self.words:
            weights = {cell: self.player.weights(*sources)[cell] for cell in claim.given[0].cells}

        def on(side):
            if side in ("dark", "light"):
                return {cell for cell in weights if sum(cell) % 2 == (side == "dark")}
            return {cell for cell in weights if weights[cell] == sign_of(side)}

        sizes = re.findall(rf"(\d+) ({SIDE}) square", self.words)
        assert all(int(size) == len(on(side)) for size, side in sizes)
        assert sum(int(size) for size, _ in sizes) == len(weights)
        for counts, side in re.findall(rf"(no|{COUNTS}) ({SIDE}) mine", self.words):
            possible = possible_sums(_plain(on(side)), self._premises(claim))
            assert possible == set(numbers_in(counts) or [0])
        for rest in re.findall(rf"(?:leaves|and only) ({AMOUNT})", self.words):
            assert is_said(possible_sums(weights, self._premises(claim)), rest)

    def _says_its_groups(self, sentence):
        claim, words = sentence.claim, self.words
        for count in re.findall(r"allows? at most (\d+) [a-z ]+ in the", words):
            assert claim.holds.counts == tuple(range(int(count) + 1))
        for count in re.findall(r"At most (\d+) can be|squares? at most (\d+)", words):
            assert int("".join(count)) == len(_shaded(sentence, "boxed"))
        for is_concluded, style, verb, amount in re.findall(
            rf"(so |there, |out, |)[Tt]he (\w+) squares?,? (?:which )?(hold|make)s? ({AMOUNT})",
            words,
        ):
            cells = _shaded(sentence, style)
            premises = list(map(_as_premise, [claim.holds] if is_concluded else claim.given))
            weights = {cell: n for each, _ in premises for cell, n in each.items()}
            if style == "boxed" or (("lead" in amount or "tie" in amount) and claim.laws):
                weights = {
                    cell: n
                    for each in claim.numbers + claim.laws
                    for cell, n in self.player.weights(each).items()
                }
            weights = {cell: weights[cell] for cell in cells}
            assert is_said(possible_sums(weights, premises), amount)
            assert is_in_unit(amount, weights.values())
            assert (verb == "make") == bool(re.search("point|lead|tie", amount))
        if re.search(_VERDICT, words):
            mines, safe = _verdicts(claim.holds)
            assert bool(safe) == bool(re.search(r"ticked squares? (is|are) safe", words))
            assert bool(mines) == bool(re.search(r"marked squares? (is a mine|are mines)", words))
            assert (mines, safe) == (_shaded(sentence, "mine"), _shaded(sentence, "safe"))

    def _shows_its_claim(self, sentence):
        claim = sentence.claim
        assert _shaded(sentence, "circled") == set(claim.numbers)
        for style, cells, label in sentence.shades:
            if style not in ("striped", "dotted"):
                assert not label
                continue
            # A region's numbers have a label each, which comes back when the region is recalled.
            stated = [
                _as_premise(each) for each in (*claim.given, claim.holds) if each.cells == cells
            ] or [
                premise
                for premise in map(self._premise, self.step.clues + self.step.laws)
                if set(premise[0]) == set(cells)
            ]
            possible = [possible_sums(each[0], [each]) for each in stated]
            if label:
                assert any(is_said(each, label_as_words(label)) for each in possible if each)
            else:
                assert re.search("lead", self.words)
                assert any(len(each) > 1 for each in possible)
        for given in claim.given:
            (pattern,) = [each[2] for each in self.told if each[1] == given][-1:]
            assert set(given.cells) <= _shaded(sentence, pattern)
        supposed = {(cell, is_mine) for case, cell, is_mine in self.marks if case}
        for cell, is_mine in supposed:
            style = "supposed-mine" if is_mine else "supposed-safe"
            assert cell in _shaded(sentence, style) | self.unseen

    def _remember(self, sentence):
        claim = sentence.claim
        cells = set(claim.holds.cells)
        styles = [s for s in ("striped", "dotted") if _shaded(sentence, s) == cells]
        self.told.append((claim.supposed, claim.holds, styles[0] if styles else None))
        if re.search(_VERDICT, self.words):
            mines, _ = _verdicts(claim.holds)
            self.marks += [(claim.supposed, cell, cell in mines) for cell in cells]


def _plain(cells):
    return dict.fromkeys(cells, 1)


def _weights(holding):
    return dict(zip(holding.cells, holding.weights or [1] * len(holding.cells), strict=True))


def _as_premise(holding):
    return _weights(holding), holding.counts


def _verdicts(holding):
    """The mines and the safe cells of a holding that can be met in one way only."""
    mines = {cell for cell, weight in _weights(holding).items() if weight > 0 < holding.counts[0]}
    assert holding.counts == (len(mines),)
    return mines, set(holding.cells) - mines


def _shaded(sentence, wanted):
    return {cell for style, cells, _ in sentence.shades if style == wanted for cell in cells}


def _assert_is_a_law(player, law):
    cells, board = set(law.cells), set(all_cells(*player.size))
    assert law.rule in player.rules
    rules = [law.rule, *{"wrap"}.intersection(player.rules)]
    if law.rule == "quad":
        assert (law.shape, len(cells), law.mines) == ("box", 4, (1, 2, 3, 4))
        assert not obeys_laws(board - cells, *player.size, rules)
    elif law.rule == "triplet":
        assert (law.shape, len(cells), law.mines) == ("line", 3, (0, 1, 2))
        assert not obeys_laws(cells, *player.size, rules)
    else:
        axis = ("row", "column").index(law.shape)
        for line in filter(None, (law.cells, law.equal_to)):
            assert set(line) == {cell for cell in board if cell[axis] == line[0][axis]}
        if law.equal_to:
            assert law.cells < law.equal_to
        else:
            assert law.mines == (player.total * len(cells) / len(board),)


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
