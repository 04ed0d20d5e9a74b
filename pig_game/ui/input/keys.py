"""This module says what each key means, under any keyboard layout."""

import string
import sys

import pygame

from pig_game.ui.input import clipboard
from pig_game.ui.input.presses import Action, Press

_ACTIONS = {
    pygame.K_RETURN: Action.ENTER,
    pygame.K_KP_ENTER: Action.ENTER,
    pygame.K_ESCAPE: Action.BACK,
    pygame.K_LEFT: Action.LEFT,
    pygame.K_RIGHT: Action.RIGHT,
    pygame.K_UP: Action.UP,
    pygame.K_DOWN: Action.DOWN,
    pygame.K_HOME: Action.HOME,
    pygame.K_END: Action.END,
    pygame.K_TAB: Action.NEXT,
    pygame.K_BACKSPACE: Action.ERASE,
    pygame.K_DELETE: Action.DELETE,
    pygame.K_F1: Action.HELP,
    pygame.K_F11: Action.FULLSCREEN,
}
# A text field takes these for itself.
_ACTIONS_UNLESS_TYPING = {
    pygame.K_SPACE: Action.GO,
    pygame.K_h: Action.HOLD,
    # These two are all that a presenter's clicker sends.
    pygame.K_PAGEDOWN: Action.GO,
    pygame.K_PAGEUP: Action.HOLD,
    pygame.K_c: Action.COACH,
    pygame.K_m: Action.MUTE,
    pygame.K_f: Action.FULLSCREEN,
    pygame.K_r: Action.REVIEW,
}
DIGITS = {
    **{getattr(pygame, f"K_{digit}"): digit for digit in range(10)},
    **{getattr(pygame, f"K_KP{digit}"): digit for digit in range(10)},
}
_WITHOUT_NUM_LOCK = {
    **dict.fromkeys((pygame.K_KP0, pygame.K_KP5), pygame.K_UNKNOWN),
    pygame.K_KP1: pygame.K_END,
    pygame.K_KP2: pygame.K_DOWN,
    pygame.K_KP3: pygame.K_PAGEDOWN,
    pygame.K_KP4: pygame.K_LEFT,
    pygame.K_KP6: pygame.K_RIGHT,
    pygame.K_KP7: pygame.K_HOME,
    pygame.K_KP8: pygame.K_UP,
    pygame.K_KP9: pygame.K_PAGEUP,
    pygame.K_KP_PERIOD: pygame.K_DELETE,
}
_KEYS_BY_SCANCODE = {
    getattr(pygame, f"KSCAN_{character.upper()}"): ord(character)
    for character in string.ascii_lowercase + string.digits
}
_CTRL_OR_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_META


def press_of(event: pygame.event.Event, typing: bool) -> Press | None:
    """Return the press that a KEYDOWN event stands for, if any."""
    modifiers = getattr(event, "mod", 0)
    key = key_of(event)
    if modifiers & pygame.KMOD_ALT:
        return Press(Action.FULLSCREEN) if _ACTIONS.get(key) is Action.ENTER else None
    if is_shortcut(event):
        is_paste = typing and key == pygame.K_v
        return Press(Action.TEXT, clipboard.text().strip()) if is_paste else None
    if key == pygame.K_TAB and modifiers & pygame.KMOD_SHIFT:
        return Press(Action.PREVIOUS)
    if key in _ACTIONS:
        return Press(_ACTIONS[key])
    if typing:
        return None
    if key in DIGITS:
        return Press(Action.DIGIT, amount=DIGITS[key])
    return Press(_ACTIONS_UNLESS_TYPING[key]) if key in _ACTIONS_UNLESS_TYPING else None


def is_shortcut(event: pygame.event.Event) -> bool:
    """Return whether a key was pressed with Ctrl or Command."""
    modifiers = getattr(event, "mod", 0)
    # Windows reports AltGr, which types letters, as Ctrl with Alt.
    is_alt_down = modifiers & (pygame.KMOD_ALT | pygame.KMOD_MODE)
    return bool(modifiers & _CTRL_OR_COMMAND) and not is_alt_down


def physical_key(event: pygame.event.Event) -> int:
    """Return a number for the key that is the same whether it is going down or up."""
    scancode: int = getattr(event, "scancode", 0)
    return scancode or event.key


def key_of(event: pygame.event.Event) -> int:
    """Return the key to act on, allowing for Num Lock and for layouts that are not Latin.

    A key that gives no Latin letter counts as the one in its place on an English keyboard.
    """
    key: int = event.key
    scancode, modifiers = getattr(event, "scancode", 0), getattr(event, "mod", 0)
    # A Mac has no Num Lock, and its keypad always gives digits.
    if key in _WITHOUT_NUM_LOCK and not modifiers & pygame.KMOD_NUM and sys.platform != "darwin":
        return _WITHOUT_NUM_LOCK[key]
    if pygame.K_a <= key <= pygame.K_z or key in _ACTIONS or key in DIGITS:
        return key
    return _KEYS_BY_SCANCODE.get(scancode, key)
