"""Which reader a text is for. These tests run before every answer, so they use no patterns."""

from itertools import pairwise, takewhile

from demine.formats.boards.captions import without_title

_DIGITS = "0123456789"
_MINE_SIGNS = _DIGITS + "hfm?oi"
_HEX_DIGITS = _DIGITS + "abcdef"
_SPOILER_MARKS = ("||:", "|| :", "||<")
_EMOJI_MARKS = (":zero:", ":one:", ":two:", "\u20e3")
_BARE_CELLS = "zero one two three four five six seven eight nine bomb boom collision"
_LINK_MARKS = ("?layout=", "grid=", "?board=", "daily?day=", "daily/?day=", "?seed=", "analysis=")
_PUZZLE_PAGES = ("/p", "/p.html")
_HEAD_LENGTH = 70_000


def detect(text: str, chosen: str | None) -> str:
    """The name of the module that reads `text`, given the format if the user named one."""
    if chosen in (None, "tatham") and "SAVEFILE:" in text[:_HEAD_LENGTH]:
        return "tatham_save"
    if chosen in (None, "json") and '"demine_replay"' in text[:100]:
        return "replay"
    if chosen not in (None, "text"):
        return chosen
    head = text.strip()[:_HEAD_LENGTH].lower()
    lines = [bare for line in head.split("\n") if (bare := line.strip())]
    if chosen is None and ("?replay=" in head[:2100] or "#replay=" in head[:2100]):
        return "replay"
    if chosen is None and _is_puzzlink(head):
        return "puzzlink"
    if chosen is None and _is_metasweeper(head, lines):
        return "metasweeper"
    if chosen is None and _is_json(head, lines):
        return "json"
    if any(map(_starts_tuple, lines)):
        return "one_line"
    if chosen == "text":
        return "text"
    if "board:" in lines and ("width:" in head or "rawvf" in head):
        return "rawvf"
    if _is_link(head):
        return "link"
    if _is_discord(head):
        return "discord"
    if _has_mine_header(lines):
        return "mine"
    words = head.replace("%3a", ":").replace("%23", "#").split()
    if any(_is_game_id(word) for word in words if ":" in word or "#" in word):
        return "tatham"
    body = without_title(head)
    if _is_hex(body):
        return "mbf"
    if _has_contest_header(lines) or ("*" in body and not body.strip(" \n*12345678")):
        return "grid"
    return "text"


def _is_puzzlink(head: str) -> bool:
    """On any host, or none. Its sites' links to other puzzles are for it to refuse."""
    for word in head.replace("%2f", "/").split()[:200]:
        path, _, query = word.strip("<(\"'`").rpartition("?")
        first, *parts = query.split("/")
        kind = first.rpartition("&")[2].partition("_")[0]
        if len(parts) > 1 and (kind == "mines" or path.endswith(_PUZZLE_PAGES)):
            return any(part[:1].isdigit() for part in parts)
    return False


def _is_json(head: str, lines: list[str]) -> bool:
    """Braces that open twice in a row are a list of lists, as in Mathematica."""
    has_object = any(line[0] == "{" for line in lines) and "{{" not in "".join(head.split())
    return has_object or head.startswith("[")


def _is_metasweeper(head: str, lines: list[str]) -> bool:
    has_header = any(line.startswith("# minesweeper-board") for line in lines[:8])
    return has_header or ("columns:" in head and ("[real]" in lines or "[view]" in lines))


def _is_link(head: str) -> bool:
    bare = head.replace("%3d", "=").replace("%26", "&").replace("&amp;", "&")
    swapped = ("b=" in bare and "&m=" in bare) or ("m=" in bare and "&b=" in bare)
    return swapped or (any(mark in bare for mark in _LINK_MARKS) and ("?" in bare or "#" in bare))


def _is_discord(head: str) -> bool:
    """Without spoilers, emoji that show hidden cells are a typed position."""
    has_emoji = any(mark in head for mark in _EMOJI_MARKS)
    if "||" in head:
        has_spoilers = any(mark in head for mark in _SPOILER_MARKS)
        return has_emoji or has_spoilers or (head.count("||") > 3 and "|x" not in head)
    if not has_emoji:
        return False
    rows = (line for line in head.split("\n") if any(mark in line for mark in _EMOJI_MARKS))
    words = " ".join(rows).replace(":", " ").split()
    others = (word.strip(_DIGITS + "\u20e3💣💥>") for word in words)
    return all(word in ("", *_BARE_CELLS.split()) for word in others)


def _starts_tuple(line: str) -> bool:
    return line[0] == "(" and line.lstrip("( ")[:1].isdigit() and ")," in line.replace(" ", "")


def _has_mine_header(lines: list[str]) -> bool:
    """`1x1x2` could also be a typed row, so what follows it must suit a header."""
    for at, line in enumerate(lines[:8]):
        numbers = line.split("x")
        if len(numbers) != 3 or not all(map(str.isdigit, numbers)):
            continue
        if any(not row.strip(_DIGITS + "x!@~") and "x" in row for row in lines[:at]):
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
