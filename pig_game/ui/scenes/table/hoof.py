"""The pointing hoof."""

import cmath
import math

from pig_game.ui.render.box import Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import hop, stepped
from pig_game.ui.scenes.table import layout
from pig_game.ui.scenes.table.frame import TableFrame

_SLANT = 42


def point_at_roll(canvas: Canvas, frame: TableFrame) -> None:
    """With real dice it points at the tray, since any one face would be a wrong hint."""
    rules, row = frame.view.setup.rules, layout.BUTTONS
    if frame.view.takes_faces:
        _draw_hoof(canvas, frame, layout.DICE.at(0.14, 0.6), -1.4)
    elif rules.pick_dice:
        # From the left it would hide how many dice are picked.
        hold = 0 if rules.one_throw else (row.w - layout.PICKER) / 2
        _draw_hoof(canvas, frame, (row.right - hold - 22, row.y + 6), 1.65)
    else:
        _draw_hoof(canvas, frame, (row.x + 26, row.y + 52), -1.9)


def point_at_hold(canvas: Canvas, frame: TableFrame) -> None:
    _draw_hoof(canvas, frame, (layout.BUTTONS.right - 22, layout.BUTTONS.y + 2), 1)


def _draw_hoof(canvas: Canvas, frame: TableFrame, tip: Point, side: float) -> None:
    """It comes in from that side, where it hides neither the sum nor the label."""
    back = 0 if frame.reduced_motion else 14 * hop(frame.time * 1.6 % 1)
    away = cmath.rect(back, math.radians(side * _SLANT - 90))
    canvas.draw_symbol("tap", tip, zoom=stepped(1.2 - back / 20, 0.1))
    canvas.draw_symbol(
        "pointing-hoof", (tip[0] + away.real, tip[1] + away.imag), 0.85, angle=side * _SLANT
    )
