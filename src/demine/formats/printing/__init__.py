"""Boards in black and white: as an SVG picture, or as a PDF booklet with its answers."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
