"""A rounded box, made of four corners and flat colour so that any size is cheap."""

import pygame

from pig_game.ui.render import art
from pig_game.ui.render.art import Sprite
from pig_game.ui.render.box import Box
from pig_game.ui.render.repaint import Mark, Pixels, flat
from pig_game.ui.render.sprite_cache import SpriteCache

_SHADOW = 56


def box_marks(
    cache: SpriteCache, rect: Pixels, r: int, thick: int, fill: str | None, edge: str, fall: int
) -> list[Mark]:
    """All in pixels: the corners' radius, the edge's thickness, and how far the shadow falls."""
    x, y, w, h = rect
    left, top, right, bottom = x, y, x + w - r, y + h - r
    across, down = w - 2 * r, h - 2 * r
    marks = []
    if fall:
        marks.append(
            Mark(cache.now((_paint_shadow, (w, r, fall))).surface, (x, bottom, w, r + fall))
        )
    for number, at in enumerate(((left, top), (right, top), (left, bottom), (right, bottom))):
        circle = cache.now((_paint_circle, (r, thick, fill, edge)))
        marks.append(Mark(cache.now((_quarter, (circle, number))).surface, (*at, r, r)))
    if fill:
        marks += [flat(fill, (x + r, at, across, r)) for at in (top, bottom)]
        marks.append(flat(fill, (x, y + r, w, down)))
    if thick:
        marks += [flat(edge, (x + r, at, across, thick)) for at in (y, y + h - thick)]
        marks += [flat(edge, (at, y + r, thick, down)) for at in (x, x + w - thick)]
    return marks


def _paint_circle(_: float, r: int, thick: int, fill: str | None, edge: str) -> Sprite:
    """Its bottom right quarter."""
    stroke = f'stroke="{edge}" stroke-width="{thick}"' if thick else 'stroke="none"'
    circle = f'<circle r="{r - thick / 2}" fill="{fill or "none"}" {stroke}/>'
    return art.render(circle, Box(0, 0, r, r), 1)


def _quarter(_: float, circle: Sprite, number: int) -> Sprite:
    return Sprite(pygame.transform.flip(circle.surface, number % 2 == 0, number < 2))


def _paint_shadow(_: float, width: int, r: int, fall: int) -> Sprite:
    disc = f'<circle r="{r}" cy="{fall}" stroke="none" fill="#000000" opacity="{_SHADOW / 255}"/>'
    end = art.render(disc, Box(0, 0, r, r + fall), 1).surface
    shadow = pygame.Surface((width, r + fall), pygame.SRCALPHA)
    shadow.fill((0, 0, 0, _SHADOW), (r, r, width - 2 * r, fall))
    shadow.blit(pygame.transform.flip(end, True, False), (0, 0))
    shadow.blit(end, (width - r, 0))
    return Sprite(shadow)
