"""Turns keyboard, mouse and pad events into presses, and knows what is being held down."""

from collections.abc import Callable
from dataclasses import replace

import pygame

from pig_game.ui import theme
from pig_game.ui.input import keys
from pig_game.ui.input.pads import Pads
from pig_game.ui.input.presses import NOWHERE, SIDEWAYS, UP_AND_DOWN, Action, Press
from pig_game.ui.render.box import Point

_REPEATING = (*SIDEWAYS, *UP_AND_DOWN, Action.CLICK)
_REPEATING_IN_TEXT = (Action.ERASE, Action.DELETE)
# A trackpad sends dozens of wheel events for one swipe, with less than this between them.
_BETWEEN_SWIPES = 0.15


class Inputs:
    """Holding a key down is one press, except for the few that it is handy to repeat."""

    def __init__(self, to_stage: Callable[[tuple[int, int]], Point]) -> None:
        self.pads = Pads()
        self.repeating: Press | None = None
        self.held_alone: Press | None = None  # still down, with nothing else pressed
        self._to_stage = to_stage
        self._down: set[int] = set()  # keys, and mouse buttons as negative numbers
        self._until_repeat = 0.0
        self._pointer = NOWHERE
        self._composing = False
        self._shortcut = False  # is down: under some layouts it also sends its letter
        self._swiping, self._until_swipe_ends = 0, 0.0

    def read(self, event: pygame.event.Event, typing: bool) -> Press | None:
        before = set(self._down), self.pads.pushed
        self._track(event)
        press = self._press(event, typing)
        if (self._down, self.pads.pushed) != before:
            together = len(self.pads.pushed if press and press.by_pad else self._down)
            self.held_alone = press if together == 1 else None
            if before[0] - self._down or not (self._down or self.pads.pushed):
                self.repeating = None
        if press and press.action is not Action.POINT:
            repeats = press.action in _REPEATING or (typing and press.action in _REPEATING_IN_TEXT)
            self.repeating = press if repeats else None
            self._until_repeat = theme.REPEAT_AFTER
        return press

    def update(self, dt: float) -> Press | None:
        """Returns a repeat, if one is due."""
        self._until_repeat -= dt
        self._until_swipe_ends -= dt
        if not self.repeating or self._until_repeat > 0:
            return None
        self._until_repeat = theme.REPEAT_EVERY
        return replace(self.repeating, repeated=True)

    def _track(self, event: pygame.event.Event) -> None:
        match event.type:
            case pygame.KEYDOWN:
                self._down.add(getattr(event, "scancode", 0) or event.key)
            case pygame.KEYUP:
                self._shortcut = False
                self._down.discard(getattr(event, "scancode", 0) or event.key)
            case pygame.MOUSEBUTTONDOWN:
                self._down.add(-event.button)
            case pygame.MOUSEBUTTONUP:
                self._down.discard(-event.button)
            case pygame.WINDOWFOCUSLOST:
                self._down.clear()
                self.pads.let_go()

    def _press(self, event: pygame.event.Event, typing: bool) -> Press | None:
        match event.type:
            case pygame.KEYDOWN:
                # In mid-word, an input method has the keys.
                self._composing &= typing
                self._shortcut = keys.is_shortcut(event)
                return None if self._composing else keys.press_of(event, typing)
            case pygame.TEXTEDITING if typing:
                self._composing = bool(event.text)
                return Press(Action.COMPOSE, event.text)
            case pygame.TEXTINPUT if typing and not self._shortcut:
                self._composing = False
                return Press(Action.TEXT, event.text)
            case pygame.MOUSEMOTION:
                self._pointer = self._to_stage(event.pos)
                return Press(Action.POINT, at=self._pointer)
            case pygame.WINDOWLEAVE:
                return Press(Action.POINT)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._pointer, self._composing = self._to_stage(event.pos), False
                return Press(Action.CLICK, at=self._pointer)
            case pygame.MOUSEWHEEL:
                return self._swipe((event.y > 0) - (event.y < 0))
        action = self.pads.read(event)
        return Press(action, by_pad=True) if action else None

    def _swipe(self, way: int) -> Press | None:
        if self._until_swipe_ends <= 0:
            self._swiping = 0
        self._until_swipe_ends = _BETWEEN_SWIPES
        if way in (0, self._swiping):
            return None
        self._swiping = way
        return Press(Action.SCROLL, at=self._pointer, amount=way)
