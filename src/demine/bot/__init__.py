"""The bot: where to guess so as to win, and how often it or another player wins."""

from demine.bot.match import LEVELS, Level
from demine.bot.playing import simulate
from demine.bot.simulation import Simulation

__all__ = ["LEVELS", "Level", "Simulation", "simulate"]
