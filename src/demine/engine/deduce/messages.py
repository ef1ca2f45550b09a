"""Every sentence of a step, in English: a message with an id, and the facts that fill it in.

`{name}` is a fact in words. `{name:one|many}` chooses by whether the fact is one thing, or true.
A message that says "square" has the fact `noun`, which takes that word's place.
"""

from collections.abc import Iterable
from functools import cache
from string import Formatter

from demine.engine.deduce.phrases import in_words, is_one
from demine.engine.deduce.step import Claim, Fact, Sentence, Shade

_THEN = "{supposing:then |}"
_NOW = "{supposing:now |}"
_JUST = "{who:has|have} only {room} {room:square|squares} left"
_NEEDS = (
    "{who} {apart:share no hidden square, and |}{capped:allow|need}{who:s|} {need}{who:| in all}"
)
_KNOWN = "{known} {known:holds|hold} {held}{several: in all|}"
_HOLD = "{these} {these:holds|hold} {count}"
_ARE_SAFE = "{these} {these:is|are} safe"
_ARE_MINES = "{these} {these:is a mine|are mines}"
_REST = "That leaves {rest} for only {room} {room:square|squares}"
_REDUCED = "{reduced:, not counting known mines|}."
_LEFT = "{left} {left:is|are} left"
_WANTS = "{who} {apart:share no hidden square, and |}{who:needs|need} {need}"
_KNOWN_MAKE = "{known} {held_in_mines:hold|make}{known:s|} {held}{several: in all|}"
_OTHERS_MAKE = "{others} {others:makes|make} {spare}"
_MAKE = "{these} {in_mines:hold|make}{these:s|} {count}"
_JOINS = (
    f"{_WANTS}, which takes {{own}}. {_KNOWN}. A mine that is in both cannot change odd to even "
    "when they are put together, so leaving such squares out,"
)
_TAKES = "That takes {ways}, so"
_TO_MAKE = {
    "weighs": f"{_THEN}{_WANTS} from {{sides}}. {_TAKES}",
    "weighs-double": "{who} has {dark} left, which {one_dark:counts|count} double. "
    "Making {need} takes {ways}, so",
    "weighs-mixed": "{who} has {dark} left, which {one_dark:counts|count} double, and {light}. "
    "Making {need} takes {ways}, so",
    "weighs-rest": f"{_THEN}{_WANTS}. {_KNOWN_MAKE}, which leaves {{rest}} for {{sides}}. {_TAKES}",
    "weighs-shared": f"{_THEN}{_WANTS}. {_KNOWN_MAKE}, and only {{rest}} there suits both. "
    "With {sides}, that takes {ways}, so",
}
_VERDICTS = {
    "safe": "{safe} {safe:is|are} safe",
    "mines": "{mines} {mines:is a mine|are mines}",
    "both": "{mines} {mines:is a mine|are mines} and {safe} {safe:is|are} safe",
}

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
    "means-less": "{who} has no room for {ruled_out}, so means {meant}.",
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
    "has-enough": f"{_THEN}{{who}} already {{who:has|have}} {{found}}, so {_ARE_SAFE}.",
    # Where mines weigh differently.
    "makes": f"{_NOW}{_WANTS} from {{these}}.",
    "makes-only": f"{_NOW}{_WANTS} from {{sides}}, so {_MAKE}.",
    "makes-part": f"{_NOW}{_WANTS}, so {_MAKE}.",
    "makes-spills": f"{_NOW}{_WANTS}. {_OTHERS_MAKE}, so {_MAKE}.",
    "makes-rest": f"{_NOW}{_WANTS}. {_KNOWN_MAKE}, so {_MAKE}.",
    "makes-rest-spills": f"{_NOW}{_WANTS}. {_KNOWN_MAKE}, and {_OTHERS_MAKE}, so {_MAKE}.",
    "converts": f"{_NOW}with {{sides}} there, {_MAKE}.",
    **{
        f"{reason}-{kind}": f"{words} {verdict}."
        for reason, words in _TO_MAKE.items()
        for kind, verdict in _VERDICTS.items()
    },
    "parity": f"{_WANTS}, so {_HOLD}.",
    "parity-joins": f"{_JOINS} {_HOLD}.",
    "parity-safe": f"{_JOINS} one is left, and {_ARE_SAFE}.",
    "parity-mines": f"{_JOINS} one is left, and {_ARE_MINES}.",
    "parity-count-safe": f"{_LEFT}, and {_KNOWN}. One other square is left, so {_ARE_SAFE}.",
    "parity-count-mines": f"{_LEFT}, and {_KNOWN}. One other square is left, so {_ARE_MINES}.",
    "overshoots": "But then {who} has {found}, which is too many.",
    "cannot-make": f"But then {_WANTS}, which {{sides}} cannot make.",
    "cannot-end": f"But then {_WANTS}, and {{who:has|have}} no square left.",
    "cannot-make-rest": f"But {_WANTS}. {_KNOWN_MAKE}, and {{sides}} cannot put that right.",
    "cannot-be-made": f"But {_WANTS}, and {_KNOWN_MAKE}.",
    # Supposing.
    "suppose-mine": "Suppose {supposing:also |}that {these} is a mine.",
    "suppose-safe": "Suppose {supposing:also |}that {these} is safe.",
    "too-few": "But then {who} still needs {need}, and has only {room} {room:square|squares} left.",
    "none-left": "But then {who} still needs {need}, and has no square left.",
    "holds-too-many": f"But {{who}} {{capped:allows|needs only}} {{need}}, and {_KNOWN}: too many.",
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
    "points": "A dark mine counts {dark} points, and a light one {light}.",
    "leads": "A number says by how many mines one shade leads the other.",
    "law": "{reminder}",
    "shares": "The {lines} {shape}s share the {total} {total:mine|mines} equally, "
    "so each has {share}.",
    "ties": "All {shape}s have equally many mines, so any two must end in a tie.",
    "wraps": "The edges wrap around, so {who} also {who:counts|count} squares "
    "on the opposite side.",
}


