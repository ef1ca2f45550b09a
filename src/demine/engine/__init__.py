"""Answers about positions and layouts. A package here is named as its kernel in core/ is."""
