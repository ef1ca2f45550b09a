"""Slow, obvious twins of the fast routines. They share no code with the package."""
