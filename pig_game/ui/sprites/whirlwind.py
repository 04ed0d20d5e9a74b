"""This module draws the whirlwind that swaps two players' banks."""

from pig_game.ui.render.box import Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import lerp, overshoot, progress, stepped, wave

WHIRLWIND_SECONDS = 1.95

_GROWING_SECONDS = 0.3
_GUSTS = 9
_GUST_WIDTH = 204
_TURNS_PER_SECOND = 2.2
# These are shares of the whirlwind's height.
_WIDTH_AT_THE_FOOT = 0.14
_WIDTH_AT_THE_TOP = 0.8
_SWAY = 0.06


def draw_whirlwind(
    canvas: Canvas, foot: Point, height: float, seconds: float, reduced_motion: bool = False
) -> None:
    """Draw a funnel that grows from its foot, spins, and is gone after `WHIRLWIND_SECONDS`.

    With reduced motion it stands still at its full height.
    """
    if reduced_motion:
        seconds = _GROWING_SECONDS
    grown = overshoot(progress(seconds, 0, _GROWING_SECONDS))
    faded = progress(seconds, WHIRLWIND_SECONDS - _GROWING_SECONDS, WHIRLWIND_SECONDS)
    height *= stepped(grown * (1 - faded), 1 / 8)
    if height <= 0:
        return
    for index in range(_GUSTS):
        up = index / (_GUSTS - 1)
        swing = wave(seconds - 0.4 * up, _TURNS_PER_SECOND)
        width = height * lerp(_WIDTH_AT_THE_FOOT, _WIDTH_AT_THE_TOP, up)
        at = (foot[0] + _SWAY * height * swing, foot[1] - 0.9 * height * up**1.4)
        canvas.draw_symbol("gust", at, zoom=width / _GUST_WIDTH, angle=5 * round(swing))
