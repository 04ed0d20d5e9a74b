"""A thread that paints art and throws dice before a frame needs them."""

from concurrent.futures import ThreadPoolExecutor

_worker = ThreadPoolExecutor(1, "ahead")
run_in_background = _worker.submit


def finish() -> None:
    """pygame must not be shut down under it."""
    run_in_background(int).result()
