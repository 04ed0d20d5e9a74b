"""This module finds out which of the game's languages the computer is set to."""

import ctypes
import locale
import os
import re
import sys

import pygame

from pig_game.text.language import ENGLISH
from pig_game.ui import languages

# The first of these that is set counts, as in gettext. LANGUAGE can be a list, such as "ca:es".
_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def system_language() -> str:
    """Return the first of the system's languages that the game has, or else English."""
    found = (language_of(name) for name in _preferred_locales())
    return next((code for code in found if code), ENGLISH)


def language_of(locale_name: str) -> str | None:
    """Return the game's language for a name such as "es", "es-MX" or "es_MX.UTF-8", if any."""
    without_encoding = re.split("[.@]", locale_name.strip())[0]
    with_region = without_encoding.replace("-", "_").casefold()
    codes = {code.casefold(): code for code in languages.available()}
    return codes.get(with_region) or codes.get(with_region.partition("_")[0])


def _preferred_locales() -> list[str]:
    """Return the names of the locales that the user has asked for, the favourite first."""
    for variable in _VARIABLES:
        if value := os.environ.get(variable):
            return value.split(":")
    # An app that is double-clicked on Windows or a Mac has none of the variables.
    if sys.platform == "win32":
        display_language = ctypes.windll.kernel32.GetUserDefaultUILanguage()
        return [locale.windows_locale.get(display_language, "")]
    # Only pygame-ce can ask, and it is what a Mac always has.
    if system := getattr(pygame, "system", None):
        return [preferred["language"] for preferred in system.get_pref_locales()]
    return []
