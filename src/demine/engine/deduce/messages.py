"""Every sentence of a step, in English: a message with an id, and the facts that fill it in.

`{name}` is a fact in words. `{name:one|many}` chooses by whether the fact is one thing, or true.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from string import Formatter

from demine.board import Cell, counted, join, list_cells, name_cell
from demine.engine.deduce.step import Amount, Claim, Fact, Numbers, Sentence, Shade, Squares

_THEN = "{supposing:then |}"
_NOW = "{supposing:now |}"
_JUST = "{who:has|have} only {room} {room:square|squares} left"
_NEEDS = "{who} {apart:share no hidden square, and |}{who:needs|need} {need}{who:| in all}"
_KNOWN = "{known} {known:holds|hold} {held}{several: in all|}"
_HOLD = "{these} {these:holds|hold} {count}"
_ARE_SAFE = "{these} {these:is|are} safe"
_ARE_MINES = "{these} {these:is a mine|are mines}"
_REST = "That leaves {rest} for only {room} {room:square|squares}"
_REDUCED = "{reduced:, not counting known mines|}."
_LEFT = "{left} {left:is|are} left"

MESSAGES = {
    # One number.
    "needs-all": "{who} needs {need} and has only {room} {other:other |}hidden "
    "{room:square|squares} {where}{aside:, apart from those shown to be safe|}.",
    "has-one": "{who} already has its mine {where}, at {these}.",
    "has-both": "{who} already has both its mines {where}, at {these}.",
    "has-all": "{who} already has all {found} mines {where}, at {these}.",
    "has-none": "{who} has no mines {where}.",
    "never-lies": "{who} never lies.",
    "means-only": "{who} can only mean {meant}.",
    "means-less": "{who} has no room for {other}, so means {meant}.",
    "means-more": "{who} has {found} {found:mine|mines} already, so means {meant}.",
    "so-safe": f"So {_ARE_SAFE}.",
    "so-mines": f"So {_ARE_MINES}.",
    # What some squares hold.
    "among": f"{_NOW}{_NEEDS} among {{these}}.",
    "region": f"{_NOW}{{who}} share no hidden square, so {_HOLD} in all.",
    "fits": f"{_NOW}{_NEEDS} and {_JUST}, so {_HOLD}.",
    "allows": _NOW + "{who} {who:allows|allow} at most {need} in {these}.",
    "limits": f"{_NOW}{_NEEDS}, so {_HOLD}.",
    "spills": f"{_NOW}{_NEEDS}. At most {{room}} can be in {{others}}, so {_HOLD}.",
    "leaves": f"{_NOW}{_NEEDS}. {_KNOWN}, so {_HOLD}.",
    "leaves-spills": f"{_NOW}{_NEEDS}. {_KNOWN}, and {{others}} at most {{room}}, so {_HOLD}.",
    # Squares decided.
    "full": f"{_THEN}{{who}} {{who:is|are}} full, so {_ARE_SAFE}.",
    "no-room": f"{_THEN}{_NEEDS} and {_JUST}, so {_ARE_SAFE}.",
    "just-room": f"{_THEN}{_NEEDS} and {_JUST}, so {_ARE_MINES}.",
    "leaves-safe": f"{_THEN}{_NEEDS}. {_KNOWN}, so {_ARE_SAFE}.",
    "leaves-mines": f"{_THEN}{_NEEDS}. {_KNOWN}, so {_ARE_MINES}.",
    "leaves-only-none": f"{_THEN}{_NEEDS}. {_KNOWN}. {_REST}, so {_ARE_SAFE}.",
    "leaves-only-all": f"{_THEN}{_NEEDS}. {_KNOWN}. {_REST}, so {_ARE_MINES}.",
    "suits-none": f"{_THEN}{_NEEDS}. {_KNOWN}. Only 0 there suits both, so {_ARE_SAFE}.",
    "suits-all": f"{_THEN}{_NEEDS}. {_KNOWN}. Only {{room}} there suits both, so {_ARE_MINES}.",
    # Supposing.
    "suppose-mine": "Suppose {supposing:also |}that {these} is a mine.",
    "suppose-safe": "Suppose {supposing:also |}that {these} is safe.",
    "too-many": "But then {who} has {found} {found:mine|mines}, which is too many.",
    "too-few": "But then {who} still needs {need}, and has only {room} {room:square|squares} left.",
    "none-left": "But then {who} still needs {need}, and has no square left.",
    "holds-too-many": f"But {{who}} needs only {{need}}, and {_KNOWN}: too many.",
    "holds-too-few": f"But {{who}} needs {{need}}. {_KNOWN}, and {{others}} at most {{room}}: "
    "too few.",
    "cannot-be-met": "But {who} needs {need} among {known}, which {known:holds|hold} {held}.",
    "not-mine": f"That cannot be, so {{supposing:in this case |}}{_ARE_SAFE}.",
    "not-safe": f"That cannot be, so {{supposing:in this case |}}{_ARE_MINES}.",
    "alike-safe": f"By the same reasoning, {_ARE_SAFE} too.",
    "alike-mines": f"By the same reasoning, {_ARE_MINES} too.",
    "every-way-safe": "Every way to satisfy {who}{total: and the total|} agrees that "
    f"{_ARE_SAFE}.",
    "every-way-mines": "Every way to satisfy {who}{total: and the total|} agrees that "
    f"{_ARE_MINES}.",
    # The mine total.
    "total": "The mine total is {total}.",
    "total-found": "The mine total is {total}, and every mine has been found.",
    "total-left": f"The mine total is {{total}} and {{found}} {{found:is|are}} found, so {_LEFT}.",
    "count-none": f"{_THEN}no mine is left, so {_ARE_SAFE}.",
    "count-all": f"{_THEN}{_LEFT} for only {{room}} {{room:square|squares}}, so {_ARE_MINES}.",
    "count-safe": f"{_THEN}{_LEFT}, and {_KNOWN}. That leaves none for any other square, "
    f"so {_ARE_SAFE}.",
    "count-mines": f"{_THEN}{_LEFT}, and {_KNOWN}. That leaves {{room}} for the "
    f"{{room:only other square|other squares}}, so {_ARE_MINES}.",
    "count-over": "But that uses {used} {used:mine|mines}, "
    "and there {before:was|were} {before} to place.",
    "count-under": f"But then {_LEFT}, with {{has_room:too few squares|no square}} to go in.",
    "count-too-many": f"But only {_LEFT}, and {_KNOWN}: too many.",
    "count-too-few": f"But {_LEFT}. {_KNOWN}, and "
    "{has_room:the other squares are too few for the rest|there is no other square}.",
    # Names, and reminders of the rules.
    "wall-safe": f"{{who}} now have their mines, so {_ARE_SAFE}.",
    "wall": "{who} form the {pattern} pattern" + _REDUCED,
    "pattern": "This is the {pattern} pattern" + _REDUCED,
    "part-of-pattern": "This is part of the {pattern} pattern" + _REDUCED,
    "corner": "This is {reduced:a reduced|the} {pattern} corner.",
    "reduced": "This is a reduced {pattern} pattern: known mines are not counted.",
    "hole": "This is a hole.",
    "triangle": "This is a triangle.",
    "chain": "This is a chain.",
    "neighbours": "{reminder}.",
    "wraps": "The edges wrap around, so {who} also {who:counts|count} squares "
    "on the opposite side.",
}

_POINTING = {"safe": "ticked", "mine": "marked"}
_MOST_NAMED = 8


def say(
    message: str, claim: Claim | None = None, showing: Iterable[Shade] = (), **facts: Fact
) -> Sentence:
    """The sentence shades what it speaks of, and `showing` as well. Spare facts are dropped."""
    names, deciding = _names(message)
    used = {name: facts[name] for name in names}
    first, pieces = _pieces(message, *[_is_one(used[name]) for name in deciding])
    text = caption = first
    shades: tuple[Shade, ...] = ()
    for name, opens, after in pieces:
        named, pointed, its_shades = _in_words(used[name])
        if opens:
            named, pointed = _capital(named), _capital(pointed)
        text += named + after
        caption += pointed + after
        shades += its_shades
    return Sentence(text, caption, (*shades, *showing), message, used, claim)


@lru_cache(maxsize=256, typed=True)  # the next sentence speaks of the same things
def _in_words(fact: Fact) -> tuple[str, str, tuple[Shade, ...]]:
    """For a text, and for a caption with the shades that it points at."""
    if isinstance(fact, Numbers):
        return *_numbers(fact), (Shade("circled", fact.cells),)
    if isinstance(fact, Squares):
        shades = [
            Shade(fact.style, cells, count_label(held, cells))
            for cells, held in fact.groups
            if cells
        ]
        return *_squares(fact), tuple(shades)
    words = _amount(fact) if isinstance(fact, Amount) else str(fact)
    return words, words, ()


@cache
def _names(message: str) -> tuple[list[str], list[str]]:
    """All of a message's facts, and those that choose between words."""
    fields = [
        (name, choices) for _, name, choices, _ in Formatter().parse(MESSAGES[message]) if name
    ]
    return [name for name, _ in fields], sorted({name for name, choices in fields if choices})


