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
_FADED_ALPHA = 0.4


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
            _draw_faded(canvas, _SIGNS[kind], at, 0.58 * diameter)


def _draw_faded(canvas: Canvas, symbol: str, at: Point, height: float) -> None:
    """Draw a symbol faintly, so that nobody takes it for a prize that they have won."""
    frame = around((0, 0), 2 * height, height + 2)
    sprite = canvas.compose(frame, Canvas.draw_fitted, symbol, (0, 0), height, theme.PALE_GOLD)
    canvas.stamp(sprite, at, alpha=_FADED_ALPHA)
