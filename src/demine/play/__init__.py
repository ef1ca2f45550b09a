"""Games: playing, replaying, judging and learning from them. Pure values, with no I/O or clock."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
