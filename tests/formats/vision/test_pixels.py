"""Reading needs only the standard library and the core."""

import random
import subprocess
import sys

import pytest

from benchmarks import pictures
from benchmarks.pictures import draw
from demine import Board, MalformedError
from demine.formats.reading import Options, read_screenshot
from demine.formats.vision import Pixels

GAME = pictures.game(Board(9, 9, 10), 2)


def test_pixels_are_read_without_pillow_or_numpy():
    image = draw(GAME)
    program = f"""
import sys
sys.modules["PIL"] = sys.modules["numpy"] = None
from demine.formats.reading import Options, read_screenshot
from demine.formats.vision import Pixels
print(*read_screenshot(Pixels(*{image.size}, sys.stdin.buffer.read()), Options()).position.grid)"""
    output = subprocess.check_output([sys.executable, "-c", program], input=image.tobytes())
    assert tuple(output.decode().split()) == GAME


@pytest.mark.parametrize("size", [(0, 0), (-2, -2), (3, 3), (30_000, 1)])
def test_pixels_that_do_not_fill_their_size_are_refused(size):
    with pytest.raises(MalformedError):
        Pixels(*size, bytes(12))


def test_any_small_picture_is_read_or_refused():
    dice, image = random.Random(1), draw(GAME, side=12)
    for _ in range(150):
        left, top = dice.randrange(100), dice.randrange(100)
        crop = image.crop((left, top, left + dice.randint(1, 90), top + dice.randint(1, 90)))
        try:
            reading = read_screenshot(Pixels(*crop.size, crop.tobytes()), Options())
        except MalformedError:
            continue
        assert len(reading.position.grid) * 10 <= crop.height + 4
