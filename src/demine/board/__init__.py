"""The values that every other layer passes around: boards, positions, layouts, errors and notes."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
