"""How well and how fast screenshots are read: `python -m benchmarks.screenshots --help`."""

import base64
import io
import json
import random
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, product
from pathlib import Path
from typing import Literal, NamedTuple

import click
import psutil
from PIL import Image

from benchmarks import pictures
from benchmarks.measure import least_seconds, print_header, print_row
from benchmarks.pictures import BOARDS
from demine import MalformedError
from demine.board import SIDES
from demine.formats.reading import Options, read
from demine.formats.vision import Pixels
from demine.formats.vision.grids import find_grids

Verdict = Literal["perfect", "warned", "refused", "wrong"]

_PASTE = """async (data) => {
  const files = new DataTransfer();
  files.items.add(new File([Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))], "shot"));
  const squares = () => [...document.querySelectorAll("[role=gridcell]")];
  const started = performance.now();
  dispatchEvent(new ClipboardEvent("paste", {clipboardData: files}));
  while (squares().length !== 480) await new Promise((resolve) => setTimeout(resolve, 5));
  return [performance.now() - started, squares().map((square) => square.dataset.state).join("")];
}"""


class Original(NamedTuple):
    look: str
    image: Image.Image
    rows: Sequence[str]


class Case(NamedTuple):
    """A picture file, the whole cells in it, and the sides that were cropped, if known."""

    data: bytes
    rows: tuple[str, ...]
    cut: tuple[str, ...] | None = ()


