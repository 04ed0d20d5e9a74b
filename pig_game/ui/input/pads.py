"""This module reads gamepads, which may be plugged in or pulled out at any time."""

from collections.abc import Hashable
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from pig_game.ui.input.presses import Action

# SDL knows many pads, and reports their buttons by name however they are wired.
_CONTROLLER_BUTTONS = {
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
# Any other pad is taken to have the commonest wiring.
_JOYSTICK_BUTTONS = {
    0: Action.CONFIRM,
    1: Action.BACK,
    2: Action.HOLD,
    3: Action.COACH,
    4: Action.ERASE,
    7: Action.PAUSE,
    9: Action.PAUSE,
}
_HAT = {(0, 1): Action.UP, (0, -1): Action.DOWN, (-1, 0): Action.LEFT, (1, 0): Action.RIGHT}
_STICK_AXES = ((Action.LEFT, Action.RIGHT), (Action.UP, Action.DOWN))
# These are apart, so that a stick that trembles on the edge is one push.
_PUSHED_TILT = 0.6
_RELEASED_TILT = 0.35
_FULL_TILT = 32767


class Pads:
    """This tracks every connected pad, by its SDL instance id."""

    def __init__(self) -> None:
        # pygame closes a device once nothing refers to it.
        self._open: dict[int, object] = {}
        self._controllers: set[int] = set()
        self._sensors: set[int] = set()
        self._pushed: dict[tuple[int, Hashable], Action | None] = {}

    @property
    def pushed(self) -> set[tuple[int, Hashable]]:
        """This holds each button that is down and each stick that is tilted, with its pad."""
        return set(self._pushed)

    def release_all(self) -> None:
        self._pushed.clear()

    def start(self) -> None:
        """Start listening for pads, if the system allows it."""
        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()

    def is_a_button_press(self, event: pygame.event.Event) -> bool:
        """Say whether an event is a pad's button going down, and no repeat of another event."""
        if event.type == pygame.JOYBUTTONDOWN:
            return event.instance_id not in self._controllers
        return event.type == pygame.CONTROLLERBUTTONDOWN

    def read(self, event: pygame.event.Event) -> Action | None:
        """Return the action that a pad's event stands for, if any."""
        pad = getattr(event, "instance_id", -1)
        match event.type:
            case pygame.JOYDEVICEADDED:
                self._plug_in(event.device_index)
            case pygame.JOYDEVICEREMOVED:
                self._unplug(pad)
            case _ if pad in self._sensors:
                return None
            case pygame.CONTROLLERBUTTONDOWN:
                return self._push(pad, event.button, _CONTROLLER_BUTTONS.get(event.button))
            case pygame.CONTROLLERBUTTONUP:
                self._pushed.pop((pad, event.button), None)
            case pygame.CONTROLLERAXISMOTION:
                return self._tilt(pad, event.axis, event.value / _FULL_TILT)
            case _ if pad in self._controllers:
                # It repeats everything as joystick events, in which its d-pad may be a stick.
                return None
            case pygame.JOYBUTTONDOWN:
                return self._push(pad, event.button, _JOYSTICK_BUTTONS.get(event.button))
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
        """Return a direction when a stick is first pushed far enough that way."""
        if axis >= len(_STICK_AXES):
            return None
        part = ("stick", axis)
        negative, positive = _STICK_AXES[axis]
        action = positive if tilt > 0 else negative
        if abs(tilt) > _PUSHED_TILT and self._pushed.get((pad, part)) is not action:
            return self._push(pad, part, action)
        if abs(tilt) < _RELEASED_TILT:
            self._pushed.pop((pad, part), None)
        return None

    def _push(self, pad: int, part: Hashable, action: Action | None) -> Action | None:
        """Record a push and return its action, unless another part of the pad already holds it."""
        self._pushed.pop((pad, part), None)
        is_duplicate = any(
            owner == pad and held is action for (owner, _part), held in self._pushed.items()
        )
        self._pushed[pad, part] = action
        return None if is_duplicate else action

    def _unplug(self, pad: int) -> None:
        self._open.pop(pad, None)
        self._controllers.discard(pad)
        for owner, part in self.pushed:
            if owner == pad:
                del self._pushed[owner, part]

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
                self._controllers.add(pad)
