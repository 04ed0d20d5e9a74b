"""The three rosettes of a stall."""

from pig_game.fair.rosettes import Rosette
from pig_game.ui import theme
from pig_game.ui.render.box import Point, around
from pig_game.ui.render.canvas import Canvas

_RIBBONS = {Rosette.WIN: theme.RED, Rosette.WISE: theme.BLUE, Rosette.FEAT: theme.GREEN}
_SIGNS = {Rosette.WIN: "cup", Rosette.WISE: "owl-sign", Rosette.FEAT: "star"}
_ROOMY = 30


def draw_rosette(
    canvas: Canvas, at: Point, height: float, kind: Rosette, is_won: bool, zoom: float = 1
) -> None:
    """One that is still to be won is a ring, with a picture of what earns it if there is room."""
    if is_won:
        canvas.draw_fitted("rosette", at, height, _RIBBONS[kind], zoom)
    else:
        side = 0.84 * height
        canvas.panel(
            around(at, side, side), theme.PAPER, side, max(2.5, side / 16), theme.RULED, drop=0
        )
        if side > _ROOMY:
            canvas.draw_fitted(_SIGNS[kind], at, 0.58 * side, theme.PALE_GOLD)
