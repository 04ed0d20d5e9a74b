"""This module wraps SDL's window, which each edition of pygame reaches in its own way."""

import sys
from typing import Any, ClassVar

import pygame
from pygame._sdl2 import video

from pig_game.text.language import _
from pig_game.ui.edition import IS_CE

# Full screen on a MacBook stops short of the camera. A maximised window is shorter still.
_NOTCH_HEIGHT = 40 if sys.platform == "darwin" else 0


class SystemWindow:
    """This is the operating system's window. Only under pygame-ce is it high-DPI."""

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
        """The size is in the mouse's units, which may be larger than pixels."""
        width, height = self._window.size
        return width, height

    @size.setter
    def size(self, size: tuple[int, int]) -> None:
        self._window.size = size

    @property
    def fills_a_monitor(self) -> bool:
        width, height = self.size
        return any(
            width == monitor_width and 0 <= monitor_height - height <= _NOTCH_HEIGHT
            for monitor_width, monitor_height in pygame.display.get_desktop_sizes()
        )

    def set_title(self, title: str) -> None:
        self._window.title = title

    def set_icon(self, icon: pygame.Surface) -> None:
        self._window.set_icon(icon)

    def fill_monitor(self, fill: bool) -> None:
        """Enter or leave full screen, on the window's own monitor and in its current mode."""
        if fill:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def show(self) -> None:
        """Put the frame that has been drawn on the screen."""
        if IS_CE:
            self._window.flip()
        else:
            pygame.display.flip()

    def close(self) -> None:
        """Remove the window at once, since the process may still wait for the sound device."""
        if IS_CE:
            self._window.destroy()
        else:
            self._window.hide()


def show_message(title: str, message: str) -> None:
    """Show a message in the system's own box, and wait until it is closed."""
    if IS_CE:
        pygame.display.message_box(title, message)  # type: ignore[attr-defined]
    else:
        video.messagebox(title, message, info=True, buttons=(_("OK"),))
