"""Exact optimal play: the moves that win the most layouts, and how many they win."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
