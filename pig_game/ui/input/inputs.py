"""This module turns keyboard, mouse and pad events into presses, and tracks what is held."""

from collections.abc import Callable
from dataclasses import replace

import pygame

from pig_game.ui import theme
from pig_game.ui.input import keys
from pig_game.ui.input.own_keys import OwnKey, own_key_of, own_pad
from pig_game.ui.input.pads import Pads
from pig_game.ui.input.presses import NOWHERE, SIDEWAYS, UP_AND_DOWN, Action, Press
from pig_game.ui.render.box import Point

_REPEATING = (*SIDEWAYS, *UP_AND_DOWN, Action.CLICK)
_REPEATING_IN_TEXT = (Action.ERASE, Action.DELETE)
# A trackpad sends dozens of wheel events for one swipe, with less than this between them.
_SWIPE_GAP_SECONDS = 0.15


class Inputs:
    """This reads every device. A held key is one press, except for the few keys that repeat."""

    def __init__(self, to_stage: Callable[[tuple[int, int]], Point]) -> None:
        self.pads = Pads()
        self.repeating: Press | None = None
        self.held_alone: Press | None = None  # It is still down, and nothing else is.
        self._to_stage = to_stage
        self._down: set[int] = set()  # Mouse buttons are negative, to tell them from keys.
        self._seconds_to_repeat = 0.0
        self._pointer = NOWHERE
        self._is_composing = False
        # Under some layouts a shortcut also sends its letter as text, which has to be ignored.
        self._is_shortcut_down = False
        self._swipe_direction = 0
        self._seconds_to_swipe_end = 0.0

    def read(self, event: pygame.event.Event, typing: bool) -> Press | None:
        """Return the press that an event stands for, if any."""
        keys_before = set(self._down)
        pads_before = self.pads.pushed
        self._track_held(event)
        press = self._to_press(event, typing)
        if self._down != keys_before or self.pads.pushed != pads_before:
            held = self.pads.pushed if press and press.by_pad else self._down
            self.held_alone = press if len(held) == 1 else None
            was_key_released = not keys_before <= self._down
            is_anything_held = self._down or self.pads.pushed
            if was_key_released or not is_anything_held:
                self.repeating = None
        if press and press.action is not Action.POINT:
            self.repeating = press if _repeats(press.action, typing) else None
            self._seconds_to_repeat = theme.REPEAT_AFTER_SECONDS
        return press

    def own_key(self, event: pygame.event.Event) -> OwnKey | None:
        """Return the key that an event presses, or the pad on which it presses a button."""
        if event.type == pygame.KEYDOWN:
            return own_key_of(event)
        return own_pad(event.instance_id) if self.pads.is_a_button_press(event) else None

    def update(self, dt: float) -> Press | None:
        """Let time pass, and return a repeated press if one is due."""
        self._seconds_to_repeat -= dt
        self._seconds_to_swipe_end -= dt
        if not self.repeating or self._seconds_to_repeat > 0:
            return None
        self._seconds_to_repeat = theme.REPEAT_EVERY_SECONDS
        return replace(self.repeating, repeated=True)

    def _track_held(self, event: pygame.event.Event) -> None:
        """Keep track of which keys and mouse buttons are down."""
        match event.type:
            case pygame.KEYDOWN:
                self._down.add(keys.physical_key(event))
            case pygame.KEYUP:
                self._is_shortcut_down = False
                self._down.discard(keys.physical_key(event))
            case pygame.MOUSEBUTTONDOWN:
                self._down.add(-event.button)
            case pygame.MOUSEBUTTONUP:
                self._down.discard(-event.button)
            case pygame.WINDOWFOCUSLOST:
                self._down.clear()
                self.pads.release_all()

    def _to_press(self, event: pygame.event.Event, typing: bool) -> Press | None:
        match event.type:
            case pygame.KEYDOWN:
                if not typing:
                    self._is_composing = False
                self._is_shortcut_down = keys.is_shortcut(event)
                # In mid-word, an input method has the keys.
                return None if self._is_composing else keys.press_of(event, typing)
            case pygame.TEXTEDITING if typing:
                self._is_composing = bool(event.text)
                return Press(Action.COMPOSE, event.text)
            case pygame.TEXTINPUT if typing and not self._is_shortcut_down:
                self._is_composing = False
                return Press(Action.TEXT, event.text)
            case pygame.MOUSEMOTION:
                self._pointer = self._to_stage(event.pos)
                return Press(Action.POINT, at=self._pointer)
            case pygame.WINDOWLEAVE:
                return Press(Action.POINT)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._pointer = self._to_stage(event.pos)
                self._is_composing = False
                return Press(Action.CLICK, at=self._pointer)
            case pygame.MOUSEWHEEL:
                return self._scroll(_sign(event.y))
        action = self.pads.read(event)
        return Press(action, by_pad=True) if action else None

    def _scroll(self, direction: int) -> Press | None:
        """Return one press for a whole swipe, or for a change of direction."""
        if self._seconds_to_swipe_end <= 0:
            self._swipe_direction = 0
        self._seconds_to_swipe_end = _SWIPE_GAP_SECONDS
        if direction in (0, self._swipe_direction):
            return None
        self._swipe_direction = direction
        return Press(Action.SCROLL, at=self._pointer, amount=direction)


def _repeats(action: Action, typing: bool) -> bool:
    return action in _REPEATING or (typing and action in _REPEATING_IN_TEXT)


def _sign(number: int) -> int:
    if number == 0:
        return 0
    return 1 if number > 0 else -1
