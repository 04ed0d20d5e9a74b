"""A painted picture, and the ways in which one is bent."""

from dataclasses import dataclass
from typing import NamedTuple

import pygame

from pig_game.ui.render.box import Box

# A large one waits longer, which keeps it out of the busy first frames of a scene.
_OFTEN, _PIXELS_A_DRAW = 5, 25_000
_NEARLY_SOLID = 249


class Words(NamedTuple):
    text: str
    box: Box
    size: float


@dataclass(eq=False, slots=True)
class Sprite:
    """`x` and `y` are the pixel that goes on the point where it is stamped."""

    surface: pygame.Surface
    x: float = 0
    y: float = 0
    words: tuple[Words, ...] = ()
    rough: bool = False
    wanted: bool = False  # lately, from its cache
    packed: pygame.Surface | None = None
    drawn: int = 0

    @property
    def pixels(self) -> int:
        return self.surface.get_width() * self.surface.get_height()

    @property
    def is_worth_packing(self) -> bool:
        see_through = self.surface.get_flags() & pygame.SRCALPHA
        often = self.drawn > _OFTEN + self.pixels / _PIXELS_A_DRAW
        return often and bool(see_through) and self.surface.get_alpha() == 255

    def pack(self) -> None:
        """A run-length encoded copy takes as long as three plain draws, and is then ten times as
        quick on something opaque."""
        self.packed = self.surface.copy()
        self.packed.set_alpha(255, pygame.RLEACCEL)


def cropped(sprite: Sprite) -> Sprite:
    """Clear margins take as long to bend and to draw as the rest."""
    inked = sprite.surface.get_bounding_rect().inflate(2, 2).clip(sprite.surface.get_rect())
    surface = sprite.surface.subsurface(inked).copy()
    return Sprite(surface, sprite.x - inked.x, sprite.y - inked.y, sprite.words)


def opaque(size: tuple[int, int]) -> pygame.Surface:
    """Never in the window's own format. A Mac's has alpha, and blits then leave holes in it."""
    return pygame.Surface(size, 0, 32)


def clear(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA, 32)


def posed(
    sprite: Sprite,
    across: float,
    down: float,
    angle: float,
    alpha: float,
    rough: bool = False,
) -> Sprite:
    """Stretched, then turned clockwise about its anchor. Stretching by a negative mirrors it.

    A `rough` one takes a quarter of the time, and looks the same so long as it is moving.
    """
    surface = sprite.surface
    width, height = surface.get_size()
    anchor = pygame.Vector2((sprite.x - width / 2) * across, (sprite.y - height / 2) * down)
    size = max(1, round(width * abs(across))), max(1, round(height * down))
    if size != (width, height):
        surface = (pygame.transform.scale if rough else resized)(surface, size)
    if across < 0:
        surface = pygame.transform.flip(surface, True, False)
    if angle:
        anchor = anchor.rotate(angle)
        surface = (
            pygame.transform.rotate(surface, -angle)
            if rough
            else pygame.transform.rotozoom(surface, -angle, 1)
        )
    if alpha < 1:
        surface = surface.copy() if surface is sprite.surface else surface
        surface.set_alpha(round(255 * alpha))
    middle = anchor + pygame.Vector2(surface.get_size()) / 2
    return Sprite(surface, middle.x, middle.y, rough=rough)


def resized(surface: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    smooth = pygame.transform.smoothscale(surface, size)
    # Its rounding leaves what was solid slightly see-through, which is also far slower to draw.
    alpha = pygame.surfarray.pixels_alpha(smooth).T
    alpha[alpha > _NEARLY_SOLID] = 255
    return smooth
