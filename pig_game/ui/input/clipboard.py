"""This module reads the system's clipboard."""

import sys

import pygame

from pig_game.ui.edition import IS_CE


def text() -> str:
    """Return the text on the clipboard, or an empty string if it holds none that can be read."""
    try:
        return _read()
    except (UnicodeDecodeError, pygame.error):
        return ""


def _read() -> str:
    if IS_CE:
        return str(pygame.scrap.get_text())  # type: ignore[attr-defined]
    pygame.scrap.init()
    # pygame hands over the system's own bytes, whatever it was asked for.
    encoding = "utf-16-le" if sys.platform == "win32" else "utf-8"
    found = pygame.scrap.get("text/plain;charset=utf-8") or b""
    return found.decode(encoding, "ignore").partition("\0")[0]
