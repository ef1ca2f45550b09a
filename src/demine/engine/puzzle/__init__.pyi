from .making import (
    MOST_CELLS as MOST_CELLS,
    Puzzle as Puzzle,
    puzzle as puzzle,
    puzzle_many as puzzle_many,
)
from .uniqueness import Uniqueness as Uniqueness, check as check, check_puzzle as check_puzzle
