"""Plays a strategy file against every layout, in plain code that shares nothing with the search."""

from demine.verifier.play import Verification, verify

__all__ = ["Verification", "verify"]