@cache
def _pieces(message: str, *are_one: bool) -> tuple[str, list[tuple[str, bool, str]]]:
    """The first words. Then each fact, whether it opens a sentence, and the words after it."""
    is_one = dict(zip(_names(message)[1], are_one, strict=True))
    between, names = [""], []
    for words, name, choices, _ in Formatter().parse(MESSAGES[message]):
        between[-1] += words
        if name and choices:
            between[-1] += choices.split("|")[not is_one[name]]
        elif name:
            names.append(name)
            between.append("")
    opens = [not between[0], *(words.endswith(". ") for words in between[1:])]
    return _capital(between[0]), list(zip(names, opens, between[1:], strict=False))


def _capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def _is_one(fact: Fact) -> bool:
    if isinstance(fact, int):
        return fact == 1
    if isinstance(fact, Numbers):
        return len(fact.cells) == 1
    if isinstance(fact, Squares):
        return len(fact.cells) + fact.unseen == 1
    return isinstance(fact, Amount) and fact.counts == (1,)


def _numbers(fact: Numbers) -> tuple[str, str]:
    """`the 1s at (0, 1) and (2, 1) and the 2 at (1, 1)`, and `the circled numbers`."""
    if len(fact.cells) == 1:
        really = f" (really {_either(fact.meanings)})" if fact.meanings else ""
        shown = fact.shown[0]
        return f"the {shown} at {name_cell(fact.cells[0])}{really}", f"the circled {shown}{really}"
    places = defaultdict(list)
    for cell, shown in zip(fact.cells, fact.shown, strict=True):
        places[shown].append(cell)
    names = [f"the {n}{'s' * (len(at) > 1)} at {list_cells(at)}" for n, at in places.items()]
    if len(fact.cells) > _MOST_NAMED:
        names = [f"the numbers at {join(list(map(str, fact.cells)))}"]
    return join(names), f"the circled {f'{shown}s' if len(places) == 1 else 'numbers'}"


