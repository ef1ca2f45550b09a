"""The files that a search leaves. The verifier reads them too, so they stand apart from both."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
