"""Peak memory. It is apart from measure.py, which the tests load, as Windows has no `resource`."""

import resource
import sys


def peak_megabytes() -> float:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6
