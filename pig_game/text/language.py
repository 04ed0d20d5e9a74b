"""The language that the game speaks. Every word that a player reads or hears passes through here.

Nothing may be translated at import time, because the language can change while the game runs. A
table marks its messages with `N_`, and whoever reads the table passes them to `_`.
"""

import gettext

ENGLISH = "en"

_catalogue = gettext.NullTranslations()


def use(catalogue: gettext.NullTranslations) -> None:
    """Speak from this catalogue from now on. An empty one gives English."""
    global _catalogue
    _catalogue = catalogue


def current() -> str:
    """Return the code of the language in use, such as "es"."""
    return _catalogue.info().get("language", ENGLISH)


def _(message: str) -> str:
    # The translation of an empty message is the catalogue's own header.
    return _catalogue.gettext(message) if message else ""


def ngettext(singular: str, plural: str, number: int) -> str:
    return _catalogue.ngettext(singular, plural, number)


def pgettext(context: str, message: str) -> str:
    """Translate a message that has other meanings elsewhere."""
    return _catalogue.pgettext(context, message)


def N_(message: str) -> str:
    """Mark a message for the catalogue, and leave it untranslated."""
    return message
