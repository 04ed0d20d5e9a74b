"""This module puts text in the order in which it is drawn, from left to right."""

import re
import unicodedata

from bidi import get_base_level
from bidi.algorithm import get_display

from pig_game.text.names import ISOLATED

# This character draws nothing, and takes the direction of the letter before it, like a caret.
CARET = "\u034f"

# The library leaves Hebrew and Arabic vowel marks in front of their letters.
_MARKS_FIRST = re.compile(
    "([\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u0610-\u061a\u064b-\u065f\u0670]+)(.)"
)


def as_drawn(text: str) -> str:
    """Return the text in left-to-right order. Each isolated name is ordered by itself."""
    drawn = ""
    for part in ISOLATED.split(text):
        reordered = str(get_display(_sanitise(part)))
        drawn += _MARKS_FIRST.sub(r"\2\1", reordered)
    return drawn


def reads_leftwards(text: str) -> bool:
    """Return whether the text is read from right to left."""
    letters = _sanitise(text)
    return bool(letters) and get_base_level(letters) == 1


def _sanitise(text: str) -> str:
    """Remove formatting characters, with which a name could turn a sentence round."""
    shown = (letter for letter in text if unicodedata.category(letter) != "Cf")
    # The library fails on a letter that is newer than this Python.
    return "".join(letter if unicodedata.bidirectional(letter) else "?" for letter in shown)
