"""Which reader a text is for. These tests run before every answer, so they use no patterns."""

from itertools import pairwise, takewhile

from demine.formats.captions import without_title

_DIGITS = "0123456789"
_MINE_SIGNS = _DIGITS + "hfm?oi"
_HEX_DIGITS = _DIGITS + "abcdef"
_DISCORD_MARKS = ("||:", "|| :", "||<", ":zero:", ":one:", ":two:", "\u20e3")
_HEAD_LENGTH = 70_000


def detect(text: str, chosen: str | None) -> str:
    """The name of the module that reads `text`, given the format if the user named one."""
    if chosen not in (None, "text"):
        return chosen
    head = text.strip()[:_HEAD_LENGTH].lower()
    lines = [bare for line in head.split("\n") if (bare := line.strip())]
    if chosen is None and (head.startswith("[") or any(line[0] == "{" for line in lines)):
        return "json"
    if any(map(_starts_tuple, lines)):
        return "one_line"
    if chosen == "text":
        return "text"
    if "board:" in lines and ("width:" in head or "rawvf" in head):
        return "rawvf"
    if any(mark in head for mark in _DISCORD_MARKS) or (head.count("||") > 3 and "|x" not in head):
        return "discord"
    if _has_mine_header(lines):
        return "mine"
    if any(map(_is_game_id, head.replace("%3a", ":").replace("%23", "#").split())):
        return "tatham"
    body = without_title(head)
    if _is_hex(body):
        return "mbf"
    if _has_contest_header(lines) or ("*" in body and not body.strip(" \n*12345678")):
        return "grid"
    return "text"


def _starts_tuple(line: str) -> bool:
    return line[0] == "(" and line.lstrip("( ")[:1].isdigit() and ")," in line.replace(" ", "")


def _has_mine_header(lines: list[str]) -> bool:
    """`1x1x2` could also be a typed row, so what follows it must suit a header."""
    for at, line in enumerate(lines[:8]):
        numbers = line.split("x")
        if len(numbers) != 3 or not all(map(str.isdigit, numbers)):
            continue
        if any(not row.strip(_DIGITS + "x!~") and "x" in row for row in lines[:at]):
            return False
        rows = list(takewhile(lambda row: not row.strip(_MINE_SIGNS), lines[at + 1 :]))
        if rows and numbers[:2] == [str(len(rows[0])), str(len(rows))]:
            return True
        rest = lines[at + 1 + len(rows) :]
        return not "".join(rows).isdigit() and bool(rows) and not (rest and "x" in rest[0])
    return False


def _is_game_id(word: str) -> bool:
    word = word.strip("<>\"'`")
    if "#" in word and "/" in word:
        word = word.partition("#")[2]
    size, _, description = word.replace("#", ":").partition(":")
    if not (size[:1].isdigit() and description) or size.strip(_DIGITS + "xnay"):
        return False
    if ":" not in word:
        # As a seed must have its count, a row such as 1x1#2 is not one.
        return "n" in size
    return "x" in size or "," in description or description[0] in "um" or len(description) > 8


def _is_hex(body: str) -> bool:
    words = body.replace(",", " ").split()
    # With one pair on each line, these are the rows of a narrow board.
    if len(words) < 4 or len(words) == sum(bool(line.strip()) for line in body.split("\n")):
        return False
    pairs = (word.removeprefix("0x") for word in words[:1000])
    return all(len(pair) == 2 and not pair.strip(_HEX_DIGITS) for pair in pairs)


def _has_contest_header(lines: list[str]) -> bool:
    return any(
        len(size := line.split()) == 2 and "".join(size).isdigit() and not row.strip(".*")
        for line, row in pairwise(lines[:8])
    )
