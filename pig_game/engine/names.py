"""What counts as a name, and when two names are the same."""

import unicodedata
from collections.abc import Iterable

MAX_NAME = 20

# Control characters and lone surrogates can be neither drawn nor stored.
_UNPRINTABLE = ("Cc", "Cs")


def printable(text: str) -> str:
    spaced = (" " if letter.isspace() else letter for letter in text)
    kept = (letter for letter in spaced if unicodedata.category(letter) not in _UNPRINTABLE)
    return unicodedata.normalize("NFC", "".join(kept))


def tidy_name(text: str) -> str:
    """The name without stray spaces, or "" if nothing in it can be seen."""
    name = " ".join(printable(text).split())
    return name if any(unicodedata.category(letter) not in ("Cf", "Zs") for letter in name) else ""


def name_key(name: str) -> str:
    """Equal for names that differ only in letter case or spacing."""
    return unicodedata.normalize("NFKC", tidy_name(name)).casefold()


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
