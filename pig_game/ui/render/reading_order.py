"""Puts text in the order in which it is drawn, from left to right."""

import re
import unicodedata

from bidi import get_base_level
from bidi.algorithm import get_display

from pig_game.text.names import ISOLATED

# Drawing nothing, it takes the direction of the letter before it, as a caret does.
CARET = "\u034f"

# The library leaves Hebrew and Arabic vowel marks in front of their letters.
_MARKS_FIRST = re.compile(
    "([\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u0610-\u061a\u064b-\u065f\u0670]+)(.)"
)


def as_drawn(text: str) -> str:
    """Each name that is set apart in a sentence is ordered by itself."""
    return "".join(
        _MARKS_FIRST.sub(r"\2\1", str(get_display(_plain(part)))) for part in ISOLATED.split(text)
    )


def reads_leftwards(text: str) -> bool:
    return bool(_plain(text)) and get_base_level(_plain(text)) == 1


def _plain(text: str) -> str:
    """Without formatting characters, with which a name could turn a sentence round."""
    shown = (letter for letter in text if unicodedata.category(letter) != "Cf")
    # The library fails on a letter that is newer than this Python.
    return "".join(letter if unicodedata.bidirectional(letter) else "?" for letter in shown)
