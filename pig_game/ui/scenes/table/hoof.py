"""This module draws the hoof that points at what to press."""

import cmath
import math

from pig_game.ui.render.box import Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import hop, stepped
from pig_game.ui.scenes.table import layout
from pig_game.ui.scenes.table.frame import TableFrame

_TAPS_PER_SECOND = 1.6


def point_at_roll(canvas: Canvas, frame: TableFrame) -> None:
    """Point at the Roll button, from a side where the hoof hides neither the sum nor a label.

    With real dice it points at the tray, since any one face would be a wrong hint.
    """
    buttons = layout.move_buttons(frame.view)
    roll = buttons.roll
    if frame.view.takes_faces:
        _draw_hoof(canvas, frame, layout.DICE.at(0.14, 0.6), angle=-58.8)
    elif buttons.picker:
        # From the left it would hide how many dice are picked.
        _draw_hoof(canvas, frame, (roll.right - 22, roll.y + 6), angle=69.3)
    else:
        _draw_hoof(canvas, frame, (roll.x + 26, roll.y + 52), angle=-79.8)


def point_at_hold(canvas: Canvas, frame: TableFrame) -> None:
    """Point at the Hold button, if there is one."""
    hold = layout.move_buttons(frame.view).hold
    if hold:
        _draw_hoof(canvas, frame, (hold.right - 22, hold.y + 2), angle=42)


def _draw_hoof(canvas: Canvas, frame: TableFrame, tip: Point, angle: float) -> None:
    """Draw the hoof tapping on a point. It comes from `angle` degrees clockwise of straight up."""
    lift = 0 if frame.reduced_motion else 14 * hop(frame.time * _TAPS_PER_SECOND % 1)
    offset = cmath.rect(lift, math.radians(angle - 90))
    canvas.draw_symbol("tap", tip, zoom=stepped(1.2 - lift / 20, 0.1))
    at = (tip[0] + offset.real, tip[1] + offset.imag)
    canvas.draw_symbol("pointing-hoof", at, size=0.85, angle=angle)
