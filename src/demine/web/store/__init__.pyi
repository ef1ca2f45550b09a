from .contract import (
    VERSION as VERSION,
    Changes as Changes,
    LockedError as LockedError,
    Store as Store,
    StoreError as StoreError,
)
from .database import Database as Database
from .running import claiming as claiming
