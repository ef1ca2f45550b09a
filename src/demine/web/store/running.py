"""Lets one server at a time use a folder, and tells a second where the first is."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from demine.web.store.contract import StoreError


@contextmanager
def claiming(folder: Path) -> Iterator[Callable[[str], object]]:
    """Gives a function to publish the server's address. The lock dies with its process."""
    address = folder / "demine.url"
    try:
        lock = FileLock(folder / "demine.lock").acquire(blocking=False)
    except Timeout:
        url = address.read_text() if address.exists() else ""
        place = f"Play there: {url}" if url else "It is still starting."
        raise StoreError(
            f"demine is already running on {folder}. {place}", kind="running"
        ) from None
    with lock:
        address.unlink(missing_ok=True)  # a killed server's
        try:
            yield address.write_text
        finally:
            address.unlink(missing_ok=True)
