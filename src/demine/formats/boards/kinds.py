"""Files of other kinds, known by their first bytes, so that a refusal can say what they are."""

import re

from demine.board import MalformedError

_SAVE_AS_TEXT = "Save or copy the board as text or CSV."
_SAVE_AS_PICTURE = "Save it as PNG, JPEG or WebP."
_UNPACK = "Unpack it first."

_KINDS = (
    (rb"II[*+]\0|MM\0[*+]", "a TIFF picture", _SAVE_AS_PICTURE),
    (rb"\0\0\0.ftyp(?:hei|hev|mif|msf|avi)", "a HEIC or AVIF picture", _SAVE_AS_PICTURE),
    (rb"\0\0\0.ftyp|\x1aE\xdf\xa3|RIFF....AVI ", "a video", "Take a screenshot of it."),
    (rb"8BPS|gimp xcf", "a Photoshop or GIMP picture", _SAVE_AS_PICTURE),
    (rb"\0\0\x01\0.\0|\0\0\0\x0c(?:JXL|jP )", "an ICO, JPEG XL or JP2 picture", _SAVE_AS_PICTURE),
    (rb"\s*(?:<\?xml[^>]*>\s*)?(?:<!DOCTYPE svg|<svg)", "an SVG picture", _SAVE_AS_PICTURE),
    (rb"%PDF-", "a PDF document", "Take a screenshot of the board."),
    (rb"PK\x03\x04.*?(?:xl/|spreadsheet)", "an Excel or OpenDocument spreadsheet", _SAVE_AS_TEXT),
    (rb"PK\x03\x04.*?(?:word/|opendocument)", "a word processor's document", _SAVE_AS_TEXT),
    (rb"\xd0\xcf\x11\xe0|\{\\rtf", "a Word, Excel or RTF document", _SAVE_AS_TEXT),
    (rb"PK\x03\x04", "a ZIP archive", _UNPACK),
    (rb"\x1f\x8b\x08|BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd", "a compressed file", _UNPACK),
    (rb"7z\xbc\xaf|Rar!\x1a|.{257}ustar", "an archive", _UNPACK),
    (rb"(?i:\s*<(?:!doctype )?html)", "a web page", _SAVE_AS_TEXT),
    (rb"\x93NUMPY", "a NumPy file", "Load it in Python, and pass the array to demine.parse."),
    (rb"SQLite format 3\0", "an SQLite database", "Export a board from the game."),
    (rb"\x7fELF|MZ\x90\0", "a program", ""),
    (rb"demine (?:checkpoint|strategy) \d+\n", "a checkpoint or a strategy", "Give the position."),
    (rb'\s*\{\s*"demine_profile"', "a demine profile", "Import it on the game's Stats page."),
)  # fmt: skip

_HEAD_BYTES = 4096


def refuse_other_kinds(data: bytes) -> None:
    for mark, kind, advice in _KINDS:
        if re.match(mark, data[:_HEAD_BYTES], re.DOTALL):
            message = f"The input is {kind}, not a board. {advice}"
            raise MalformedError(message.rstrip(), kind="other-kind")