def worn_case(original: Original, dice: random.Random) -> Case:
    """The picture cropped, in one case of five through the board, then zoomed and compressed."""
    image, rows = original.image, tuple(original.rows)
    size = len(rows[0]), len(rows)
    grids = find_grids(Pixels(*image.size, image.tobytes()), None)
    # A grid that cannot be found even here is left uncropped, and fails when it is read.
    grid = next((each for each in grids if (each.width, each.height) == size), None)
    if grid is None:
        return Case(pictures.saved(image), rows)
    xs, ys = grid.xs, grid.ys
    box = [0.0, 0.0, image.width, image.height]
    if dice.random() < 0.4:
        room = [grid.pitch * dice.uniform(0.4, 3) for _ in box]
        box[:2] = max(0, xs[0] - room[0]), max(0, ys[0] - room[1])
        box[2:] = min(box[2], xs[-1] + room[2]), min(box[3], ys[-1] + room[3])
    cut = dice.choice([("top",), ("right",), ("top", "left"), ("bottom", "right"), *[()] * 16])
    for side in cut:
        lost, part = dice.randint(1, min(size) // 3), grid.pitch * dice.uniform(0, 0.75)
        if side == "top":
            box[1], rows = ys[lost] - part, rows[lost:]
        elif side == "bottom":
            box[3], rows = ys[-1 - lost] + part, rows[:-lost]
        elif side == "left":
            box[0], rows = xs[lost] - part, tuple(row[lost:] for row in rows)
        else:
            box[2], rows = xs[-1 - lost] + part, tuple(row[:-lost] for row in rows)
    left, top, right, bottom = map(round, box)
    image = image.crop((left, top, right, bottom))
    return Case(pictures.worn(image, grid.pitch, dice, may_move=not cut), rows, cut)


def judge(case: Case) -> Verdict:
    """A warning excuses only what it names: a tile in doubt, or a side that may be cut.

    Numbers that clash get no advice at all.
    """
    try:
        reading = read(case.data, Options())
    except MalformedError:
        return "refused"
    position, seen = reading.position, reading.picture
    assert seen is not None
    true_cut = position.cut if case.cut is None else case.cut
    if (position.grid, position.cut, seen.doubts) == (case.rows, true_cut, ()):
        return "perfect"
    if reading.clashes:
        return "warned"
    doubted = {doubt.cell for doubt in seen.doubts}
    spare_rows, spare_columns = len(case.rows) - len(seen.rows), len(case.rows[0]) - seen.width
    for top, left in product(range(spare_rows + 1), range(spare_columns + 1)):
        lost = zip(SIDES, (top, spare_rows - top, left, spare_columns - left), strict=True)
        cut = {side for side, count in lost if count}
        is_named = cut <= {*position.cut} and {*true_cut} <= {*position.cut, *seen.borders.flush}
        if is_named and all(
            sign == case.rows[top + row][left + column] or (row, column) in doubted
            for row, line in enumerate(seen.rows)
            for column, sign in enumerate(line)
        ):
            return "warned"
    return "wrong"


def drawn(seeds: range) -> Iterator[Original]:
    for look in ("classic", "pale", "pastel", "night", "chequered", "seamless", "shaded"):
        for seed in seeds:
            rows = pictures.game(BOARDS[seed % len(BOARDS)], seed)
            yield Original(f"drawn: {look}", pictures.draw(rows, look, 16 + seed % 3 * 8), rows)


def photographed(seeds: range) -> Iterator[Original]:
    from benchmarks.photographs import photographs

    with tempfile.TemporaryDirectory() as data:
        for theme, (image, rows) in photographs(Path(data), seeds):
            yield Original(f"demine, {theme}", image, rows)


def stored(folder: Path) -> Iterator[Original]:
    for path in sorted(folder.glob("*.png")):
        facts = json.loads(path.with_suffix(".json").read_text())
        yield Original(facts["look"], Image.open(path).convert("RGB"), facts["grid"])


def _print_tallies(tallies: dict[str, Counter[str]]) -> None:
    tallies["all"] = sum(tallies.values(), Counter())
    print_header("Look", "Pictures", "Perfect", "Warned", "Refused", "Wrong, unwarned")
    for look, tally in tallies.items():
        perfect = f"{tally['perfect']} ({tally['perfect'] / tally.total():.1%})"
        print_row([look, tally.total(), perfect, tally["warned"], tally["refused"], tally["wrong"]])


@click.group()
def main() -> None:
    """Measures the reading of screenshots."""


@main.command()
@click.option("--seed", default=0, help="Chooses the games and their wear.")
@click.option("--games", default=12, help="Games in each look.")
@click.option("--copies", default=3, help="Worn copies of each game.")
@click.option(
    "--folder",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help='More screenshots: each NAME.png has a NAME.json with its "look" and its "grid".',
)
def accuracy(seed: int, games: int, copies: int, folder: Path | None) -> None:
    """Counts the pictures that are read perfectly, with a warning, not at all and wrongly."""
    seeds, dice = range(seed, seed + games), random.Random(seed)
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    for original in chain(drawn(seeds), photographed(seeds), stored(folder) if folder else ()):
        tallies[original.look].update(judge(worn_case(original, dice)) for _ in range(copies))
    _print_tallies(tallies)


@main.command()
@click.argument("lists", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
def real(lists: Sequence[Path]) -> None:
    """The same for real pictures. Each line of a list is JSON with a "file" and its "grid"."""
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    for path in lists:
        for facts in map(json.loads, path.read_text().splitlines()):
            case = Case((path.parent / facts["file"]).read_bytes(), tuple(facts["grid"]), None)
            tallies[path.stem][verdict := judge(case)] += 1
            if verdict != "perfect":
                click.echo(f"{facts['file']}: {verdict}", err=True)
    _print_tallies(tallies)


@main.command()
def speed() -> None:
    """Times 1920x1080 pictures of Expert, by the processor, against decoding them alone."""
    rows = pictures.game(BOARDS[2], 1)
    print_header("Picture", "Decoding", "Reading")
    for side, format in [(48, "PNG"), (48, "JPEG"), (48, "WEBP"), (24, "PNG"), (24, "JPEG")]:
        board = pictures.draw(rows, "classic", side, counter="042   7:15")
        data = pictures.saved(pictures.on_desktop(board, (1920, 1080), random.Random(1)), format)
        assert judge(Case(data, rows)) == "perfect"
        jobs = partial(_decode, data), partial(read, data, Options())
        times = (f"{1000 * least_seconds(job, 15):.0f} ms" for job in jobs)
        print_row([f"{format}, cells of {side} pixels", *times])


@main.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def site(folder: Path) -> None:
    """Times the same picture in the static site that is built in FOLDER, from paste to board."""
    from tests.web.chromium import chromium
    from tests.web.site import Site

    rows = pictures.game(BOARDS[2], 1)
    print_header("Picture", "A visit's first", "Best of the next 3")
    with Site(folder) as served, chromium() as browser:
        for format in ("PNG", "JPEG"):
            page = browser.new_page()
            page.goto(f"{served.url}/analyse/#mines=1&grid=1x-xx")
            board = pictures.draw(rows, "classic", 48, counter="042   7:15")
            screen = pictures.on_desktop(board, (1920, 1080), random.Random(1))
            data = base64.b64encode(pictures.saved(screen, format)).decode()
            times = []
            for _ in range(4):
                # A player takes a few seconds to bring a picture.
                page.wait_for_selector("#optimum strong", timeout=120_000)
                page.wait_for_timeout(3000)
                before = _browsers_seconds()
                milliseconds, signs = page.evaluate(_PASTE, data)
                assert signs == "".join(rows)
                times.append((milliseconds, 1000 * (_browsers_seconds() - before)))
                page.keyboard.press("Control+z")
            page.close()
            words = "{:.0f} ms, and {:.0f} of processor time"
            print_row([format, words.format(*times[0]), words.format(*min(times[1:]))])


def _browsers_seconds() -> float:
    """The processor time of all its threads."""
    processes = psutil.Process().children(recursive=True)
    return sum(sum(each.cpu_times()[:2]) for each in processes if "chrom" in each.name())


def _decode(data: bytes) -> None:
    Image.open(io.BytesIO(data)).load()


if __name__ == "__main__":
    main()
