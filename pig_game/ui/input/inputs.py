"""Turns keyboard, mouse and pad events into presses."""

from dataclasses import replace

import pygame

from pig_game.ui import theme
from pig_game.ui.input.pads import Pads
from pig_game.ui.input.presses import NOWHERE, SIDEWAYS, UP_AND_DOWN, Action, Press
from pig_game.ui.render.canvas import Canvas

_KEYS = {
    pygame.K_RETURN: Action.ENTER,
    pygame.K_KP_ENTER: Action.ENTER,
    pygame.K_ESCAPE: Action.BACK,
    pygame.K_LEFT: Action.LEFT,
    pygame.K_RIGHT: Action.RIGHT,
    pygame.K_UP: Action.UP,
    pygame.K_DOWN: Action.DOWN,
    pygame.K_TAB: Action.NEXT,
    pygame.K_BACKSPACE: Action.ERASE,
    pygame.K_F1: Action.HELP,
    pygame.K_F11: Action.FULLSCREEN,
}
# A text field takes these for itself.
_LETTERS = {
    pygame.K_SPACE: Action.GO,
    pygame.K_h: Action.HOLD,
    pygame.K_c: Action.COACH,
    pygame.K_m: Action.MUTE,
    pygame.K_f: Action.FULLSCREEN,
    pygame.K_r: Action.REVIEW,
}
_DIGITS = {getattr(pygame, f"K_{pad}{n}"): n for n in range(10) for pad in ("", "KP")}
_SHORTCUTS = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_META
_LETTING_GO = (pygame.KEYUP, pygame.MOUSEBUTTONUP, pygame.WINDOWFOCUSLOST)


class Inputs:
    """Holding a key down is one press, except for the few that it is handy to repeat."""

    def __init__(self) -> None:
        self.pads = Pads()
        self.held: Press | None = None
        self._until_repeat = 0.0
        self._pointer = NOWHERE

    def read(self, event: pygame.event.Event, canvas: Canvas, typing: bool) -> Press | None:
        press = self._press(event, canvas, typing)
        if event.type in _LETTING_GO or (self.held and self.held.by_pad and self.pads.at_rest):
            self.held = None
        if press and press.action is not Action.POINT:
            repeats = (*SIDEWAYS, *UP_AND_DOWN, Action.CLICK, *[Action.ERASE] * typing)
            self.held = press if press.action in repeats else None
            self._until_repeat = theme.REPEAT_AFTER
        return press

    def repeat(self, dt: float) -> Press | None:
        self._until_repeat -= dt
        if not self.held or self._until_repeat > 0:
            return None
        self._until_repeat = theme.REPEAT_EVERY
        return replace(self.held, repeated=True)

    def _press(self, event: pygame.event.Event, canvas: Canvas, typing: bool) -> Press | None:
        match event.type:
            case pygame.KEYDOWN:
                return _key(event.key, getattr(event, "mod", 0), typing)
            case pygame.TEXTINPUT if typing:
                return Press(Action.TEXT, event.text)
            case pygame.MOUSEMOTION:
                self._pointer = canvas.to_stage(event.pos)
                return Press(Action.POINT, at=self._pointer)
            case pygame.WINDOWLEAVE:
                return Press(Action.POINT)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._pointer = canvas.to_stage(event.pos)
                return Press(Action.CLICK, at=self._pointer)
            case pygame.MOUSEWHEEL if event.y:
                return Press(Action.SCROLL, at=self._pointer, amount=1 if event.y > 0 else -1)
        action = self.pads.read(event)
        return Press(action, by_pad=True) if action else None


def _key(key: int, modifiers: int, typing: bool) -> Press | None:
    if modifiers & _SHORTCUTS:
        return None
    if key == pygame.K_TAB and modifiers & pygame.KMOD_SHIFT:
        return Press(Action.PREVIOUS)
    if key in _KEYS:
        return Press(_KEYS[key])
    if typing:
        return None
    if key in _DIGITS:
        return Press(Action.DIGIT, amount=_DIGITS[key])
    return Press(_LETTERS[key]) if key in _LETTERS else None
