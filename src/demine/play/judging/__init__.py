"""The one judge of a move, and what to tell a player who asks for a hint or has just lost."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
