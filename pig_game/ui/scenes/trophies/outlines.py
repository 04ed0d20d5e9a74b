"""This module draws the outline of something that is still to be won."""

import re

from pig_game.ui import theme
from pig_game.ui.render import art
from pig_game.ui.render.box import Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.sprite import Sprite

_COLOUR = re.compile(r"#[0-9a-fA-F]{6}|currentColor")


def draw_outline(
    canvas: Canvas, name: str, at: Point, size: float, wall: str, angle: float = 0
) -> None:
    """Draw a symbol's lines in a darker shade of the wall behind it, with its origin at a point."""
    canvas.stamp(canvas.sprites.art(_paint_outline, name, size, wall), at, angle=angle)


def _paint_outline(scale: float, name: str, size: float, wall: str) -> Sprite:
    shapes, frame = art.symbols()[name]
    inside = theme.mix(wall, theme.WHITE, 0.45)
    line = theme.mix(wall, theme.INK, 0.3)
    shapes = _COLOUR.sub(lambda colour: line if colour[0] == theme.INK else inside, shapes)
    return art.paint_shapes(scale * size, f'<g stroke="{line}">{shapes}</g>', frame)
