"""This module draws the three rosettes of a stall."""

from pig_game.fair.rosettes import Rosette
from pig_game.ui import theme
from pig_game.ui.render.box import Point, around
from pig_game.ui.render.canvas import Canvas

_RIBBON_COLOURS = {
    Rosette.WIN: theme.RED,
    Rosette.WISE: theme.BLUE,
    Rosette.FEAT: theme.GREEN,
    Rosette.SECOND_FEAT: theme.PURPLE,
}
_SIGNS = {
    Rosette.WIN: "cup",
    Rosette.WISE: "owl-sign",
    Rosette.FEAT: "star",
    Rosette.SECOND_FEAT: "bolt",
}
_MIN_DIAMETER_FOR_SIGN = 30


def draw_rosette(
    canvas: Canvas, at: Point, height: float, kind: Rosette, is_won: bool, zoom: float = 1
) -> None:
    """Draw a rosette if it is won, and otherwise a ring with a picture of what earns it."""
    if is_won:
        canvas.draw_fitted("rosette", at, height, _RIBBON_COLOURS[kind], zoom)
    else:
        diameter = 0.84 * height
        ring = around(at, diameter, diameter)
        line = max(2.5, diameter / 16)
        canvas.panel(ring, theme.PAPER, corner=diameter, line=line, edge=theme.RULED, drop=0)
        if diameter > _MIN_DIAMETER_FOR_SIGN:
            canvas.draw_fitted(_SIGNS[kind], at, 0.58 * diameter, theme.PALE_GOLD)
