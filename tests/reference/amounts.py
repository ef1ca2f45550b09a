"""Reads the amounts in a hint's words, and finds by brute force what some cells can make."""

import re
from collections import Counter
from functools import cache

COUNTS = r"\d+(?:(?:, | or )\d+)*"
SIDE = "dark|light|upper|lower|left-hand|right-hand"
_FIRST_SIDES = ("dark", "upper", "left-hand")
_LEAD = (
    rf"a tie|a lead of {COUNTS} either way|"
    rf"(?:no more than )?an? (?:{SIDE}) lead(?: of (?:at least )?{COUNTS})?"
)
_LEADS = rf"(?:{_LEAD})(?:(?:, | or )(?:{_LEAD}))*"
_PARITY = "an (?:odd|even) number of mines"
AMOUNT = (
    rf"{_LEADS}|{_PARITY}|(?:exactly |at least |at most |){COUNTS}(?: more)?(?: mines?| points?)?"
)
_ANY = range(-499, 500)


def numbers_in(words):
    return [int(each) for each in re.findall(r"\d+", words)]


def sign_of(side):
    return 1 if side in _FIRST_SIDES else -1


@cache
def meant(words):
    """Every value that an amount allows. A lead is the first side's mines less the second's."""
    if re.match(_PARITY, words):
        return set(range("odd" in words, _ANY.stop, 2))
    if leads := re.findall(_LEAD, words):
        return set().union(*map(_lead, leads))
    counts = numbers_in(words)
    if words.startswith("at "):
        return set(range(counts[0], _ANY.stop) if "least" in words else range(counts[0] + 1))
    return set(counts)


def _lead(words):
    counts = numbers_in(words)
    if not (side := re.search(SIDE, words)):
        return {sign * count for count in counts or [0] for sign in (1, -1)}
    if "no more" in words:
        leads = range(_ANY.start, counts[0] + 1)
    elif "at least" in words or not counts:
        leads = range(max(counts, default=1), _ANY.stop)
    else:
        leads = counts
    return {sign_of(side[0]) * lead for lead in leads}


def label_as_words(label):
    label = re.sub("^(odd|even)$", r"an \1 number of mines", label)
    label = re.sub(r"^either by (\d+)", r"a lead of \1 either way", label)
    label = re.sub(rf"^({SIDE}) by ≤", r"no more than a \1 lead of ", label)
    label = re.sub(rf"^({SIDE}) by", r"a \1 lead of", label)
    label = re.sub(rf"^tie or ({SIDE})", r"tie or a \1 lead", label).replace("tie", "a tie")
    label = re.sub(" here$| in all$", "", label).replace("≥", "at least ").replace("≤", "at most ")
    assert re.fullmatch(AMOUNT, label)
    return label


def is_said(possible, words):
    """Whether the words say just this, neither more nor less."""
    said = meant(words)
    if re.match(_PARITY, words):
        return possible == {count for count in said if count <= max(possible)}
    ends = {min(said), max(said)} - {_ANY[0], _ANY[-1]}
    if words.startswith("at most"):
        ends = {max(said)}
    is_bound = words.startswith("at most") or len(said) > 100
    return ends <= possible <= said if is_bound else possible == said


def is_in_unit(words, weights):
    """Whether an amount is in the unit that these weights call for."""
    if re.match(_LEAD, words):
        return set(weights) <= {1, -1}
    return set(weights) <= ({1, 2} if "point" in words else {1})


def possible_sums(weights, premises):
    """Tries every count for each group of cells that the sums cannot tell apart.

    Each premise is the weights of some cells, and the values that their sum can take.
    """
    sums = [weights, *(each for each, _ in premises)]
    sizes = Counter(tuple(each.get(cell, 0) for each in sums) for cell in set().union(*sums))
    return _possible_sums(tuple(sorted(sizes.items())), tuple(tuple(fit) for _, fit in premises))


@cache
def _possible_sums(sizes, fits):
    tops = [
        max(fit, default=-1) - sum(min(inside[at], 0) * size for inside, size in sizes)
        for at, fit in enumerate(fits, 1)
    ]
    tallies = {(0,) * (1 + len(fits))}
    for inside, size in sizes:
        tallies = {
            tuple(count + mines * weight for count, weight in zip(tally, inside, strict=True))
            for tally in tallies
            for mines in range(size + 1)
        }
        tallies = {
            tally
            for tally in tallies
            if all(n <= top for n, top in zip(tally[1:], tops, strict=True))
        }
    return {
        tally[0]
        for tally in tallies
        if all(count in fit for count, fit in zip(tally[1:], fits, strict=True))
    }
