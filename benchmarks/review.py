"""Reading and judging replays, against ms-toollib's analysis of the same files.

`python -m benchmarks.review [REPLAY...]`. With no files it plays its own: won games with flags,
chords, hasty guesses and a moving pointer, written as EVF. Times are the least CPU time of five.
Then a real server imports Expert replays into a profile.
"""

import json
import os
import sys
import tempfile
from base64 import b64encode
from collections.abc import Iterator
from pathlib import Path
from random import Random
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

import ms_toollib

import demine
from benchmarks.measure import challenge_seconds, least_seconds, print_header, print_row
from demine.board.replay import MouseEvent
from demine.formats.replays import mouse
from demine.formats.replays.stated import Stated
from tests.web.server import Server

FEATURES = ["high_risk_guess", "jump_judge", "needless_guess", "pluck"]
READERS = {
    ".avf": ms_toollib.AvfVideo,
    ".evf": ms_toollib.EvfVideo,
    ".rmv": ms_toollib.RmvVideo,
    ".mvf": ms_toollib.MvfVideo,
}
BUTTONS = {
    "dig": (mouse.LEFT_DOWN, mouse.LEFT_UP),
    "flag": (mouse.RIGHT_DOWN, mouse.RIGHT_UP),
    "chord": (mouse.LEFT_DOWN, mouse.RIGHT_DOWN, mouse.LEFT_UP, mouse.RIGHT_UP),
}
MOVES_A_CLICK = 35  # about what real recordings have
HASTE = 0.01
# The peer takes minutes on larger boards.
PEER_CELLS = 600
IMPORTED = 100


def lucky_moves(board: str, seed: int) -> demine.Game:
    """Plays the nearest certain move, and where it guesses it is never wrong."""
    random = Random(seed)
    layout = demine.generate(board, (8, 8), seed, no_guess=False)
    game, here, mines = demine.Game(layout).dig((8, 8)), (8, 8), set(layout.mines)

    def distance(cell: demine.Cell) -> int:
        return (cell[0] - here[0]) ** 2 + (cell[1] - here[1]) ** 2

    while game.status == "playing":
        position, odds = game.position, demine.odds(game.position)
        certain = [cell for cell in position.hidden if odds[cell] in (0, 1)]
        if not certain or random.random() < HASTE:
            certain = [cell for cell in position.hidden if cell not in mines]
        here = min(certain, key=distance)
        if here in mines:
            game = game.flag(here)
            continue
        chords = (game.chord(cell) for cell in position.board.neighbours(here))
        game = next((each for each in chords if each.position != position), game.dig(here))
    return game


def recorded(game: demine.Game) -> bytes:
    events: list[MouseEvent] = []
    x = y = 0.0
    for number, (action, (row, column)) in enumerate(game.moves):
        for left in range(MOVES_A_CLICK if number else 1, 0, -1):
            x, y = x + (16 * column + 8 - x) / left, y + (16 * row + 8 - y) / left
            events.append((mouse.MOVE, 280 * number - 8 * (left - 1), round(x), round(y)))
        events += ((code, *events[-1][1:]) for code in BUTTONS[action])
    assert game.layout is not None
    recording = demine.Replay(game.layout, (), 0, habits=mouse.classic(), mouse=tuple(events))
    replay = mouse.with_clicks(recording, Stated(), "EVF")
    written = demine.convert(replay, "evf")
    assert isinstance(written, bytes)
    return written


def replays(paths: list[str]) -> Iterator[tuple[str, bytes]]:
    yield from ((Path(path).name, Path(path).read_bytes()) for path in paths)
    if not paths:
        yield from ((f"expert-{n}.evf", recorded(lucky_moves("expert", n))) for n in range(5))
        yield "60x36.evf", recorded(lucky_moves("60x36/540", 0))


def by_peer(name: str, data: bytes) -> None:
    video = READERS[Path(name).suffix](raw_data=list(data))
    video.parse()
    video.analyse()
    video.analyse_for_features(FEATURES)


def measure(name: str, data: bytes, limit: float) -> list[object]:
    def judged(endgames: bool) -> demine.Review:
        return demine.review(demine.read_replay(data), endgames=endgames)

    def explained() -> object:
        return [move.to_json() for move in judged(True).moves]

    review = judged(False)
    ours, whole = (
        least_seconds(lambda: judged(False)),
        least_seconds(lambda: judged(True).to_json()),
    )
    peer = ["", ""]
    if review.replay.layout.board.size <= PEER_CELLS:
        theirs = least_seconds(lambda: by_peer(name, data))
        peer = [f"{1000 * theirs:.0f}", f"{theirs / ours:.1f}"]
    return [
        *(name, len(review.moves), f"{1000 * ours:.1f}", *peer),
        *(
            f"{1000 * least_seconds(explained):.0f}",
            f"{1000 * whole:.0f}",
            f"T/{limit / whole:,.0f}",
        ),
    ]


def importing_seconds(files: list[bytes]) -> float:
    """The CPU time of the server and its workers, from their start, as the page sends the files."""
    browser, before = build_opener(ProxyHandler({}), HTTPCookieProcessor()), os.times()
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        browser.open(server.url).close()
        for file in files:
            body = json.dumps({"data": b64encode(file).decode()}).encode()
            request = Request(f"{server.url}/api/elsewhere/add", body, {"Origin": server.url})
            with browser.open(request) as reply:
                assert json.load(reply)["is_new"]
    after = os.times()
    return sum(after[2:4]) - sum(before[2:4])


def main() -> None:
    limit = challenge_seconds()
    print_header(
        *("Replay", "Clicks", "Read and judged, ms", "ms-toollib, ms", "Times as fast"),
        *("With endgames and proofs, ms", "With the fewest clicks too, ms", "All of that"),
    )
    for name, data in replays(sys.argv[1:]):
        print_row(measure(name, data, limit))
    games = [recorded(lucky_moves("expert", seed)) for seed in range(IMPORTED)]
    thousand = importing_seconds(games) * 1000 / IMPORTED
    print_header("Expert replays imported", "A thousand at that pace, s", "Against T")
    print_row([IMPORTED, f"{thousand:.0f}", f"T/{limit / thousand:.1f}"])


if __name__ == "__main__":
    main()
