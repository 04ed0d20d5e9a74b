"""Most of the game, and numpy with it, is imported after the title screen is up."""

import gc
import sys
from importlib import import_module
from threading import RLock, Thread

# Held around every late import: two threads importing one package can deadlock.
late_import = RLock()


def load_ahead(*modules: str) -> None:
    def load() -> None:
        for module in modules:
            with late_import:
                import_module(module)
        # Or each full garbage collection would stop a frame to look through every module.
        gc.freeze()

    if any(module not in sys.modules for module in modules):
        Thread(target=load).start()
