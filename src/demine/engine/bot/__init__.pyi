from .guessing import winning_guess as winning_guess
from .intervals import wilson_interval as wilson_interval
