"""This module shows the last screen after an unexpected error.

It uses as little of the game as it can, since any part may be what went wrong.
"""

import time

import pygame

from pig_game.text.language import _
from pig_game.ui import theme
from pig_game.ui.render.box import STAGE
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.window import Window

# A child who is still tapping must not wipe the message away unread.
_MIN_SECONDS = 2
_MAX_SECONDS = 60
_POLL_MILLISECONDS = 100
_PRESS_EVENTS = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.JOYBUTTONDOWN)


class _Layout:
    """The message sits between a title and a hint."""

    TITLE, _rest = STAGE.inset(120, 170).cut_top(90)
    HINT, MESSAGE = _rest.cut_bottom(50)


def show_crash(window: Window, message: str) -> None:
    """Show the message until someone presses a key or closes the window, or a minute passes."""
    began = time.monotonic()
    while (seconds_shown := time.monotonic() - began) < _MAX_SECONDS:
        _draw_message(window.canvas, message)
        window.system.show()
        event = pygame.event.wait(_POLL_MILLISECONDS)
        is_dismissed = event.type in _PRESS_EVENTS and seconds_shown > _MIN_SECONDS
        if window.is_headless or event.type == pygame.QUIT or is_dismissed:
            return


def _draw_message(canvas: Canvas, message: str) -> None:
    canvas.begin()
    canvas.fill(canvas.whole, theme.CREAM)
    # Translators: This is the title of the screen that follows a crash.
    canvas.text(_("Oh no, mud in the works!"), _Layout.TITLE, theme.HUGE)
    canvas.text(message, _Layout.MESSAGE, theme.LARGE)
    canvas.text(_("Press any key to close."), _Layout.HINT, colour=theme.SOFT_INK)
    canvas.finish()
