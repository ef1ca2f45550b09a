"""Damaged input may be refused, but only ever with a DemineError."""

import json
import random
from contextlib import suppress

import pytest

from demine import DemineError, Layout, Position
from demine.formats.boards import READABLE, WRITABLE, write
from demine.formats.reading import Options, read
from tests.formats.boards.samples import SAMPLES

ROUNDS = 400
PIECES = [
    *"0189xX_?#H.!F*~-,;:|/()[]{}'\"%mun \t\n\r\0\x1c\xb2\u0663\u20e3\u2028\U0001f4a3\ud800",
    *("||", "```", "-1", "256", "9" * 5000, "1e999", "null", "true", ":bomb:", "0x", "Board:"),
    *("\nRules: liar\n", "\nCut: top\n", "\nStart: 1,1\n", "\n3 left\n", "\nMines: 0\n"),
]
JSON_VALUES = [None, True, -1, 0, 2, 1.5, 1e308, "", "wrap", "x", "\ud800", [], {}, [[]], [0, 0]]
JSON_VALUES += [["1x"], ["1*"], ["top"], [None], [[1, -1]], [{}], {"a": 1}, [0.5, "1"], [[0], [0]]]
JSON_KEYS = ["mines", "mines_left", "grid", "rules", "cut", "start", "grade", "seen", "board"]


def as_bytes(source):
    return source if isinstance(source, bytes) else source.encode(errors="surrogatepass")


def damaged(data, chance):
    for _ in range(chance.randint(1, 4)):
        at = chance.randint(0, len(data))
        other = as_bytes(chance.choice(list(SAMPLES.values()))[0])
        piece = chance.choice(
            [b"", chance.randbytes(1), data[at:][:8], other[: chance.randint(0, 40)]]
            + [as_bytes(chance.choice(PIECES))] * 4
        )
        data = data[:at] + piece + data[at + chance.choice([0, 0, 1, 1, 3, 999]) :]
    return data


def is_read(source, options):
    try:
        value = read(source, options).value
    except DemineError as error:
        message = str(error)
    else:
        assert isinstance(value, Position | Layout)
        for format in WRITABLE if value.board.size < 100 else ():
            with suppress(DemineError):
                write(value, format)
        return True
    assert 0 < len(message.encode()) < 600
    return False


@pytest.mark.parametrize("name", SAMPLES)
def test_damaged_files(name):
    chance = random.Random(name)
    source, format, _, _ = SAMPLES[name]
    outcomes = set()
    for _ in range(ROUNDS):
        data = damaged(as_bytes(source), chance)
        if chance.random() < 0.3:
            with suppress(UnicodeDecodeError):
                data = data.decode(errors="surrogatepass")
        options = Options(
            format=chance.choice([None, None, format, chance.choice(READABLE)]),
            rules=chance.choice([None, None, None, "liar", "wrap,knight"]),
        )
        outcomes.add(is_read(data, options))
    assert outcomes == {True, False}


def test_json_of_the_wrong_shape():
    chance = random.Random(1)
    outcomes = set()
    for _ in range(5 * ROUNDS):
        data = {"grid": chance.choice([["1x"], ["1*"]])}
        data |= {key: chance.choice(JSON_VALUES) for key in chance.sample(JSON_KEYS, 2)}
        outcomes.add(is_read(json.dumps(data), Options()))
    assert outcomes == {True, False}
