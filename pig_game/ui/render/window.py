"""The window: its size, its icon, and a canvas that always matches it."""

import os
import time

import pygame

from pig_game.ui.driver_noise import without_driver_noise
from pig_game.ui.render import fonts
from pig_game.ui.render.box import STAGE
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.sprites.pigs import Look, Mood, paint_head

# What is left of a screen after the title bar and the task bar.
_USABLE = (0.94, 0.85)
_ICON = 64
_TIME_TO_SHRINK = 1.0


class NoDisplay(Exception):
    """The message says what is missing."""


class Window:
    def __init__(self, fullscreen: bool) -> None:
        try:
            with without_driver_noise():
                pygame.display.init()
        except pygame.error as error:
            raise NoDisplay(str(error)) from error
        # With no screen SDL quietly picks a driver that shows nothing.
        if self.unseen and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplay("no display was found")
        fonts.start()
        pygame.display.set_caption("Pig!")
        self.minimised = False
        self._typing: bool | None = None
        self._size = first_size(_desktop())
        self._fullscreen = fullscreen
        self._shrinking_until = 0.0
        self._canvas = self._open()
        pygame.display.set_icon(_icon())

    @property
    def unseen(self) -> bool:
        return pygame.display.get_driver() in ("offscreen", "dummy")

    @property
    def canvas(self) -> Canvas:
        surface = pygame.display.get_surface()
        assert surface is not None
        if surface is not self._canvas.window or surface.get_size() != self._canvas.size:
            self._canvas = Canvas(surface)
        return self._canvas

    def fill_screen(self, fullscreen: bool) -> None:
        """Called every frame."""
        if fullscreen != self._fullscreen:
            if fullscreen and time.monotonic() > self._shrinking_until:
                self._size = self.canvas.size
            self._fullscreen = fullscreen
            self._shrinking_until = time.monotonic() + _TIME_TO_SHRINK * (not fullscreen)
            # pygame's own toggle is unreliable.
            self._canvas = self._open()
        elif time.monotonic() < self._shrinking_until and self.canvas.size == _desktop():
            # A window manager may answer late, and put back the size of the whole screen.
            self._canvas = self._open()

    def allow_typing(self, typing: bool) -> None:
        """Outside a text field, an input method must not swallow Space."""
        if typing != self._typing:
            self._typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def notice(self, event: pygame.event.Event) -> None:
        if event.type == pygame.WINDOWMINIMIZED:
            self.minimised = True
        elif event.type in _BACK_IN_VIEW:
            self.minimised = False
        if event.type in (*_BACK_IN_VIEW, pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._canvas.spoil()

    def _open(self) -> Canvas:
        if self._fullscreen:
            surface = pygame.display.set_mode(_desktop(), pygame.FULLSCREEN)
        else:
            surface = pygame.display.set_mode(self._size, pygame.RESIZABLE)
        return Canvas(surface)


_BACK_IN_VIEW = (
    pygame.WINDOWRESTORED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWSHOWN,
    pygame.WINDOWFOCUSGAINED,
)


def first_size(screen: tuple[int, int]) -> tuple[int, int]:
    room = min(_USABLE[0] * screen[0] / STAGE.w, _USABLE[1] * screen[1] / STAGE.h)
    scale = room if room < 1 else int(room * 2) / 2
    return round(STAGE.w * scale), round(STAGE.h * scale)


def _desktop() -> tuple[int, int]:
    return pygame.display.get_desktop_sizes()[0]


def _icon() -> pygame.Surface:
    head = paint_head(1, Look("red", None, Mood.HAPPY), 0.75 * _ICON)
    icon = pygame.Surface((_ICON, _ICON), pygame.SRCALPHA)
    icon.blit(head.surface, (_ICON / 2 - head.x, 0.44 * _ICON - head.y))
    return icon
