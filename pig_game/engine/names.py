"""What counts as a name, and when two names are the same."""

import unicodedata
from collections.abc import Iterable

MAX_NAME = 20

# Control characters and lone surrogates can be neither drawn nor stored.
_UNPRINTABLE = ("Cc", "Cs")
# Formatting, spaces, and marks with no letter to sit on; then the Hangul and Braille blanks.
_UNSEEN, _BLANKS = ("Cf", "Zs", "Mn"), "\u115f\u1160\u3164\uffa0\u2800"


def printable(text: str) -> str:
    spaced = (" " if letter.isspace() else letter for letter in text)
    kept = (letter for letter in spaced if unicodedata.category(letter) not in _UNPRINTABLE)
    return unicodedata.normalize("NFC", "".join(kept))


def trimmed(text: str) -> str:
    return " ".join(printable(text).split())


def tidy_name(text: str) -> str:
    """The name without stray spaces, or "" if nothing in it can be seen."""
    name = trimmed(text)
    return name if any(map(_can_be_seen, name)) else ""


def _can_be_seen(letter: str) -> bool:
    return unicodedata.category(letter) not in _UNSEEN and letter not in _BLANKS


def name_key(name: str) -> str:
    """Equal for names that differ only in letter case or spacing."""
    return unicodedata.normalize("NFKC", trimmed(name)).casefold()


def told_apart(names: Iterable[str]) -> list[str]:
    """Number the repeats: Ana, Ana 2."""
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
