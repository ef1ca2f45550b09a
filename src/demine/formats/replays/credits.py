"""Who played and when, from bytes in an unstated encoding and dates that may be nonsense."""

import re
from contextlib import suppress
from datetime import UTC, datetime

_LONGEST_NAME = 100
_HIGH_BYTES = re.compile(rb"[\x80-\xff]+")
_CYRILLIC_WORD = re.compile(rb"[\xa8\xc0-\xff][\xb8\xe0-\xff]{2,}")
_ACCENT_IN_A_WORD = re.compile(rb"[A-Za-z][\xc0-\xff]|[\xc0-\xff][a-z]{2}")


def plain_text(text: str, longest: int = _LONGEST_NAME) -> str:
    """One short line, with nothing that could steer a terminal or reorder a page."""
    shown = "".join(sign if sign.isprintable() else " " for sign in text[: 4 * longest])
    return " ".join(shown.split())[:longest]


def name_from(data: bytes) -> str:
    """A name in UTF-8, or else in the Windows code page that its bytes suggest."""
    data = data[: 4 * _LONGEST_NAME]
    runs = _HIGH_BYTES.findall(data)
    encodings = ["utf-8"]
    if all(_CYRILLIC_WORD.fullmatch(run) for run in runs):
        encodings.append("cp1251")
    elif max(map(len, runs)) > 2 or not _ACCENT_IN_A_WORD.search(data):
        encodings += ["gb2312", "shift_jis", "gbk"]
    for encoding in encodings:
        with suppress(UnicodeDecodeError, LookupError):
            return plain_text(data.decode(encoding))
    return plain_text(data.decode("latin-1"))


def local_time(year: int, month: int, day: int, hour: int, minute: int, second: int) -> str | None:
    try:
        return datetime(year, month, day, hour, minute, second).isoformat()
    except ValueError:
        return None


def unix_time(seconds: int) -> str | None:
    return datetime.fromtimestamp(seconds, UTC).isoformat() if 0 < seconds < 2**32 else None


def written_time(text: str) -> str | None:
    """A time as Arbiter writes it, in ISO 8601, or in seconds or microseconds since 1970."""
    if found := re.match(r"(\d\d?)\.(\d\d?)\.(\d{4})\.(\d\d?):(\d\d?):(\d\d?)", text):
        day, month, year, hour, minute, second = map(int, found.groups())
        return local_time(year, month, day, hour, minute, second)
    if re.fullmatch(r"\d{9,10}(\d{6})?", text):
        return unix_time(int(text) // (10**6 if len(text) > 10 else 1))
    try:
        return datetime.fromisoformat(text).isoformat(timespec="seconds")
    except ValueError:
        return None
