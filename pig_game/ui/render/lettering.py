"""Fits words into a box: by wrapping, then smaller type, and at last narrower letters."""

import math
from functools import lru_cache
from typing import NamedTuple

import pygame

from pig_game.ui.render import fonts
from pig_game.ui.render.reading_order import CARET, as_drawn
from pig_game.ui.render.sprite import Sprite
from pig_game.ui.theme import INK, SMALL

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

_LEADING = 1.18
_BASELINE = 0.96
# Room above and below a line for accents and for scripts taller than Latin.
_SPARE = 0.25
_MEASURING = 48


class Fit(NamedTuple):
    lines: list[str]
    pixels: int


def width_of(text: str, pixels: int) -> int:
    return _width_of(text, pixels, fonts.system.paths)


@lru_cache(maxsize=2048)
def _width_of(text: str, pixels: int, _system_fonts: tuple[str, ...]) -> int:
    return sum(font.size(run)[0] for font, run in fonts.runs(text, pixels))


def caret_share(text: str, letters: int) -> float:
    """How far across the drawn text a caret is, after that many letters."""
    text = text.replace(CARET, "\u200b")
    left = as_drawn(text[:letters] + CARET + text[letters:]).partition(CARET)[0]
    width = sum(font.size(run)[0] for font, run in fonts.runs(left, _MEASURING, ordered=True))
    return width / max(1, width_of(text, _MEASURING))


def fit(text: str, width: float, height: float, size: float, scale: float) -> Fit:
    while True:
        pixels = max(1, round(size * scale))
        room = max(1, int(height / (size * _LEADING) + 0.2))
        if "\n" not in text and width_of(text, pixels) <= width * scale:
            return Fit([text], pixels)
        lines = _wrapped(text, width * scale, pixels)
        if len(lines) <= room and all(width_of(line, pixels) <= width * scale for line in lines):
            return Fit(lines, pixels)
        if size <= SMALL:
            return Fit(_crammed(text, width * scale, pixels, room), pixels)
        size = max(SMALL, int(size * 0.92))


def paint_text(
    scale: float,
    text: str,
    box: tuple[float, float],
    size: float,
    colour: str,
    align: float,
    outline: float,
) -> Sprite:
    """Anchored halfway down, and at its left, centre or right."""
    width = box[0] - 2 * outline
    lines, pixels = fit(text, width, box[1], size, scale)
    letters = _block(lines, pixels, colour, align)
    widest = max(1, round(width * scale))
    if letters.get_width() > widest:
        letters = pygame.transform.smoothscale(letters, (widest, letters.get_height()))
    middle, top = letters.get_height() / 2, 0
    if outline:
        letters, top = _outlined(letters, outline * pixels / size)
    return Sprite(letters, letters.get_width() * align, middle - top)


def _wrapped(text: str, width: float, pixels: int) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        if width_of(paragraph, pixels) <= width:
            lines.append(paragraph)
            continue
        line, *words = paragraph.split(" ")
        for word in words:
            if width_of(f"{line} {word}", pixels) <= width:
                line = f"{line} {word}"
            else:
                lines.append(line)
                line = word
        lines.append(line)
    return lines


def _crammed(text: str, width: float, pixels: int, room: int) -> list[str]:
    """As many lines as there is room for. They may be too wide, and are then squeezed."""
    text = text.replace("\n", " ")
    while len(lines := _wrapped(text, width, pixels)) > room:
        width = width * 1.1 + 1
    longest = max(lines, key=len)
    if len(lines) < room and width_of(longest, pixels) > 1.2 * width:
        at, half = lines.index(longest), longest.find("-", 3, -3) + 1 or (len(longest) + 1) // 2
        lines[at : at + 1] = longest[:half], longest[half:]
    return lines


def _block(lines: list[str], pixels: int, colour: str, align: float) -> pygame.Surface:
    widths = [width_of(line, pixels) for line in lines]
    height = math.ceil(pixels * (_LEADING * len(lines) + 2 * _SPARE))
    block = pygame.Surface((max(1, *widths), height), pygame.SRCALPHA)
    for number, line in enumerate(lines):
        x = round((block.get_width() - widths[number]) * align)
        baseline = round(pixels * (_SPARE + _BASELINE + _LEADING * number))
        for font, run in fonts.runs(line, pixels):
            if font.size(run)[0]:
                letters = font.render(run, True, colour)
                block.blit(letters, (x, baseline - font.get_ascent()))
                x += letters.get_width()
    return block


def _outlined(letters: pygame.Surface, reach: float) -> tuple[pygame.Surface, int]:
    """Smearing the letters a short way in each of a few directions grows them by a near circle.

    Also returns how far below the top of `letters` the result begins.
    """
    passes = 4 if reach < 3 else 2 * round(2 + reach / 3)
    length = reach * math.pi / passes
    turns = (math.pi * n / passes for n in range(passes))
    smears = [(round(length * math.cos(turn)), round(length * math.sin(turn))) for turn in turns]
    if length < 1:
        smears = [(1, 0), (0, 1)] * 2
    across, down = (sum(abs(smear[axis]) for smear in smears) for axis in (0, 1))
    # Only the rows that have ink in them are worked on.
    top, height = letters.get_bounding_rect()[1::2]
    rows = letters.subsurface(0, top, letters.get_width(), height)
    ink = pygame.Surface((rows.get_width() + across, height + down), pygame.SRCALPHA)
    ink.blit(rows, (-sum(min(0, dx) for dx, _ in smears), 0))
    for smear in smears:
        ink.blit(ink.copy(), smear, None, pygame.BLEND_RGBA_MAX)
    tint = ink.copy()
    tint.fill(INK)
    ink.blit(tint, (0, 0), None, pygame.BLEND_RGB_MAX)
    ink.blit(tint, (0, 0), None, pygame.BLEND_RGB_MIN)
    ink.blit(rows, (across // 2, down // 2))
    return ink, top - down // 2
