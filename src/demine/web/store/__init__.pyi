from .contract import (
    VERSION as VERSION,
    Changes as Changes,
    LockedError as LockedError,
    Store as Store,
    StoreError as StoreError,
)
from .database import Database as Database, require_writable as require_writable
from .running import claiming as claiming
