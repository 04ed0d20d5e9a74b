"""This module draws a hoof that points at what to press."""

import cmath
import math
from typing import NamedTuple

from pig_game.ui import theme
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import hop, lerp

_TAPS_PER_SECOND = 1.6
_LIFT = 14
_HOOF_SIZE = 0.85
# The tip lands this far within the target, which is not as far as any label.
_TIP_INSET = 7
# The ring lies this far outside the target, when the hoof is down and when it is lifted.
_RING_MARGINS = (8, 5)
_RING_LINE = 5
_LARGEST_CORNER = 24


class Approach(NamedTuple):
    """An approach says where on a box's edge the hoof lands, and which way it comes from."""

    across: float
    down: float
    angle: float  # This is in degrees, clockwise of straight up.


FROM_LEFT = Approach(across=0, down=0.6, angle=-80)
FROM_ABOVE_RIGHT = Approach(across=0.94, down=0, angle=42)
FROM_RIGHT_ALONG_TOP = Approach(across=0.94, down=0, angle=69)


def point_at(
    canvas: Canvas, target: Box, approach: Approach, time: float, reduced_motion: bool
) -> None:
    """Draw the hoof tapping the edge of a box, and a ring round it that hides nothing inside."""
    lifted = 0 if reduced_motion else hop(time * _TAPS_PER_SECOND % 1)
    margin = round(lerp(*_RING_MARGINS, lifted))
    corner = min(_LARGEST_CORNER, target.h / 3) + margin
    canvas.panel(target.inset(-margin), None, corner, line=_RING_LINE, edge=theme.WHITE, drop=0)
    x, y = target.inset(_TIP_INSET).at(approach.across, approach.down)
    lift = cmath.rect(_LIFT * lifted, math.radians(approach.angle - 90))
    tip = (x + lift.real, y + lift.imag)
    canvas.draw_symbol("pointing-hoof", tip, size=_HOOF_SIZE, angle=approach.angle)
