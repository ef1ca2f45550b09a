"""Maps a request to a reply, given a store and the time. It knows no web framework or database."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
