"""Pockets, 50/50s and endgames: what a guess costs against the best play."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
