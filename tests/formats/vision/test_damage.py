"""A file that is cut short, or fails its checksums, is refused before any decoder sees it."""

import io

import pytest
from PIL import Image

import demine
from benchmarks import pictures
from benchmarks.pictures import draw, saved
from demine.formats.vision import check_whole

GAME = pictures.game(demine.Board(9, 9, 10), 2)
SMALL = draw(GAME).resize((24, 24))


@pytest.mark.parametrize("format", ["PNG", "JPEG", "WEBP", "GIF", "BMP"])
def test_a_file_is_whole_only_with_its_last_byte(format):
    check_whole(file := saved(SMALL, format))
    check_whole(file + b"\r\n")
    for length in range(12, len(file)):
        with pytest.raises(demine.MalformedError, match="damaged"):
            check_whole(file[:length])


def test_no_byte_of_a_png_can_change_unseen():
    file = saved(SMALL)
    for at in range(8, len(file)):
        with pytest.raises(demine.MalformedError, match="damaged"):
            demine.parse(file[:at] + bytes([file[at] ^ 4]) + file[at + 1 :])


def test_a_thumbnails_end_is_not_the_pictures():
    thumbnail = saved(Image.new("RGB", (8, 8)), "JPEG")
    draw(GAME).save(file := io.BytesIO(), "JPEG", comment=thumbnail, progressive=True)
    assert demine.parse(file.getvalue()).grid == GAME
    with pytest.raises(demine.MalformedError, match="damaged"):
        check_whole(file.getvalue()[:-100])
