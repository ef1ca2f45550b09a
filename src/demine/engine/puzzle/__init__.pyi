from .making import (
    Puzzle as Puzzle,
    puzzle as puzzle,
    puzzle_many as puzzle_many,
    require_puzzle_size as require_puzzle_size,
)
from .uniqueness import Uniqueness as Uniqueness, check as check, check_puzzle as check_puzzle
