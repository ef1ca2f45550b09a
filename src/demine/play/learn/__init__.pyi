from .dealing import Drill as Drill, deal as deal
from .drills import drill as drill, drills as drills
from .lessons import LESSONS as LESSONS, Lesson as Lesson
from .progress import Progress as Progress, Skill as Skill, Trial as Trial
from .puzzles import (
    Objection as Objection,
    Puzzle as Puzzle,
    object_to as object_to,
    set_again as set_again,
    set_puzzle as set_puzzle,
)
from .studying import study as study
