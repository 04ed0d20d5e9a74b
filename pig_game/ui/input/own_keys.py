"""This module tells one key or pad from another, for a table at which each person has their own."""

from collections.abc import Hashable
from enum import Enum, auto
from typing import NamedTuple

import pygame

from pig_game.text.language import N_
from pig_game.ui.input import keys

# The names that are drawn as pictures.
PAD = "pad"
ARROW_ANGLES = {"right": 0, "down": 90, "left": 180, "up": 270}

_NAMES = {
    pygame.K_RIGHT: "right",
    pygame.K_DOWN: "down",
    pygame.K_LEFT: "left",
    pygame.K_UP: "up",
    pygame.K_RETURN: "ENTER",
    pygame.K_KP_ENTER: "ENTER",
    pygame.K_HOME: "HOME",
    # Translators: This is a key cap. Room is very tight.
    pygame.K_TAB: N_("TAB"),
    # Translators: This is a key cap. Room is very tight.
    pygame.K_END: N_("END"),
    # Translators: This is the cap of the Delete key. Room is very tight.
    pygame.K_DELETE: N_("DEL"),
    # Translators: This is the cap of the Insert key. Room is very tight.
    pygame.K_INSERT: N_("INS"),
    # Translators: This is the cap of the Page Up key. Room is very tight.
    pygame.K_PAGEUP: N_("PG UP"),
}
_NAME_OF_ANY_OTHER = "•"
_NEEDED_BY_THE_TABLE = (pygame.K_SPACE, pygame.K_PAGEDOWN, pygame.K_ESCAPE, pygame.K_BACKSPACE)
_FUNCTION_KEYS = [getattr(pygame, f"K_F{number}") for number in range(1, 16)]
# Five taps of Shift open a dialog on Windows, and the others change what every other key does.
_MODIFIERS = (
    *(pygame.K_LSHIFT, pygame.K_RSHIFT, pygame.K_LCTRL, pygame.K_RCTRL),
    *(pygame.K_LALT, pygame.K_RALT, pygame.K_LGUI, pygame.K_RGUI, pygame.K_MODE),
    *(pygame.K_CAPSLOCK, pygame.K_NUMLOCKCLEAR, pygame.K_SCROLLLOCK),
)
# SDL sets this bit in the code of every key that types no character.
_NOT_A_CHARACTER = 1 << 30


class Kind(Enum):
    """The kind of a key decides whether a person may have it as their own."""

    FREE = auto()
    DIGIT = auto()
    NEEDED = auto()
    MODIFIER = auto()
    PAD = auto()


class OwnKey(NamedTuple):
    """This is one key of the keyboard under any layout, or one whole pad."""

    id: Hashable
    name: str
    kind: Kind


def own_key_of(event: pygame.event.Event) -> OwnKey:
    """Return the key that a KEYDOWN event comes from."""
    return OwnKey(("key", keys.physical_key(event)), _name_of(event.key), _kind_of(event))


def own_pad(pad: int) -> OwnKey:
    """Return the pad that has this instance id."""
    return OwnKey((PAD, pad), PAD, Kind.PAD)


def _kind_of(event: pygame.event.Event) -> Kind:
    key = keys.key_of(event)
    if key in _MODIFIERS:
        return Kind.MODIFIER
    if key in _NEEDED_BY_THE_TABLE or key in _FUNCTION_KEYS:
        return Kind.NEEDED
    return Kind.DIGIT if key in keys.DIGITS else Kind.FREE


def _name_of(key: int) -> str:
    """Return what is printed on a key, as nearly as it is known."""
    if key in _NAMES:
        return _NAMES[key]
    # pygame calls the keys of the number pad "[7]" and "[+]".
    character = pygame.key.name(key).strip("[]") if key & _NOT_A_CHARACTER else chr(key)
    if len(character) != 1 or not character.isprintable():
        return _NAME_OF_ANY_OTHER
    # A letter such as ß has no capital of its own.
    return character.upper() if len(character.upper()) == 1 else character
