"""This package reads the command line's flags, and starts the app."""

import gc
import os
import sys
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module

from pig_game.cli.message_box import messages_shown

# Each is read as its library loads. One numpy thread leaves the other cores to the frame loop.
_ENVIRONMENT = {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_VIDEO_X11_WMCLASS": "pig-game",
    "SDL_IME_SHOW_UI": "1",
    "OPENBLAS_NUM_THREADS": "1",
}
# The solver's thread may keep the frame loop waiting this long. Windows rounds any less down to 0.
_THREAD_SWITCH_SECONDS = 0.001


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the game with these arguments, or else the command line's. Return the exit status."""
    prepare()
    try:
        with messages_shown():
            with _without_garbage_collection():
                _import_pygame_quickly()
                from pig_game.cli.launch import launch
            return launch(arguments)
    except KeyboardInterrupt:
        return 0


def prepare() -> None:
    """Set what has to be set before pygame and numpy are imported."""
    for name, value in _ENVIRONMENT.items():
        os.environ.setdefault(name, value)
    warnings.filterwarnings("ignore", "pkg_resources")
    sys.setswitchinterval(_THREAD_SWITCH_SECONDS)


@contextmanager
def _without_garbage_collection() -> Iterator[None]:
    """Keep the collector away from all that is made inside, both then and later.

    Looking through modules for garbage would slow the start, and later hold up frames.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _import_pygame_quickly() -> None:
    """Import pygame with pkg_resources hidden, which it would load slowly and never need."""
    if "pkg_resources" in sys.modules:
        return
    sys.modules["pkg_resources"] = None  # type: ignore[assignment]
    try:
        import_module("pygame")
    finally:
        del sys.modules["pkg_resources"]
