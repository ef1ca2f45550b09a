"""Screenshots sent to the analysis board."""

from base64 import b64encode

import pytest
from PIL import Image

from benchmarks.pictures import draw, saved

ROWS = ["xxxxxxx", "x0xxxxx", "xxxx211", "xxxx100", "xxxx100"]


def encoded(data):
    return b64encode(data).decode()


def test_the_reply_has_the_doubts_and_no_word_of_the_command(client):
    reply = client.ask("analysis/read", data=encoded(saved(draw(ROWS))))
    assert reply["position"]["grid"] == ["x" * 7, "x" * 7, *ROWS[2:]]
    assert [(each["cell"], each["signs"]) for each in reply["screenshot"]["doubts"]] == [
        ([1, 1], "0x")
    ]
    assert reply["notes"] == [
        "The picture was read as this 7x5 board. Compare the two.",
        "The mine total is not known. Enter it under Mine total.",
    ]


def test_mines_on_show_are_hidden_with_a_lasting_warning(client):
    rows = ["*xxxxxx", "xxxxx*x", "xxxx211", "xxx*100", "xxxx100"]
    reply = client.ask("analysis/read", data=encoded(saved(draw(rows))))
    assert reply["position"]["grid"] == [row.replace("*", "x") for row in rows]
    assert reply["screenshot"]["warnings"] == [
        "The picture seems to show mines, so the game may be over. They are hidden here."
    ]


@pytest.mark.parametrize(
    ("make", "tiles", "cause"),
    [
        (lambda: saved(Image.new("RGB", (300, 200))), [], "No Minesweeper board"),
        (lambda: saved(draw(ROWS))[:500], [], "damaged"),
        (lambda: saved(Image.new("1", (7000, 7000))), [], "past the limit"),
        (lambda: saved(draw(ROWS)), [{"rgb": "AAAA", "sign": "1"}], "tile 1 is damaged"),
        (lambda: saved(draw(["x" * 101] * 3)), [], "100"),
    ],
)
def test_a_bad_picture_is_refused(client, make, tiles, cause):
    status, error = client.refusal("analysis/read", data=encoded(make()), tiles=tiles)
    assert (400 <= status < 500, cause in error) == (True, True)


def test_decoded_pixels_are_read_as_the_file_is(client):
    image = draw(ROWS)
    pixels = {"width": image.width, "height": image.height, "rgb": encoded(image.tobytes())}
    reply = client.ask("analysis/read", pixels=pixels)
    assert reply == client.ask("analysis/read", data=encoded(saved(image)))
    assert reply["position"]["trust_flags"] is False
    assert client.refusal("analysis/read", pixels=pixels | {"width": 7})[0] == 400
    status, error = client.refusal("analysis/read", pixels=pixels, data=encoded(saved(image)[:-40]))
    assert (status, "damaged" in error) == (400, True)
