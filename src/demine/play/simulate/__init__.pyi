from .match import LEVELS as LEVELS, Level as Level, Match as Match
from .running import Run as Run, simulate as simulate
from .simulation import Simulation as Simulation
