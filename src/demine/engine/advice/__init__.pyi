from .guesses import Guess as Guess
from .hints import Hint as Hint, hint as hint
from .move import GOALS as GOALS, Goal as Goal, Move as Move, best_move as best_move
