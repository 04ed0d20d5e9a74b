"""A rounded box. A small one is drawn finely and stretched, so that any size is cheap."""

from functools import lru_cache
from itertools import product

import pygame

from pig_game.ui.render.sprite import Sprite, clear

_SHADOW = (0, 0, 0, 56)


def paint_box(
    _: float, size: tuple[int, int], r: int, thick: int, fill: str | None, edge: str, fall: int
) -> Sprite:
    """All in pixels: the corners' radius, the edge's thickness, and how far the shadow falls."""
    side = 2 * r + 1
    tall = min(size[1], side + fall)
    small = _smallest(r, tall, thick, fill, edge, fall)
    box = clear((size[0], size[1] + fall))
    columns, rows = (
        _cuts(r, side, size[0]),
        _cuts(min(r + fall, tall - r - 1), tall + fall, size[1] + fall),
    )
    for (x, w, to_x, to_w), (y, h, to_y, to_h) in product(columns, rows):
        if to_w and to_h:
            piece = box.subsurface(to_x, to_y, to_w, to_h)
            pygame.transform.scale(small.subsurface(x, y, w, h), (to_w, to_h), piece)
    return Sprite(box)


@lru_cache(maxsize=128)
def _smallest(
    r: int, tall: int, thick: int, fill: str | None, edge: str, fall: int
) -> pygame.Surface:
    side, fine = 2 * r + 1, 4 if r < 24 else 2
    large = clear((side * fine, (tall + fall) * fine))
    # Shrinking mixes in the colour of what is clear.
    large.fill((*pygame.Color(edge if thick else fill or edge)[:3], 0))
    outer = pygame.Rect(0, 0, side * fine, tall * fine)
    inner = outer.inflate(-2 * thick * fine, -2 * thick * fine)
    if fall:
        pygame.draw.rect(large, _SHADOW, outer.move(0, fall * fine), border_radius=r * fine)
    if thick:
        pygame.draw.rect(large, edge, outer, border_radius=r * fine)
    inside = fill or (*pygame.Color(edge)[:3], 0)
    pygame.draw.rect(large, inside, inner, border_radius=(r - thick) * fine)
    return pygame.transform.smoothscale(large, (side, tall + fall))


def _cuts(at: int, length: int, wanted: int) -> list[tuple[int, int, int, int]]:
    """The two ends are copied, and the one pixel between them is stretched."""
    rest = length - at - 1
    return [(0, at, 0, at), (at, 1, at, wanted - at - rest), (at + 1, rest, wanted - rest, rest)]
