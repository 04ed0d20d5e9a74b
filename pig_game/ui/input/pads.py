"""Gamepads, which may be plugged in or pulled out at any time."""

from collections.abc import Hashable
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
_FULL_TILT = 32767


class Pads:
    def __init__(self) -> None:
        self._open: dict[int, object] = {}
        self._known: set[int] = set()
        self._sensors: set[int] = set()
        self._pushed: dict[tuple[int, Hashable], Action | None] = {}

    @property
    def pushed(self) -> set[tuple[int, Hashable]]:
        """Each button that is down and each stick that is over, with its pad."""
        return set(self._pushed)

    def let_go(self) -> None:
        self._pushed.clear()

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
            case _ if pad in self._sensors:
                return None
            case pygame.CONTROLLERBUTTONDOWN:
                return self._push(pad, event.button, _KNOWN.get(event.button))
            case pygame.CONTROLLERBUTTONUP:
                self._pushed.pop((pad, event.button), None)
            case pygame.CONTROLLERAXISMOTION:
                return self._tilt(pad, event.axis, event.value / _FULL_TILT)
            case _ if pad in self._known:
                # It sends everything twice, and in this second form its d-pad may be a stick.
                return None
            case pygame.JOYBUTTONDOWN:
                return self._push(pad, event.button, _PLAIN.get(event.button))
            case pygame.JOYBUTTONUP:
                self._pushed.pop((pad, event.button), None)
            case pygame.JOYAXISMOTION:
                return self._tilt(pad, event.axis, event.value)
            case pygame.JOYHATMOTION:
                if event.value in _HAT:
                    return self._push(pad, "hat", _HAT[event.value])
                self._pushed.pop((pad, "hat"), None)
        return None

    def _tilt(self, pad: int, axis: int, tilt: float) -> Action | None:
        if axis >= len(_STICK):
            return None
        part, way = ("stick", axis), _STICK[axis][tilt > 0]
        if abs(tilt) > _PUSHED and self._pushed.get((pad, part)) is not way:
            return self._push(pad, part, way)
        if abs(tilt) < _RELEASED:
            self._pushed.pop((pad, part), None)
        return None

    def _push(self, pad: int, part: Hashable, action: Action | None) -> Action | None:
        """Two parts of a pad that say the same thing together are one press."""
        self._pushed.pop((pad, part), None)
        again = any(key[0] == pad and way is action for key, way in self._pushed.items())
        self._pushed[pad, part] = action
        return None if again else action

    def _plug_in(self, index: int) -> None:
        # It may already have been pulled out again.
        with suppress(pygame.error, ValueError):
            stick = pygame.joystick.Joystick(index)
            pad = stick.get_instance_id()
            # Linux lists a laptop's accelerometer as a joystick, which is always tilted.
            if not stick.get_numbuttons():
                self._sensors.add(pad)
                stick.quit()
                return
            self._open[pad] = stick
            if controller.is_controller(index):
                self._open[pad] = (stick, controller.Controller(index))
                self._known.add(pad)
