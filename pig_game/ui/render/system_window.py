"""SDL's window, which each pygame reaches in its own way."""

import sys
from typing import Any, ClassVar

import pygame
from pygame._sdl2 import video

from pig_game.ui.edition import IS_CE

# Full screen on a MacBook stops short of the camera. A maximised window is shorter still.
_NOTCH = 40 if sys.platform == "darwin" else 0


class SystemWindow:
    """Only pygame-ce can give a dense screen all of its pixels."""

    # Plain pygame goes on pointing at this from its events, so it must never be collected.
    _latest: ClassVar[Any] = None

    def __init__(self, title: str, size: tuple[int, int]) -> None:
        self._window: Any
        if IS_CE:
            self._window = pygame.Window(title, size, resizable=True, allow_high_dpi=True)  # type: ignore[attr-defined]
        else:
            pygame.display.set_caption(title)
            pygame.display.set_mode(size, pygame.RESIZABLE)
            self._window = SystemWindow._latest = video.Window.from_display_module()
            self._window.show()

    @property
    def surface(self) -> pygame.Surface:
        surface: pygame.Surface = (
            self._window.get_surface() if IS_CE else pygame.display.get_surface()
        )
        return surface

    @property
    def size(self) -> tuple[int, int]:
        """In the mouse's units."""
        width, height = self._window.size
        return width, height

    @size.setter
    def size(self, size: tuple[int, int]) -> None:
        self._window.size = size

    @property
    def fills_a_monitor(self) -> bool:
        width, height = self.size
        return any(
            width == monitor_width and 0 <= monitor_height - height <= _NOTCH
            for monitor_width, monitor_height in pygame.display.get_desktop_sizes()
        )

    def set_icon(self, icon: pygame.Surface) -> None:
        self._window.set_icon(icon)

    def fill_monitor(self, fill: bool) -> None:
        """The one that the window is on, and in the mode that it has."""
        if fill:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def show(self) -> None:
        if IS_CE:
            self._window.flip()
        else:
            pygame.display.flip()

    def close(self) -> None:
        """At once, since the process may still have to wait for the sound device."""
        if IS_CE:
            self._window.destroy()
        else:
            self._window.hide()


def show_message(title: str, message: str) -> None:
    """In the system's own box, until it is closed."""
    if IS_CE:
        pygame.display.message_box(title, message)  # type: ignore[attr-defined]
    else:
        video.messagebox(title, message, info=True, buttons=("OK",))
