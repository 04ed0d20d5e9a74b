"""A language that is English with accents on every vowel, and 35% longer."""

import gettext
import re
from unittest.mock import patch

from pig_game.text import language
from pig_game.ui import languages

PLAIN_VOWELS, ACCENTED_VOWELS = "aeiouAEIOU", "áéíóúÁÉÍÓÚ"
PADDING, LONGER_BY = "·", 0.35
VALUE = r"(\{[^{}]*\})"


def translated(message):
    accents = str.maketrans(PLAIN_VOWELS, ACCENTED_VOWELS)
    parts = re.split(VALUE, message)
    words = "".join(
        part if re.fullmatch(VALUE, part) else part.translate(accents) for part in parts
    )
    return words + PADDING * round(LONGER_BY * len(re.sub(VALUE, "", message)))


def untranslated_words(text):
    return [word for word in re.findall(r"\w+", text) if set(word) & set(PLAIN_VOWELS)]


class MadeUp(gettext.NullTranslations):
    """It knows only the messages that it is given, as a real catalogue would."""

    def __init__(self, catalogue):
        super().__init__()
        self._catalogue = catalogue

    def gettext(self, message):
        return self.pgettext(None, message)

    def pgettext(self, context, message):
        return translated(message) if self._catalogue.get(message, context) else message

    def ngettext(self, singular, plural, number):
        message = singular if number == 1 else plural
        return translated(message) if self._catalogue.get(singular) else message


def made_up_language(catalogue):
    """Put the made-up language in the place of whichever one the game chooses."""
    return patch.object(languages, "switch_to", lambda code: language.use(MadeUp(catalogue)))
