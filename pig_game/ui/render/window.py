"""The window: its size, full screen, and a canvas that always matches it."""

import os

import pygame

from pig_game.household.settings import Settings
from pig_game.ui.driver_noise import without_driver_noise
from pig_game.ui.render import background, fonts
from pig_game.ui.render.box import STAGE, Box, Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.system_window import SystemWindow

# What is left of a screen after the title bar and the task bar.
_USABLE = (0.94, 0.85)
_SMALLEST_REMEMBERED = (320, 180)
# A window manager takes a moment, and may report the whole screen's size on the way.
_SETTLES = 1.0
_BACK_IN_VIEW = (
    pygame.WINDOWRESTORED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWSHOWN,
    pygame.WINDOWFOCUSGAINED,
)


class NoDisplay(Exception):
    """The message says what is missing."""


class Window:
    def __init__(self, settings: Settings) -> None:
        try:
            with without_driver_noise():
                pygame.display.init()
        except pygame.error as error:
            raise NoDisplay(str(error)) from error
        # With no screen SDL quietly picks a driver that shows nothing.
        if self.unseen and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplay("no display was found")
        fonts.start()
        pygame.display.set_allow_screensaver(True)
        self.minimised, self.focused = False, True
        self._settings = settings
        self._size = first_size(pygame.display.get_desktop_sizes()[0], settings.window_size.value)
        self.system = SystemWindow("Pig!", self._size)
        self._canvas = Canvas.of_window(self.system.surface)
        self._fullscreen, self._since_switch, self._since_resize = False, _SETTLES, 0.0
        self._is_resized = False
        self._typing_in: Box | None = None
        pygame.key.stop_text_input()
        self._follow_setting()

    @property
    def unseen(self) -> bool:
        return pygame.display.get_driver() in ("offscreen", "dummy")

    @property
    def canvas(self) -> Canvas:
        surface = self.system.surface
        if surface is not self._canvas.surface or surface.get_size() != self._canvas.size:
            self._canvas = Canvas.of_window(surface)
        return self._canvas

    def to_stage(self, at: tuple[int, int]) -> Point:
        """From the mouse's units, which on a dense screen are larger than pixels."""
        density = self._density
        return self.canvas.to_stage((at[0] * density, at[1] * density))

    def update(self, dt: float) -> None:
        self._since_switch += dt
        self._since_resize += dt
        self._follow_setting()
        if self._is_resized and self._since_switch >= _SETTLES:
            self._is_resized = False
            self._follow_the_system()
        if self._since_resize > _SETTLES:
            self._remember_size()

    def keep_awake(self, awake: bool) -> None:
        """Hold off the screen saver, or let it come again."""
        if awake == pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(not awake)

    def allow_typing(self, box: Box | None) -> None:
        """An input method opens beside the box. With none, it must not swallow Space."""
        if box == self._typing_in:
            return
        self._typing_in = box
        if box:
            pygame.key.start_text_input()
            sides = [round(side / self._density) for side in self.canvas.to_rect(box)]
            pygame.key.set_text_input_rect(pygame.Rect(sides))
        else:
            pygame.key.stop_text_input()

    def notice(self, event: pygame.event.Event) -> None:
        if event.type == pygame.WINDOWMINIMIZED:
            self.minimised = True
        elif event.type in _BACK_IN_VIEW:
            self.minimised = False
        if event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self.focused = event.type == pygame.WINDOWFOCUSGAINED
        if event.type == pygame.WINDOWSIZECHANGED:
            self._since_resize = 0
            self._is_resized = True

    def close(self) -> None:
        self._remember_size()
        background.finish()
        self.system.close()

    @property
    def _density(self) -> float:
        return self.canvas.size[0] / max(1, self.system.size[0])

    def _follow_setting(self) -> None:
        if self._fullscreen != self._settings.fullscreen.value:
            self._remember_size()
            self._switch()

    def _follow_the_system(self) -> None:
        """A Mac's green button goes in and out of full screen, and SDL reports only a new size."""
        if not self.unseen and self.system.fills_a_monitor != self._fullscreen:
            self._settings.fullscreen.set(not self._fullscreen)
            self._switch()

    def _switch(self) -> None:
        self._fullscreen, self._since_switch = not self._fullscreen, 0
        self.system.fill_monitor(self._fullscreen)
        if not self._fullscreen:
            # After the green button, SDL takes the whole monitor for the window's own size.
            self.system.size = self._size

    def _remember_size(self) -> None:
        size = self.system.size
        if size != self._size and not self._fullscreen and self._since_switch >= _SETTLES:
            self._size = size
            self._settings.window_size.set(size)


def first_size(screen: tuple[int, int], last: tuple[int, int] | None = None) -> tuple[int, int]:
    """The size that it had last time, as far as this screen allows."""
    room = _USABLE[0] * screen[0], _USABLE[1] * screen[1]
    if last:
        width, height = (
            max(least, min(side, round(most)))
            for least, side, most in zip(_SMALLEST_REMEMBERED, last, room, strict=True)
        )
        return width, height
    fits = min(room[0] / STAGE.w, room[1] / STAGE.h)
    scale = fits if fits < 1 else int(fits * 2) / 2
    return round(STAGE.w * scale), round(STAGE.h * scale)
