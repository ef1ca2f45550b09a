"""Boards that never need a guess, and a judge for boards from anywhere."""

from demine.generation.dealing import generate, generate_many
from demine.generation.judging import Verdict, check

__all__ = ["Verdict", "check", "generate", "generate_many"]
