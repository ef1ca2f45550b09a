"""Solving a puzzle by hand: what is on offer, what the marks come to, and hints."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
