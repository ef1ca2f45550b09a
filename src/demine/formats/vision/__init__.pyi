from .counter import Counter as Counter
from .pixels import Pixels as Pixels
from .png import as_data_url as as_data_url
from .samples import (
    MOST_SAMPLES as MOST_SAMPLES,
    Sample as Sample,
    samples_from_entries as samples_from_entries,
    samples_from_json as samples_from_json,
    samples_to_json as samples_to_json,
)
from .screenshot import (
    STANDARD_TOTALS as STANDARD_TOTALS,
    Request as Request,
    Sighting as Sighting,
    UnknownLookError as UnknownLookError,
    read_picture as read_picture,
)
from .settling import could_be as could_be