def _squares(fact: Squares) -> tuple[str, str]:
    """`(0, 1) and (0, 2)`, and `the striped squares`."""
    cells = fact.cells
    pointed = f"the {_POINTING.get(fact.style, fact.style)} square{'s' * (len(cells) > 1)}"
    named = "" if fact.was_just_named else list_cells(cells)
    if fact.unseen:
        unseen = f"{counted(fact.unseen, 'square')} past the cut"
        named = join([*map(str, cells), unseen])
        pointed = f"{pointed} and {unseen}" if cells else unseen
    return "those squares" if fact.was_just_named else named, pointed


def _amount(fact: Amount) -> str:
    """`at most 2`, `exactly 1 mine`, `1 or 3 more mines`."""
    words = f"{fact.bound} {_either(fact.counts)}".lstrip()
    return f"{words} {fact.unit}{'s' * (fact.counts != (1,))}" if fact.unit else words


def count_label(held: Amount | None, cells: Sequence[Cell]) -> str:
    """It stands on one square, so "here" would mislead for a group in several patches."""
    if held is None:
        return ""
    sign = {"at least": "≥", "at most": "≤"}.get(held.bound, "")
    patch, others = list(cells[:1]), set(cells[1:])
    for row, column in patch:
        beside = others & {
            (row - 1, column),
            (row + 1, column),
            (row, column - 1),
            (row, column + 1),
        }
        others -= beside
        patch += beside
    return f"{sign}{_either(held.counts)} {'in all' if others else 'here'}"


def _either(counts: Sequence[int]) -> str:
    return join(list(map(str, counts)), "or")
