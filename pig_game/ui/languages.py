"""This module finds the languages that the game has, and changes from one to another."""

import gettext
import io
from functools import cache

from pig_game.text import language
from pig_game.text.language import ENGLISH
from pig_game.ui.assets import assets


@cache
def available() -> tuple[str, ...]:
    """Return the code of each language, with English first."""
    files = (file.name for file in (assets() / "languages").iterdir())
    return (ENGLISH, *sorted(name.removesuffix(".mo") for name in files if name.endswith(".mo")))


def own_name(code: str) -> str:
    """Return what a language calls itself."""
    # Translators: Write the name of your own language here, as its speakers do.
    return _catalogue(code).pgettext("the name of this language", "English")


def switch_to(code: str) -> None:
    """Write and speak in this language from now on."""
    language.use(_catalogue(code))


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    if code == ENGLISH:
        return gettext.NullTranslations()
    file = assets() / "languages" / f"{code}.mo"
    return gettext.GNUTranslations(io.BytesIO(file.read_bytes()))
