"""This module draws the whirlwind of a swap, and says where it carries things."""

import math
from typing import NamedTuple

from pig_game.ui.render.box import Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import lerp, lerp_point, progress, smooth, stepped, wave

HEIGHT = 150
REACH = 105  # What it carries goes round at this distance from its middle.

_BANDS = 8
_TURNS = 2
# These are shares of the time for which things are in the air.
_GROWING_SHARE = 0.25
_PICKING_UP_SHARE = 0.3


class Carried(NamedTuple):
    """This says where something is in a whirlwind."""

    at: Point
    is_in_front: bool


def carry(start: Point, end: Point, eye: Point, fraction: float, head_start: float) -> Carried:
    """Return where something is as it is drawn in from `start`, whirled, and set down at `end`.

    Things with a different `head_start`, which is a share of one turn, keep apart.
    """
    angle = math.tau * (_TURNS * fraction + head_start)
    circling = (eye[0] + REACH * math.cos(angle), eye[1] + 0.2 * REACH * math.sin(angle))
    picked_up = smooth(progress(fraction, 0, _PICKING_UP_SHARE))
    set_down = smooth(progress(fraction, 1 - _PICKING_UP_SHARE, 1))
    at = lerp_point(lerp_point(start, circling, picked_up), end, set_down)
    return Carried(at, is_in_front=math.sin(angle) >= 0)


def draw_whirlwind(canvas: Canvas, eye: Point, fraction: float) -> None:
    """Draw a funnel around a point. It grows just before `fraction` is 0, and dies away after 1."""
    size = progress(fraction, -_GROWING_SHARE, 0) - progress(fraction, 1, 1 + _GROWING_SHARE)
    if size <= 0:
        return
    foot_x, foot_y = eye[0], eye[1] + HEIGHT / 2
    for side in (-1, 1):
        at = (foot_x + side * (24 + 6 * wave(fraction, 3)), foot_y + 6)
        canvas.draw_symbol("dust", at, zoom=stepped(1.2 * size, 0.2), facing=side)
    for band in range(_BANDS):
        height = band / (_BANDS - 1)
        x = foot_x + 14 * size * wave(fraction - 0.3 * height, 2.5)
        y = foot_y - (HEIGHT - 18) * size * height**1.25
        zoom = stepped(size * lerp(0.22, 1, height**1.3), 1 / 16)
        canvas.draw_symbol("whirl-band", (x, y), zoom=zoom)