def say(
    message: str, claim: Claim | None = None, showing: Iterable[Shade] = (), **facts: Fact
) -> Sentence:
    """The sentence shades what it speaks of, and `showing` as well. Spare facts are dropped."""
    names, deciding = _names(message)
    used = {name: facts[name] for name in names}
    first, pieces = _pieces(message, used.get("noun"), *[is_one(used[name]) for name in deciding])
    text = caption = first
    shades: tuple[Shade, ...] = ()
    for name, opens, after in pieces:
        named, pointed, its_shades = in_words(used[name])
        if opens:
            named, pointed = _capital(named), _capital(pointed)
        text += named + after
        caption += pointed + after
        shades += its_shades
    return Sentence(text, caption, (*shades, *showing), message, used, claim)


@cache
def _names(message: str) -> tuple[list[str], list[str]]:
    """All of a message's facts, and those that choose between words."""
    fields = [
        (name, choices) for _, name, choices, _ in Formatter().parse(MESSAGES[message]) if name
    ]
    names = [name for name, _ in fields] + ["noun"] * ("square" in MESSAGES[message])
    return names, sorted({name for name, choices in fields if choices})


@cache
def _pieces(
    message: str, noun: str | None, *are_one: bool
) -> tuple[str, list[tuple[str, bool, str]]]:
    """The first words. Then each fact, whether it opens a sentence, and the words after it."""
    are = dict(zip(_names(message)[1], are_one, strict=True))
    between, names = [""], []
    template = MESSAGES[message].replace("square", noun or "")
    for words, name, choices, _ in Formatter().parse(template):
        between[-1] += words
        if name and choices:
            between[-1] += choices.split("|")[not are[name]]
        elif name:
            names.append(name)
            between.append("")
    opens = [not between[0], *(words.endswith(". ") for words in between[1:])]
    return _capital(between[0]), list(zip(names, opens, between[1:], strict=False))


def _capital(words: str) -> str:
    return words[:1].upper() + words[1:]
