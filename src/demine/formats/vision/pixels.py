"""A decoded picture."""

from dataclasses import dataclass, field

from demine.board import MalformedError

MAX_PIXELS = 40_000_000
MAX_LENGTH = 20_000


@dataclass(frozen=True, slots=True)
class Pixels:
    """Rows of red, green and blue. A fourth byte in each pixel is passed over."""

    width: int
    height: int
    data: bytes | memoryview = field(repr=False)

    def __post_init__(self) -> None:
        check_size(self.width, self.height)
        count = self.width * self.height
        if min(self.width, self.height) < 1 or len(self.data) not in (3 * count, 4 * count):
            raise MalformedError(
                f"These are not the pixels of a {self.width}x{self.height} picture."
            )


def check_size(width: int, height: int) -> None:
    if width * height > MAX_PIXELS or max(width, height) > MAX_LENGTH:
        raise too_large(f"is {width}x{height},")


def too_large(size: str) -> MalformedError:
    return MalformedError(
        f"The picture {size} past the limit of {MAX_PIXELS // 10**6} million pixels, "
        f"or {MAX_LENGTH:,} on a side. Crop it to the board."
    )
