"""What long jobs need: threads, a cluster, the machine's limits, and files that cannot tear."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
