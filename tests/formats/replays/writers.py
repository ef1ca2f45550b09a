"""Small writers of each program's format, from a layout and (name, milliseconds, x, y) events.

A file states a win if it is `won`, and its `time`, which is that of the last event unless given.
"""

import struct
from math import cos, sin, sqrt

NAMES = ["", "mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m"]


def _pairs(cells, origin=0):
    return bytes(n + origin for row, column in cells for n in (column, row))


def _board(layout, origin=0):
    board = layout.board
    return struct.pack(">BBH", board.width, board.height, board.mines) + _pairs(
        layout.mines, origin
    )


def avf(layout, events, name=b"Ann", marks=False, won=False, time=None):
    score = b"%.2f" % (1 + (time or events[-1][1]) / 1000)
    board = layout.board
    level = {"8x8/10": 3, "16x16/40": 4, "30x16/99": 5}.get(str(board), 6)
    size = struct.pack(">BBH", board.width - 1, board.height - 1, board.mines) * (level == 6)
    text = b"[3|W9H9M9|5.6.2021.11:10:39:6659|5.11:10:58:7728|%sB39T%s]" % (b"HS|" * won, score)
    codes = {"mv": 1, "lc": 3, "lr": 5, "rc": 9, "rr": 17, "mc": 33, "mr": 65, "sc": 11}
    records = b""
    for kind, time, x, y in events:
        high, low = divmod(time // 1000 + 1, 256)
        x, y = x % 65536, y % 65536
        records += bytes(
            [codes[kind], x >> 8, low, x & 255, time % 1000 // 10, y >> 8, high, y & 255]
        )
    return b"".join(
        [
            bytes([52, 1, 2, 3, 4, level])
            + size
            + _pairs((cell[::-1] for cell in layout.mines), 1),
            bytes([4, ord("["), 9, 17 if marks else 127, len(text)]) + text + bytes([4, 5, 6]),
            records + (b"\1" + bytes(7)) * 6 + b"0123456789\rcs=" + bytes(range(16)),
            b"\rRealTime: 98,99\rSkin: 3.1\r" + name + b"\rMinesweeper Arbiter 0.52.3. Copyright",
        ]
    )


def rmv(layout, events, name=b"Ann", marks=False, version=2, size=16, won=False, time=None):
    """Viennasweeper leaves out what comes before the first release, but for the flags."""
    ending = bytes([16 if won else 17]) + (time or events[-1][1]).to_bytes(3)
    flags = [(y // size, x // size) for kind, _, x, y in events if kind == "pf"]
    records, last = b"", None
    for kind, time, x, y in (event for event in events if event[0] != "pf"):
        change = last and (time - last[0], x - last[1], y - last[2])
        if (
            version == 2
            and kind == "mv"
            and change
            and change[0] < 256
            and max(map(abs, change[1:])) < 8
        ):
            records += bytes([28, change[0], (change[1] & 15) << 4 | change[2] & 15])
        elif last or kind != "lc":
            left, top = (12, 56) if version == 1 else (0, 0)
            records += bytes([NAMES.index(kind)]) + time.to_bytes(3)
            records += struct.pack(">Bhh", 0, x + left, y + top) + bytes([9, 0, 0])
        last = (time, x, y) if records else None
    sections = [
        b"Vienna Minesweeper (c) 2008",
        b"\0\1" + bytes([len(name)]) + name,
        (1382834716).to_bytes(4) + _board(layout),
        len(flags).to_bytes(2) + _pairs(flags) if flags else b"",
        bytes([marks, 0, 0, 3, 0, 0, size][: 4 if version == 1 else 7]),
    ]
    sections = [b"\nLEVEL:Custom#\n", *sections] if version == 1 else [*sections, b"\0\0"]
    records += ending
    sizes = (
        b"".join(len(each).to_bytes(2) for each in sections) + len(records).to_bytes(4) + b"\0\2"
    )
    start = b"*rmv\0\1" if version == 1 else b"*rmv\0\2\1\5"
    return start + bytes(4) + sizes + b"".join(sections) + records + b"ok"


def evf(layout, events, name=b"Ann", version=4, size=16, mode=0, won=False, time=0):
    board = layout.board
    head = struct.pack(
        ">5BHBHH", version, 0xE0 * won, 0, board.height, board.width, board.mines, size, mode, 1
    )
    head += time.to_bytes(version)
    bits = "".join("01"[sign == "*"] for sign in "".join(layout.grid))
    mines = bytes(int(bits[at : at + 8].ljust(8, "0"), 2) for at in range(0, len(bits), 8))
    if version == 3:
        texts = [b"Meta", name, b"", b"", b"1725048701386418", b"0", b"", b"", b""]
        records = (
            bytes([NAMES.index(kind)]) + time.to_bytes(3) + struct.pack(">HH", x % 65536, y % 65536)
            for kind, time, x, y in events
        )
        return head + b"\0".join(texts) + mines + b"".join(records) + bytes(33)
    head += struct.pack(">2sQQ", b"AT", 1725048701386418, 0) + b"Meta\0" + name + bytes(5)
    records, last = b"", (0, 0, 0)
    for kind, time, x, y in events:
        pause, wait = divmod(time - last[0], 200)
        records += (b"\xff\0\xc8" * pause) + struct.pack(
            ">BBhh", NAMES.index(kind), wait, x - last[1], y - last[2]
        )
        records += b"\x6f\0\0\0" + b"\xc9\0\x27\x10text\0"  # a board event and a metric
        last = time, x, y
    return head + mines + b"\0\1metric\0" + records + b"\x52\0" + bytes(3)


def _samples(events):
    down = set()
    for kind, time, x, y in events:
        if kind != "mv":
            down = down | {kind[0]} if kind[1] == "c" else down - {kind[0]}
        yield [button in down for button in "lmr"], time, x, y


def mvf(layout, events, name=b"Ann", marks=False, version="2007", key=4321, won=False, time=None):
    time = time or events[-1][1]
    end = struct.pack(">HB", time // 1000, time % 1000 // 10)
    if version in ("0.75", "0.76", "0.96"):
        records = b"".join(
            struct.pack(
                ">BBBHHx",
                time // 1000 % 256,
                time % 1000 // 10,
                left | middle << 1 | right << 2,
                x % 65536,
                y % 65536,
            )
            for (left, middle, right), time, x, y in _samples(events)
        )
        tail = b"" if version == "0.75" else name.ljust(100)
        tail += b"\0" + bytes(range(130, 150)) + b"\0" if version == "0.96" else b"0123456789"
        return _board(layout) + bytes([marks, 0]) + records + end + tail

    is_old = version in ("0.97", "unsigned")
    signature = b"\x11Minesweeper Clone\t2004-200" + (b"5" if is_old else version[-1:].encode())
    head = bytes(7) if version == "unsigned" else signature.ljust(74 if is_old else 71)
    head += struct.pack(">BBH3B", 4, 12, 2007, 20, 50, 27) + bytes(2)
    head += end + struct.pack(">HH6x", 9, 9 if won else 1) if is_old else time.to_bytes(3)
    a, b = sqrt(key), sqrt(key + 1000)
    c, d = sqrt(a + 1000), sqrt(b + 1000)
    waves = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)]
    digits = "".join(f"{round(abs(wave) * 1e8):08}" for wave in waves[: 5 if is_old else 6])
    places = [at for digit in "0123456789" for at, each in enumerate(digits) if each == digit]
    records = b""
    for (left, middle, right), time, x, y in _samples(events):
        plain = right | middle << 1 | left << 2
        if is_old:
            plain |= y % 512 << 3 | x % 512 << 12 | time % 1000 // 10 << 21 | time // 1000 << 28
        else:
            plain |= y + 32 << 3 | x + 32 << 14 | time << 25
        stored = sum((plain >> bit & 1) << place for bit, place in enumerate(places))
        records += stored.to_bytes(len(places) // 8, "little")
    middle = bytes([marks]) + _board(layout, 1) + bytes([len(name)]) + name
    return head + middle + key.to_bytes(2) + len(events).to_bytes(3) + records


def rawvf(layout, events, name=b"Ann", marks=False, size=16, won=False, time=None, header=""):
    board = layout.board
    lines = [
        "RawVF_Version: Rev5",
        f"Time: {(time or events[-1][1]) / 1000}",
        "Status: won" * won,
        header,
        f"Player: {name.decode('latin-1')}",
        f"Width: {board.width}\nHeight: {board.height}\nMines: {board.mines}",
        f"Marks: {'On' if marks else 'Off'}\nSquareSize: {size}\nBoard:",
        *("".join("0*"[sign == "*"] for sign in row) for row in layout.grid),
        "Events:\n0.000 start",
        *(f"{time / 1000:.3f} {kind} 1 1 ({x} {y})\nclosed 1 1" for kind, time, x, y in events),
    ]
    return "\n".join(lines).encode("latin-1")


def evfs(*games):
    units = (b"game.evf\0" + len(game).to_bytes(4) + game + bytes(range(32)) for game in games)
    return b"\0\0\x20" + b"".join(units)
