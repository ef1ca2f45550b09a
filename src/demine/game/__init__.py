"""Playing a board: pure values and functions, with no I/O and no clock."""

from demine.game.game import Action, Game, Play, Status

__all__ = ["Action", "Game", "Play", "Status"]
