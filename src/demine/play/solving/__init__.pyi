from .attempt import Attempt as Attempt, Sheet as Sheet
from .hinting import Help as Help, grade_of as grade_of, help_with as help_with
from .marking import Marking as Marking, marking as marking
from .offer import (
    SIZES as SIZES,
    Size as Size,
    board_for as board_for,
    daily_order as daily_order,
    daily_puzzle as daily_puzzle,
    size_of as size_of,
    sizes_for as sizes_for,
)
