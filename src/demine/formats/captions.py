"""The lines of typed text that are not rows: the count, settings and titles."""

from collections.abc import Sequence

from demine.board import MalformedError, Rules
from demine.formats.draft import CountKind, Draft

_MINE_WORDS = {"mine", "mines", "bomb", "bombs", "count"}
_LEFT_WORDS = {"left", "remaining", "remain", "unflagged", "counter"}
_COUNT_WORDS = _MINE_WORDS | _LEFT_WORDS | {"total", "in", "of", "number"}
_PUNCTUATION = str.maketrans(dict.fromkeys(":=,;|_#*()!", " "))


def read_caption(line: str, draft: Draft) -> Draft | None:
    """`draft` with what a line such as `10 mines` or `Rules: wrap` says, or None for others."""
    words = _words(line)
    if count := _count(words):
        if draft.mines is not None:
            raise MalformedError(
                f"{line!r:.40} is a second mine count. Give one board and one count."
            )
        return draft._replace(mines=count[0], count_kind=count[1])
    if len(words) < 2 or ":" not in line:
        return None
    key, *values = words
    if key == "rules":
        return draft._replace(rules=Rules.of(values))
    if key == "cut":
        return draft._replace(cut=values)
    if key == "start":
        if len(values) != 2 or not all(map(_is_number, values)):
            raise MalformedError(f"{line!r:.40} does not give the start as ROW,COL.")
        return draft._replace(start=tuple(map(int, values)))
    return None


def read_titles(titles: Sequence[str], draft: Draft) -> Draft:
    """`draft` with the count that a title such as `Expert, 99 mines` mentions, if just one does."""
    counts = set()
    for words in map(_words, titles):
        for at, word in enumerate(words):
            if _is_number(word) and _MINE_WORDS.intersection(words[at + 1 : at + 2]):
                counts.add(_count(words[at : at + 3]) or _count(words[at : at + 2]))
    if len(counts) != 1 or (count := counts.pop()) is None:
        return draft
    note = f"The mine count, {count[0]}, was taken from the title."
    return draft._replace(mines=count[0], count_kind=count[1], notes=(*draft.notes, note))


def is_prose(line: str, signs: str) -> bool:
    """Whether a line is words, rather than a row with a slip in it."""
    foreign = [sign for sign in line if sign not in signs]
    letters = {sign for sign in foreign if sign.isalpha()}
    return len(letters) >= 3 or (len(letters) == 2 and 2 * len(foreign) > len(line))


def _words(line: str) -> list[str]:
    return line.lower().translate(_PUNCTUATION).rstrip(". ").split()


def _count(words: Sequence[str]) -> tuple[int, CountKind] | None:
    rest = [word for word in words if word not in _COUNT_WORDS]
    if len(rest) != 1 or len(words) == 1:
        return None
    if not _is_number(rest[0]):
        if rest[0].lstrip("-+.")[:1].isdigit():
            raise MalformedError(f"The mine count must be a whole number, not {rest[0]!r:.40}.")
        return None
    if _LEFT_WORDS.intersection(words):
        return int(rest[0]), "left"
    return int(rest[0]), "total" if "total" in words else "bare"


def _is_number(word: str) -> bool:
    return word.isascii() and word.isdigit() and len(word) < 10
