"""What a layout takes to clear: its 3BV, its ZiNi, and the proven fewest clicks."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
