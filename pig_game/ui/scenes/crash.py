"""The last screen after an unexpected error. It uses as little of the game as it can."""

import time

import pygame

from pig_game.ui import theme
from pig_game.ui.render.box import STAGE
from pig_game.ui.render.window import Window

# Long enough that a child who is still tapping does not wipe it away unread.
_AT_LEAST, _AT_MOST = 2, 60


def show_crash(window: Window, message: str) -> None:
    began = time.monotonic()
    while (waited := time.monotonic() - began) < _AT_MOST:
        canvas = window.canvas
        canvas.begin()
        canvas.fill(canvas.whole, theme.CREAM)
        title, rest = STAGE.inset(120, 170).cut_top(90)
        foot, rest = rest.cut_bottom(50)
        canvas.text("Oh no, mud in the works!", title, theme.HUGE)
        canvas.text(message, rest, theme.LARGE)
        canvas.text("Press any key to close.", foot, colour=theme.SOFT_INK)
        canvas.finish()
        window.system.show()
        event = pygame.event.wait(100)
        pressed = event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.JOYBUTTONDOWN)
        if window.unseen or event.type == pygame.QUIT or (pressed and waited > _AT_LEAST):
            return
