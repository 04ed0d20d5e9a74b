"""One background thread paints sprites and simulates throws before a frame needs them."""

from concurrent.futures import ThreadPoolExecutor

_worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="background")
run_in_background = _worker.submit


def finish() -> None:
    """Wait for every job that has been submitted, so that pygame can be shut down."""
    run_in_background(lambda: None).result()
