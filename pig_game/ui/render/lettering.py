"""This module fits text into a box: by wrapping, then smaller type, then narrower letters."""

import math
from functools import lru_cache
from typing import NamedTuple

import pygame

from pig_game.ui.render import fonts
from pig_game.ui.render.reading_order import CARET, as_drawn
from pig_game.ui.render.sprite import Sprite
from pig_game.ui.theme import INK, SMALL

# An alignment is a fraction of the way across a box.
LEFT = 0.0
CENTRE = 0.5
RIGHT = 1.0

_LINE_HEIGHT_EMS = 1.18
_BASELINE_EMS = 0.96
# This leaves room above and below for accents, and for scripts that are taller than Latin.
_PADDING_EMS = 0.25
_SHRINK_FACTOR = 0.92
_MAX_SQUEEZE_FACTOR = 1.2
_MEASURING_PIXELS = 48
_ZERO_WIDTH_SPACE = "\u200b"


class Fit(NamedTuple):
    """A fit is text broken into lines, with the font size in pixels at which they fit."""

    lines: list[str]
    pixels: int


def width_of(text: str, pixels: int) -> int:
    """Return the width in pixels of one line of text, at a font size in pixels."""
    return _cached_width(text, pixels, fonts.system.paths)


@lru_cache(maxsize=2048)
def _cached_width(text: str, pixels: int, _system_fonts: tuple[str, ...]) -> int:
    """Measure text. The system's fonts are in the key, since finding them can change a width."""
    return _width_of_runs(fonts.runs(text, pixels))


def _width_of_runs(runs: list[tuple[pygame.font.Font, str]]) -> int:
    return sum(font.size(run)[0] for font, run in runs)


def caret_fraction(text: str, letters: int) -> float:
    """Return how far across the drawn text, from 0 to 1, a caret is after that many letters."""
    text = text.replace(CARET, _ZERO_WIDTH_SPACE)
    drawn = as_drawn(text[:letters] + CARET + text[letters:])
    left_of_caret = drawn.partition(CARET)[0]
    width = _width_of_runs(fonts.runs(left_of_caret, _MEASURING_PIXELS, ordered=True))
    return width / max(1, width_of(text, _MEASURING_PIXELS))


def fit(text: str, width: float, height: float, size: float, scale: float) -> Fit:
    """Break text into lines, at the largest size up to `size` at which it fits the box."""
    max_width = width * scale
    while True:
        pixels = max(1, round(size * scale))
        max_lines = max(1, int(height / (size * _LINE_HEIGHT_EMS) + 0.2))
        lines = _wrap(text, max_width, pixels)
        if len(lines) <= max_lines and all(width_of(line, pixels) <= max_width for line in lines):
            return Fit(lines, pixels)
        if size <= SMALL:
            return Fit(_wrap_with_overflow(text, max_width, pixels, max_lines), pixels)
        size = max(SMALL, int(size * _SHRINK_FACTOR))


def paint_text(
    scale: float,
    text: str,
    box: tuple[float, float],
    size: float,
    colour: str,
    align: float,
    outline: float,
) -> Sprite:
    """Paint text to fit a width and height, anchored halfway down and at its alignment."""
    width = box[0] - 2 * outline
    lines, pixels = fit(text, width=width, height=box[1], size=size, scale=scale)
    letters = _render_lines(lines, pixels, colour, align)
    max_width = max(1, round(width * scale))
    if letters.get_width() > max_width:
        letters = pygame.transform.smoothscale(letters, (max_width, letters.get_height()))
    anchor_y = letters.get_height() / 2
    if outline:
        letters, top = _add_outline(letters, outline * pixels / size)
        anchor_y -= top
    return Sprite(letters, letters.get_width() * align, anchor_y)


def _wrap(text: str, width: float, pixels: int) -> list[str]:
    """Break text at newlines, and at spaces where a line would be too wide."""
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


def _wrap_with_overflow(text: str, width: float, pixels: int, max_lines: int) -> list[str]:
    """Break text into at most `max_lines`, which may be too wide and have to be squeezed."""
    text = text.replace("\n", " ")
    lines = _wrap(text, width, pixels)
    while len(lines) > max_lines:
        width = width * 1.1 + 1
        lines = _wrap(text, width, pixels)
    longest = max(lines, key=len)
    if len(lines) < max_lines and width_of(longest, pixels) > _MAX_SQUEEZE_FACTOR * width:
        index = lines.index(longest)
        lines[index : index + 1] = _split_word(longest)
    return lines


def _split_word(word: str) -> list[str]:
    """Split a word after a hyphen that is not near either end, or else in half."""
    hyphen = word.find("-", 3, -3)
    cut = hyphen + 1 if hyphen >= 0 else math.ceil(len(word) / 2)
    return [word[:cut], word[cut:]]


def _render_lines(lines: list[str], pixels: int, colour: str, align: float) -> pygame.Surface:
    widths = [width_of(line, pixels) for line in lines]
    height = math.ceil(pixels * (_LINE_HEIGHT_EMS * len(lines) + 2 * _PADDING_EMS))
    surface = pygame.Surface((max(1, *widths), height), pygame.SRCALPHA)
    for number, line in enumerate(lines):
        x = round((surface.get_width() - widths[number]) * align)
        baseline = round(pixels * (_PADDING_EMS + _BASELINE_EMS + _LINE_HEIGHT_EMS * number))
        for font, run in fonts.runs(line, pixels):
            # pygame refuses to render text that has no width.
            if font.size(run)[0]:
                letters = font.render(run, True, colour)
                surface.blit(letters, (x, baseline - font.get_ascent()))
                x += letters.get_width()
    return surface


def _add_outline(letters: pygame.Surface, thickness: float) -> tuple[pygame.Surface, int]:
    """Return the letters outlined in ink, and how far below their top the result begins."""
    offsets = _dilation_offsets(thickness)
    extra_width = sum(abs(dx) for dx, _dy in offsets)
    extra_height = sum(abs(dy) for _dx, dy in offsets)
    leftward_growth = sum(-dx for dx, _dy in offsets if dx < 0)
    # Leaving out the empty rows saves time.
    bounds = letters.get_bounding_rect()
    rows = letters.subsurface(0, bounds.top, letters.get_width(), bounds.height)
    size = rows.get_width() + extra_width, bounds.height + extra_height
    outlined = pygame.Surface(size, pygame.SRCALPHA)
    outlined.blit(rows, (leftward_growth, 0))
    for offset in offsets:
        outlined.blit(outlined.copy(), offset, None, pygame.BLEND_RGBA_MAX)
    _recolour(outlined, INK)
    outlined.blit(rows, (extra_width // 2, extra_height // 2))
    return outlined, bounds.top - extra_height // 2


def _dilation_offsets(radius: float) -> list[tuple[int, int]]:
    """Return short steps such that smearing a shape along each grows it by a near circle."""
    count = 4 if radius < 3 else 2 * round(2 + radius / 3)
    length = radius * math.pi / count
    if length < 1:
        return [(1, 0), (0, 1), (1, 0), (0, 1)]
    angles = [math.pi * n / count for n in range(count)]
    return [(round(length * math.cos(angle)), round(length * math.sin(angle))) for angle in angles]


def _recolour(surface: pygame.Surface, colour: str) -> None:
    """Give every pixel this colour, and keep its alpha."""
    solid = surface.copy()
    solid.fill(colour)
    surface.blit(solid, (0, 0), None, pygame.BLEND_RGB_MAX)
    surface.blit(solid, (0, 0), None, pygame.BLEND_RGB_MIN)
