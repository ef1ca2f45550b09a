"""A screenshot to a position. Only decoding a file needs the extra `image`."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
