"""Gamepads, which may be plugged in or pulled out at any time."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from pig_game.ui.input.presses import Action

# For pads that SDL knows, wherever their buttons are wired.
_KNOWN = {
    pygame.CONTROLLER_BUTTON_A: Action.CONFIRM,
    pygame.CONTROLLER_BUTTON_B: Action.BACK,
    pygame.CONTROLLER_BUTTON_X: Action.HOLD,
    pygame.CONTROLLER_BUTTON_Y: Action.COACH,
    pygame.CONTROLLER_BUTTON_START: Action.PAUSE,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Action.ERASE,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Action.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Action.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Action.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Action.RIGHT,
}
# For the rest, the commonest wiring.
_PLAIN = {
    0: Action.CONFIRM,
    1: Action.BACK,
    2: Action.HOLD,
    3: Action.COACH,
    4: Action.ERASE,
    7: Action.PAUSE,
    9: Action.PAUSE,
}
_HAT = {(0, 1): Action.UP, (0, -1): Action.DOWN, (-1, 0): Action.LEFT, (1, 0): Action.RIGHT}
_STICK = ((Action.LEFT, Action.RIGHT), (Action.UP, Action.DOWN))
# Apart, so that a stick trembling on the edge is one push.
_PUSHED, _RELEASED = 0.6, 0.35


class Pads:
    def __init__(self) -> None:
        self._open: dict[int, object] = {}
        self._known: set[int] = set()
        self._pushed: dict[tuple[int, int | str], Action] = {}

    @property
    def at_rest(self) -> bool:
        return not self._pushed

    def start(self) -> None:
        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()

    def read(self, event: pygame.event.Event) -> Action | None:
        pad = getattr(event, "instance_id", -1)
        match event.type:
            case pygame.JOYDEVICEADDED:
                self._plug_in(event.device_index)
            case pygame.JOYDEVICEREMOVED:
                self._open.pop(pad, None)
                self._known.discard(pad)
                self._pushed = {key: way for key, way in self._pushed.items() if key[0] != pad}
            case pygame.CONTROLLERBUTTONDOWN:
                return self._push(pad, "button", _KNOWN.get(event.button), afresh=True)
            case pygame.CONTROLLERBUTTONUP:
                return self._push(pad, "button", None)
            case pygame.JOYAXISMOTION if event.axis < len(_STICK):
                if abs(event.value) > _PUSHED:
                    return self._push(pad, event.axis, _STICK[event.axis][event.value > 0])
                if abs(event.value) < _RELEASED:
                    return self._push(pad, event.axis, None)
            # A known pad sends each press twice, once in each form.
            case pygame.JOYBUTTONDOWN if pad not in self._known:
                return _PLAIN.get(event.button)
            case pygame.JOYHATMOTION if pad not in self._known:
                return self._push(pad, "hat", _HAT.get(event.value), afresh=True)
        return None

    def _push(
        self, pad: int, part: int | str, action: Action | None, afresh: bool = False
    ) -> Action | None:
        before = self._pushed.pop((pad, part), None)
        if action:
            self._pushed[pad, part] = action
        return action if afresh or action is not before else None

    def _plug_in(self, index: int) -> None:
        # It may already have been pulled out again.
        with suppress(pygame.error, ValueError):
            stick = pygame.joystick.Joystick(index)
            pad = stick.get_instance_id()
            self._open[pad] = stick
            if controller.is_controller(index):
                self._open[pad] = (stick, controller.Controller(index))
                self._known.add(pad)
