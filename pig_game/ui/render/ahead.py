"""A thread that paints art and throws dice before a frame needs them."""

from concurrent.futures import ThreadPoolExecutor

_worker = ThreadPoolExecutor(1, "ahead")
ahead = _worker.submit


def finish() -> None:
    """pygame must not be shut down under it."""
    ahead(int).result()
