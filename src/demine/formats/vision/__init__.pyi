from .counter import Counter as Counter
from .damage import DAMAGED as DAMAGED, check_whole as check_whole
from .decoding import decode_picture as decode_picture
from .pixels import Pixels as Pixels
from .samples import (
    MOST_SAMPLES as MOST_SAMPLES,
    TILE_SIDE as TILE_SIDE,
    Sample as Sample,
    named_sample as named_sample,
)
from .screenshot import (
    STANDARD_TOTALS as STANDARD_TOTALS,
    Request as Request,
    Sighting as Sighting,
    UnknownLookError as UnknownLookError,
    read_picture as read_picture,
)
from .settling import could_be as could_be
