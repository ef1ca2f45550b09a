"""Exact layout counts, mine odds and proofs, and the reason why a position has no layout."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
