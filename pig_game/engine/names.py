"""This module says what counts as a name, and when two names are the same."""

import unicodedata
from collections.abc import Iterable

MAX_NAME = 20

# Control characters and lone surrogates can be neither drawn nor stored.
_UNPRINTABLE_CATEGORIES = ("Cc", "Cs")
# These are formatting characters, spaces, and marks with no letter to sit on.
_INVISIBLE_CATEGORIES = ("Cf", "Zs", "Mn")
# These Hangul and Braille characters count as letters or symbols, but draw nothing.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800"


def printable(text: str) -> str:
    """Return the text without control characters, and with plain spaces for all white space."""
    spaced = (" " if letter.isspace() else letter for letter in text)
    kept = (
        letter for letter in spaced if unicodedata.category(letter) not in _UNPRINTABLE_CATEGORIES
    )
    return unicodedata.normalize("NFC", "".join(kept))


def trimmed(text: str) -> str:
    """Return the printable text, with single spaces between words and none at the ends."""
    return " ".join(printable(text).split())


def tidy_name(text: str) -> str:
    """Return the name without stray spaces, or "" if nothing in it can be seen."""
    name = trimmed(text)
    return name if any(map(_can_be_seen, name)) else ""


def _can_be_seen(letter: str) -> bool:
    return unicodedata.category(letter) not in _INVISIBLE_CATEGORIES and letter not in _BLANKS


def name_key(name: str) -> str:
    """Return a key that is equal for names that differ only in letter case or spacing."""
    return unicodedata.normalize("NFKC", trimmed(name)).casefold()


def numbered_repeats(names: Iterable[str]) -> list[str]:
    """Return the names with any repeats numbered, as in "Ana" and "Ana 2"."""
    wanted = list(names)
    taken = {name_key(name) for name in wanted}
    seen: set[str] = set()
    result = []
    for name in wanted:
        unique, number = name, 1
        if name_key(name) in seen:
            while name_key(unique) in taken:
                number += 1
                unique = f"{name[: MAX_NAME - 2].rstrip()} {number}"
        taken.add(name_key(unique))
        seen.add(name_key(name))
        result.append(unique)
    return result
