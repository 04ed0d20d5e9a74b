"""This module manages the window's size, full screen, and text input."""

import os

import pygame

from pig_game.household.settings import Settings
from pig_game.text.language import _
from pig_game.ui.driver_noise import without_driver_noise
from pig_game.ui.render import background, fonts
from pig_game.ui.render.box import STAGE, Box, Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.system_window import SystemWindow

# The title bar and the task bar leave these fractions of a screen.
_USABLE_WIDTH = 0.94
_USABLE_HEIGHT = 0.85
_MIN_RESTORED_WIDTH = 320
_MIN_RESTORED_HEIGHT = 180
# A window manager takes a moment, and may report the whole screen's size on the way.
_SETTLE_SECONDS = 1.0
_RESTORE_EVENTS = (
    pygame.WINDOWRESTORED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWSHOWN,
    pygame.WINDOWFOCUSGAINED,
)


class NoDisplay(Exception):
    """No window can be opened. The message says what is missing."""


class Window:
    """The window follows the settings, and always has a canvas that matches its size."""

    def __init__(self, settings: Settings) -> None:
        try:
            with without_driver_noise():
                pygame.display.init()
        except pygame.error as error:
            raise NoDisplay(str(error)) from error
        # With no screen SDL quietly picks a driver that shows nothing.
        if self.is_headless and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplay("no display was found")
        fonts.start()
        pygame.display.set_allow_screensaver(True)
        self.minimised = False
        self.focused = True
        self._settings = settings
        self._windowed_size = first_size(
            pygame.display.get_desktop_sizes()[0], settings.window_size.value
        )
        self.system = SystemWindow(_("Pig!"), self._windowed_size)
        self._canvas = Canvas.of_window(self.system.surface)
        self._fullscreen = False
        self._seconds_since_toggle = _SETTLE_SECONDS
        self._seconds_since_resize = 0.0
        self._is_resized = False
        self._text_box: Box | None = None
        pygame.key.stop_text_input()
        self._apply_fullscreen_setting()

    @property
    def is_headless(self) -> bool:
        """This is true if SDL's video driver shows nothing."""
        return pygame.display.get_driver() in ("offscreen", "dummy")

    @property
    def canvas(self) -> Canvas:
        surface = self.system.surface
        if surface is not self._canvas.surface or surface.get_size() != self._canvas.size:
            self._canvas = Canvas.of_window(surface)
        return self._canvas

    def to_stage(self, at: tuple[int, int]) -> Point:
        """Convert a mouse position to stage units."""
        density = self._density
        return self.canvas.to_stage((at[0] * density, at[1] * density))

    def update(self, dt: float) -> None:
        """Keep the window and its settings in step, once a change of size has settled."""
        self._seconds_since_toggle += dt
        self._seconds_since_resize += dt
        self._apply_fullscreen_setting()
        if self._is_resized and self._seconds_since_toggle >= _SETTLE_SECONDS:
            self._is_resized = False
            self._detect_system_fullscreen()
        if self._seconds_since_resize > _SETTLE_SECONDS:
            self._remember_size()

    def keep_awake(self, awake: bool) -> None:
        """Hold off the screen saver, or let it come again."""
        allowed = not awake
        if pygame.display.get_allow_screensaver() != allowed:
            pygame.display.set_allow_screensaver(allowed)

    def allow_typing(self, box: Box | None) -> None:
        """Turn text input on, with any input method beside the box, or off if there is no box.

        It has to be off during play, or an input method would swallow Space.
        """
        if box == self._text_box:
            return
        self._text_box = box
        if box:
            pygame.key.start_text_input()
            sides = [round(side / self._density) for side in self.canvas.to_rect(box)]
            pygame.key.set_text_input_rect(pygame.Rect(sides))
        else:
            pygame.key.stop_text_input()

    def handle_event(self, event: pygame.event.Event) -> None:
        """Keep track of whether the window is minimised, focused or resized."""
        if event.type == pygame.WINDOWMINIMIZED:
            self.minimised = True
        elif event.type in _RESTORE_EVENTS:
            self.minimised = False
        if event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self.focused = event.type == pygame.WINDOWFOCUSGAINED
        if event.type == pygame.WINDOWSIZECHANGED:
            self._seconds_since_resize = 0
            self._is_resized = True

    def close(self) -> None:
        self._remember_size()
        background.finish()
        self.system.close()

    @property
    def _density(self) -> float:
        """This is the number of pixels in one of the mouse's units."""
        return self.canvas.size[0] / max(1, self.system.size[0])

    def _apply_fullscreen_setting(self) -> None:
        if self._fullscreen != self._settings.fullscreen.value:
            self._remember_size()
            self._toggle_fullscreen()

    def _detect_system_fullscreen(self) -> None:
        """Update the setting if the system has put the window in or out of full screen.

        A Mac's green button does that, and SDL reports only a new size.
        """
        if not self.is_headless and self.system.fills_a_monitor != self._fullscreen:
            self._settings.fullscreen.set(not self._fullscreen)
            self._toggle_fullscreen()

    def _toggle_fullscreen(self) -> None:
        self._fullscreen = not self._fullscreen
        self._seconds_since_toggle = 0
        self.system.fill_monitor(self._fullscreen)
        if not self._fullscreen:
            # After the green button, SDL takes the whole monitor for the window's own size.
            self.system.size = self._windowed_size

    def _remember_size(self) -> None:
        size = self.system.size
        if (
            size != self._windowed_size
            and not self._fullscreen
            and self._seconds_since_toggle >= _SETTLE_SECONDS
        ):
            self._windowed_size = size
            self._settings.window_size.set(size)


def first_size(screen: tuple[int, int], last: tuple[int, int] | None = None) -> tuple[int, int]:
    """Return the size at which the window opens: its last size, as far as this screen allows."""
    max_width = _USABLE_WIDTH * screen[0]
    max_height = _USABLE_HEIGHT * screen[1]
    if last:
        width = max(_MIN_RESTORED_WIDTH, min(last[0], round(max_width)))
        height = max(_MIN_RESTORED_HEIGHT, min(last[1], round(max_height)))
        return width, height
    scale = min(max_width / STAGE.w, max_height / STAGE.h)
    if scale >= 1:
        scale = int(scale * 2) / 2  # It grows in steps of half the stage.
    return round(STAGE.w * scale), round(STAGE.h * scale)
