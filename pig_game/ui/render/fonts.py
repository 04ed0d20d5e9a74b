"""This module finds a font for every letter: Fredoka, pygame's own, or one of the system's."""

import unicodedata
import warnings
from contextlib import suppress
from functools import cache, lru_cache
from itertools import groupby
from threading import Thread
from typing import NamedTuple

import pygame
import pygame.freetype
from font_fredoka_one import FredokaOne

from pig_game.ui.edition import IS_CE
from pig_game.ui.render.reading_order import CARET, as_drawn

STAND_IN = "?"

# Wide-ranging families come first, and then each system's fonts for single scripts.
_FAMILIES = (
    "dejavusans notosanscjk segoeui arial nirmalaui microsoftyahei yugothic malgungothic "
    "leelawadeeui ebrima pingfang hiraginosans applesdgothicneo geezapro kohinoor thonburi "
    "wenquanyi droidsans freesans lohit notosans symbola unifont"
)
_SCRIPT_CODES = {
    "ARABIC": "Arab",
    "HEBREW": "Hebr",
    "DEVANAGARI": "Deva",
    "BENGALI": "Beng",
    "TAMIL": "Taml",
    "THAI": "Thai",
}


class _Face(NamedTuple):
    """A face is a font file, and the code of the script to shape it for if it needs one."""

    path: str
    script: str = ""


class _SystemFonts:
    """This finds the system's fonts. That can take seconds, so it waits until a name needs them."""

    def __init__(self) -> None:
        self.paths: tuple[str, ...] = ()
        self.search: Thread | None = None

    def start_search(self) -> None:
        """Start filling in `paths` on another thread, unless that has been done."""
        if not self.search:
            self.search = Thread(target=self._find_paths, daemon=True)
            self.search.start()

    def _find_paths(self) -> None:
        paths: list[str] = []
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            installed = sorted(pygame.font.get_fonts(), key=len)
            for family in _FAMILIES.split():
                names = [name for name in installed if name.startswith(family)]
                for name in names:
                    path = pygame.font.match_font(name, bold=True)
                    if path and path not in paths:
                        paths.append(path)
        self.paths = tuple(paths)


system = _SystemFonts()


def start() -> None:
    """Initialise pygame's fonts, and forget any that were loaded before it was last shut down."""
    _font.cache_clear()
    _freetype_font.cache_clear()
    pygame.font.init()
    pygame.freetype.init()


def runs(text: str, pixels: int, ordered: bool = False) -> list[tuple[pygame.font.Font, str]]:
    """Split text, from left to right, into runs that each use one font.

    Pass `ordered` if the text is already in the order in which it is drawn.
    """
    if text.isascii():
        return [(_font(FredokaOne, pixels, ""), text)]
    letters = _assign_faces(text if ordered else as_drawn(text))
    found = []
    for face, group in groupby(letters, key=lambda pair: pair[0]):
        run = "".join(letter for _face, letter in group)
        found.append((_font(face.path, pixels, face.script), run))
    return found


def _assign_faces(text: str) -> list[tuple[_Face, str]]:
    """Pair each letter with a face that has it, and replace any letter that no face has."""
    letters = []
    face = _Face(FredokaOne)
    # The typeface has no no-break space, and by now the lines have been broken.
    for letter in text.replace("\N{NO-BREAK SPACE}", " "):
        is_variation_selector = "\ufe00" <= letter <= "\ufe0f"
        if letter == CARET or is_variation_selector:
            continue
        if face.script and unicodedata.category(letter) == "Mn":
            # In another font, a vowel mark would break the join between two letters.
            letters.append((face, letter))
        elif path := _path_for(letter, system.paths):
            face = _Face(path, _script(letter))
            letters.append((face, letter))
        else:
            face = _Face(FredokaOne)
            letters.append((face, STAND_IN))
    return letters


def _script(letter: str) -> str:
    """Return the code of a letter's script if it needs shaping, or else an empty string."""
    return _SCRIPT_CODES.get(unicodedata.name(letter, "?").split()[0], "")


@lru_cache(maxsize=2048)
def _path_for(letter: str, system_paths: tuple[str, ...]) -> str | None:
    """Return the first font file that has this letter. If none has, search for more fonts."""
    for path in (FredokaOne, _pygame_font_path(), *system_paths):
        # pygame's own font has some of these letters, but cannot join them up.
        if _script(letter) and path not in system_paths:
            continue
        with suppress(OSError, pygame.error, UnicodeError):
            if _freetype_font(path).get_metrics(letter)[0] is not None:
                return path
    system.start_search()
    return None


@cache
def _pygame_font_path() -> str:
    return f"{pygame.__path__[0]}/{pygame.font.get_default_font()}"


@lru_cache(maxsize=8)
def _freetype_font(path: str) -> pygame.freetype.Font:
    """Load a font with freetype, which can tell whether it has a letter."""
    return pygame.freetype.Font(path, 16)


@lru_cache(maxsize=48)
def _font(path: str, pixels: int, script: str) -> pygame.font.Font:
    font = pygame.font.Font(path, pixels)
    if script:
        font.set_script(script)
    if IS_CE:
        # pygame-ce would reverse a run that is already in order.
        font.set_direction(pygame.DIRECTION_LTR)  # type: ignore[attr-defined]
    return font
