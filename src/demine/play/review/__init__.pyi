from .habits import Habits as Habits, Summary as Summary
from .history import Level as Level, Period as Period, PlayedGame as PlayedGame, levels as levels
from .moments import Moment as Moment, comment as comment, told as told
from .move import ReviewedMove as ReviewedMove, difficulty as difficulty, laws_behind as laws_behind
from .result import Review as Review
from .reviewing import review as review
