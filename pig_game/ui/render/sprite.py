"""This module defines a sprite, and makes scaled, rotated and faded copies of one."""

from dataclasses import dataclass
from typing import NamedTuple

import pygame

from pig_game.ui.render.box import Box

# A transform is a scale across, a scale down, a clockwise angle in degrees, and an alpha. A
# negative scale across mirrors. It is a plain tuple, because each frame makes hundreds of them.
Transform = tuple[float, float, float, float]

_DRAWS_BEFORE_RLE = 5
# A large sprite waits longer, which keeps its encoding out of the busy first frames of a scene.
_PIXELS_PER_EXTRA_DRAW = 25_000
_NEARLY_OPAQUE_ALPHA = 249


class Words(NamedTuple):
    """This records a piece of text that was drawn, so that tests can read the screen."""

    text: str
    box: Box
    size: float


@dataclass(eq=False, slots=True)
class Sprite:
    """A sprite is a surface with an anchor: the pixel (x, y) that goes where it is stamped."""

    surface: pygame.Surface
    x: float = 0
    y: float = 0
    words: tuple[Words, ...] = ()
    is_draft: bool = False  # It was transformed without smoothing.
    recently_used: bool = False  # Its cache reads this to choose what to evict.
    rle_surface: pygame.Surface | None = None
    times_drawn: int = 0

    @property
    def pixels(self) -> int:
        return self.surface.get_width() * self.surface.get_height()

    @property
    def is_worth_encoding(self) -> bool:
        """Encoding pays for a sprite that is drawn often, has clear parts, and is not faded."""
        if self.times_drawn <= _DRAWS_BEFORE_RLE + self.pixels / _PIXELS_PER_EXTRA_DRAW:
            return False
        has_alpha_channel = bool(self.surface.get_flags() & pygame.SRCALPHA)
        return has_alpha_channel and self.surface.get_alpha() == 255

    def encode_rle(self) -> None:
        """Make a run-length encoded copy of the surface.

        That takes as long as three plain blits. The copy is then ten times as quick to blit onto
        an opaque surface.
        """
        self.rle_surface = self.surface.copy()
        self.rle_surface.set_alpha(255, pygame.RLEACCEL)


def opaque_surface(size: tuple[int, int]) -> pygame.Surface:
    """Return a new surface with no alpha channel.

    It is never in the window's own format. A Mac's has alpha, and blits then leave holes in it.
    """
    return pygame.Surface(size, 0, 32)


def transparent_surface(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA, 32)


def crop(sprite: Sprite) -> Sprite:
    """Return a copy without the transparent margins, which are as slow to draw as the rest."""
    visible = sprite.surface.get_bounding_rect().inflate(2, 2).clip(sprite.surface.get_rect())
    surface = sprite.surface.subsurface(visible).copy()
    return Sprite(surface, sprite.x - visible.x, sprite.y - visible.y, sprite.words)


def apply_transform(sprite: Sprite, transform: Transform, *, draft: bool) -> Sprite:
    """Return a copy of a sprite that is scaled, then rotated about its anchor, then faded.

    A draft is not smoothed. It takes a quarter of the time, and looks the same while it moves.
    """
    scale_x, scale_y, degrees, alpha = transform
    surface = sprite.surface
    width, height = surface.get_size()
    offset = pygame.Vector2((sprite.x - width / 2) * scale_x, (sprite.y - height / 2) * scale_y)
    size = max(1, round(width * abs(scale_x))), max(1, round(height * scale_y))
    if size != (width, height):
        surface = pygame.transform.scale(surface, size) if draft else smooth_resize(surface, size)
    if scale_x < 0:
        surface = pygame.transform.flip(surface, True, False)
    if degrees:
        offset = offset.rotate(degrees)
        if draft:
            surface = pygame.transform.rotate(surface, -degrees)
        else:
            surface = pygame.transform.rotozoom(surface, -degrees, 1)
    if alpha < 1:
        if surface is sprite.surface:
            surface = surface.copy()
        surface.set_alpha(round(255 * alpha))
    anchor = offset + pygame.Vector2(surface.get_size()) / 2
    return Sprite(surface, anchor.x, anchor.y, is_draft=draft)


def smooth_resize(surface: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """Return a smoothly scaled copy in which opaque pixels stay opaque."""
    resized = pygame.transform.smoothscale(surface, size)
    # Its rounding leaves opaque pixels slightly transparent, which is also far slower to draw.
    alpha = pygame.surfarray.pixels_alpha(resized).T
    alpha[alpha > _NEARLY_OPAQUE_ALPHA] = 255
    return resized
