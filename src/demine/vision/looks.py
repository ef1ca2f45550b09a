"""The colours of the games that are read with no set-up."""

from typing import NamedTuple

import numpy as np

from demine.vision.arrays import Floats


class Look(NamedTuple):
    """How a game draws its tiles. Colours are rows of RGB."""

    name: str
    covered: Floats | None
    """The faces that a hidden tile can have. With none, it is told by its raised rim."""
    faces: Floats | None
    """The face of each number from 0 to 8. With none, it is any one grey."""
    inks: Floats | None
    """The colour of each digit from 1 to 8, if that is known."""
    has_queried_flags: bool = False
    """Whether "maybe" is a flag too: a blue one, or one with a question mark at its foot."""
    has_faint_lines: bool = False
    """Whether some tiles are nearly as light as the gaps between them."""
    fades: bool = False
    """Whether the board fades away where it scrolls out of sight."""


def _colours(codes: str, count: int | None = None) -> Floats:
    colours = np.frombuffer(bytes.fromhex(codes), np.uint8).reshape(-1, 3).astype(np.float32)
    return colours if count is None else np.repeat(colours, count, axis=0)


# The second colour is that of the tile under the pointer.
_GNOME_COVERED = _colours("babdb6 d3d7cf")
_GNOME_INK = _colours("2e3436", 8)

# Windows' own digits, and two sets that clones often have.
_CLASSIC_INKS = (
    "0000ff 008000 ff0000 000080 800000 008080 000000 808080",
    "0000ff 008000 ff0000 800080 800000 40e0d0 000000 808080",
    "1976d2 388e3c d32f2f 7b1fa2 ff8f00 0097a7 424242 808080",
)

LOOKS = (
    *(Look("the classic look", None, None, _colours(inks)) for inks in _CLASSIC_INKS),
    Look(
        "the look of GNOME Mines",
        _GNOME_COVERED,
        _colours("dededc ddfac3 ecedbf eddab4 edc38a f7a1a2 fea785 ff7d60 ff323c"),
        _GNOME_INK,
        has_queried_flags=True,
        has_faint_lines=True,
    ),
    Look(
        "the look of GNOME Mines",
        _GNOME_COVERED,
        _colours("dededc", 9),
        _GNOME_INK,
        has_queried_flags=True,
    ),
    Look(
        "the look of GNOME Mines",
        _GNOME_COVERED,
        _colours("dededc", 9),
        _colours("4b6983 46a046 df421e 625b81 884631 9db8d2 eed680 ffffff"),
        has_queried_flags=True,
    ),
    Look(
        "demine's light theme",
        _colours("5578b0 638cce"),
        _colours("fdfdfe", 9),
        _colours("1759d1 177a35 cf2431 5b2fb0 9a4a06 087783 1b2230 5b6472"),
        fades=True,
    ),
    Look(
        "demine's dark theme",
        _colours("56719f 6584ba"),
        _colours("1c2433", 9),
        _colours("74b1ff 66d184 ff8585 c3a2ff ffb561 55d6de f2f5fa aab4c4"),
        fades=True,
    ),
)
