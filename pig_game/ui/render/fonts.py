"""Finds a typeface for every letter: Fredoka, pygame's own, one of the system's, or a stand-in."""

import unicodedata
import warnings
from contextlib import suppress
from functools import cache, lru_cache
from itertools import groupby
from threading import Thread

import pygame
import pygame.freetype
from font_fredoka_one import FredokaOne

from pig_game.ui.edition import IS_CE
from pig_game.ui.render.reading_order import CARET, as_drawn

STAND_IN = "?"

# Wide-ranging families first, then each system's fonts for single scripts.
_FAMILIES = (
    "dejavusans notosanscjk segoeui arial nirmalaui microsoftyahei yugothic malgungothic "
    "leelawadeeui ebrima pingfang hiraginosans applesdgothicneo geezapro kohinoor thonburi "
    "wenquanyi droidsans freesans lohit notosans symbola unifont"
)
_SCRIPTS = {
    "ARABIC": "Arab",
    "HEBREW": "Hebr",
    "DEVANAGARI": "Deva",
    "BENGALI": "Beng",
    "TAMIL": "Taml",
    "THAI": "Thai",
}


class _SystemFonts:
    """Listing them can take seconds, so it is done aside, and only if a name needs them."""

    def __init__(self) -> None:
        self.paths: tuple[str, ...] = ()
        self.search: Thread | None = None

    def want(self) -> None:
        if not self.search:
            self.search = Thread(target=self._list, daemon=True)
            self.search.start()

    def _list(self) -> None:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            names = sorted(pygame.font.get_fonts(), key=len)
            liked = (
                name for start in _FAMILIES.split() for name in names if name.startswith(start)
            )
            paths = (pygame.font.match_font(name, bold=True) for name in liked)
            self.paths = tuple(dict.fromkeys(filter(None, paths)))


system = _SystemFonts()


def start() -> None:
    """Fonts from before pygame was last shut down must not be used again."""
    _font.cache_clear()
    _outlines.cache_clear()
    pygame.font.init()
    pygame.freetype.init()


def runs(text: str, pixels: int, ordered: bool = False) -> list[tuple[pygame.font.Font, str]]:
    """The text from left to right, in stretches that each use one font."""
    if text.isascii():
        return [(_font(FredokaOne, pixels, ""), text)]
    faces = _faces(text if ordered else as_drawn(text))
    return [
        (_font(path, pixels, script), "".join(letter for _, _, letter in run))
        for (path, script), run in groupby(faces, key=lambda face: face[:2])
    ]


def _faces(text: str) -> list[tuple[str, str, str]]:
    faces: list[tuple[str, str, str]] = []
    for letter in text:
        if letter == CARET or "\ufe00" <= letter <= "\ufe0f":
            continue
        if faces and faces[-1][1] and unicodedata.category(letter) == "Mn":
            # In another font, a vowel mark would break the join between two letters.
            faces.append((*faces[-1][:2], letter))
        elif path := _path_for(letter, system.paths):
            faces.append((path, _script(letter), letter))
        else:
            faces.append((FredokaOne, "", STAND_IN))
    return faces


def _script(letter: str) -> str:
    return _SCRIPTS.get(unicodedata.name(letter, "?").split()[0], "")


@lru_cache(maxsize=2048)
def _path_for(letter: str, system_paths: tuple[str, ...]) -> str | None:
    for path in (FredokaOne, _pygames_own(), *system_paths):
        # pygame's own font has some of these letters, but cannot join them up.
        if _script(letter) and path not in system_paths:
            continue
        with suppress(OSError, pygame.error, UnicodeError):
            if _outlines(path).get_metrics(letter)[0] is not None:
                return path
    system.want()
    return None


@cache
def _pygames_own() -> str:
    return f"{pygame.__path__[0]}/{pygame.font.get_default_font()}"


@lru_cache(maxsize=8)
def _outlines(path: str) -> pygame.freetype.Font:
    return pygame.freetype.Font(path, 16)


@lru_cache(maxsize=48)
def _font(path: str, pixels: int, script: str) -> pygame.font.Font:
    font = pygame.font.Font(path, pixels)
    if script:
        font.set_script(script)
    if IS_CE:
        # It would turn round a run that is in order already. Plain pygame never does.
        font.set_direction(pygame.DIRECTION_LTR)  # type: ignore[attr-defined]
    return font
