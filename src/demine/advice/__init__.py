"""Advice for a player: the next move, or a hint that explains it."""

from demine.advice.move import Move, best_move

__all__ = ["Move", "best_move"]
