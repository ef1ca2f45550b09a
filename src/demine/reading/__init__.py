"""Input in any format to a position or a layout, with the mine count settled."""

from demine.reading.api import convert, parse
from demine.reading.reader import Options, Reading, read, read_file

__all__ = ["Options", "Reading", "convert", "parse", "read", "read_file"]
