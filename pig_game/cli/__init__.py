"""Flags in, app started."""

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
# How long the solver's thread may keep the frame loop waiting. Windows rounds any less down to 0.
_SWITCH_INTERVAL = 0.001


def main(arguments: Sequence[str] | None = None) -> int:
    prepare()
    try:
        with messages_shown():
            with _uncollected():
                _import_pygame_quickly()
                from pig_game.cli.launch import launch
            return launch(arguments)
    except KeyboardInterrupt:
        return 0


def prepare() -> None:
    """What has to be settled before pygame and numpy are imported."""
    for name, value in _ENVIRONMENT.items():
        os.environ.setdefault(name, value)
    warnings.filterwarnings("ignore", "pkg_resources")
    sys.setswitchinterval(_SWITCH_INTERVAL)


@contextmanager
def _uncollected() -> Iterator[None]:
    """Looking through modules for garbage would slow the start, and later stop frames."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _import_pygame_quickly() -> None:
    """pygame loads pkg_resources if it can, needlessly, and start-up then misses its target."""
    if "pkg_resources" in sys.modules:
        return
    sys.modules["pkg_resources"] = None  # type: ignore[assignment]
    try:
        import_module("pygame")
    finally:
        del sys.modules["pkg_resources"]
