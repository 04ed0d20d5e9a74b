"""This module paints rounded boxes. Each is stretched from a tiny one, so any size is cheap."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

import pygame

from pig_game.ui.render.sprite import Sprite, transparent_surface

_SHADOW_COLOUR = (0, 0, 0, 56)


class RoundedStyle(NamedTuple):
    """This describes a rounded box of any size. Its lengths are in pixels."""

    radius: int
    border: int
    fill_colour: str | None
    border_colour: str
    shadow: int  # The shadow falls this far below the box.


class _Slice(NamedTuple):
    """A slice maps a run of the template's rows or columns to a run of the finished box's."""

    source: int
    source_length: int
    target: int
    target_length: int


def paint_rounded_box(_scale: float, size: tuple[int, int], style: RoundedStyle) -> Sprite:
    """Paint a box of this many pixels, by scaling the nine slices of a template."""
    width, height = size
    template_height = min(height, 2 * style.radius + 1 + style.shadow)
    template = _paint_template(template_height, style)
    surface = transparent_surface((width, height + style.shadow))
    middle_row = min(style.radius + style.shadow, template_height - style.radius - 1)
    columns = _slices(style.radius, template.get_width(), width)
    rows = _slices(middle_row, template.get_height(), surface.get_height())
    for column, row in product(columns, rows):
        if column.target_length and row.target_length:
            target_size = column.target_length, row.target_length
            target = surface.subsurface((column.target, row.target), target_size)
            source_size = column.source_length, row.source_length
            source = template.subsurface((column.source, row.source), source_size)
            pygame.transform.scale(source, target_size, target)
    return Sprite(surface)


@lru_cache(maxsize=128)
def _paint_template(height: int, style: RoundedStyle) -> pygame.Surface:
    """Paint the narrowest box in this style. It is drawn large and shrunk, for smooth corners."""
    radius, border, fill_colour, border_colour, shadow = style
    width = 2 * radius + 1
    supersample = 4 if radius < 24 else 2
    large = transparent_surface((width * supersample, (height + shadow) * supersample))
    # Shrinking blends in the colour of transparent pixels, so they have to match the rim.
    rim_colour = fill_colour if fill_colour and not border else border_colour
    large.fill(_transparent(rim_colour))
    outer = pygame.Rect(0, 0, width * supersample, height * supersample)
    inner = outer.inflate(-2 * border * supersample, -2 * border * supersample)
    if shadow:
        below = outer.move(0, shadow * supersample)
        pygame.draw.rect(large, _SHADOW_COLOUR, below, border_radius=radius * supersample)
    if border:
        pygame.draw.rect(large, border_colour, outer, border_radius=radius * supersample)
    inside = fill_colour or _transparent(border_colour)
    pygame.draw.rect(large, inside, inner, border_radius=(radius - border) * supersample)
    return pygame.transform.smoothscale(large, (width, height + shadow))


def _transparent(colour: str) -> pygame.Color:
    transparent = pygame.Color(colour)
    transparent.a = 0
    return transparent


def _slices(middle: int, source_length: int, target_length: int) -> list[_Slice]:
    """Return slices that copy the two ends, and stretch the one pixel at `middle`."""
    end = source_length - middle - 1
    return [
        _Slice(source=0, source_length=middle, target=0, target_length=middle),
        _Slice(middle, source_length=1, target=middle, target_length=target_length - middle - end),
        _Slice(middle + 1, source_length=end, target=target_length - end, target_length=end),
    ]
