"""This module chooses where the pointing hoof goes at the table."""

from pig_game.ui.acting.frame import TableFrame
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.scenes.table import layout
from pig_game.ui.sprites.hoof import FROM_ABOVE_RIGHT, FROM_LEFT, FROM_RIGHT_ALONG_TOP, point_at


def point_at_roll(canvas: Canvas, frame: TableFrame) -> None:
    """Point at the Roll button, from a side where the hoof hides neither the sum nor a label.

    With real dice it points at the tray, since any one face would be a wrong hint.
    """
    buttons = layout.move_buttons(frame.view)
    if frame.view.takes_faces:
        target, approach = layout.DICE, FROM_LEFT
    elif buttons.picker:
        # From the left it would hide how many dice are picked.
        target, approach = buttons.roll, FROM_RIGHT_ALONG_TOP
    else:
        target, approach = buttons.roll, FROM_LEFT
    point_at(canvas, target, approach, frame.time, frame.reduced_motion)


def point_at_hold(canvas: Canvas, frame: TableFrame) -> None:
    """Point at the Hold button, if there is one."""
    hold = layout.move_buttons(frame.view).hold
    if hold:
        point_at(canvas, hold, FROM_ABOVE_RIGHT, frame.time, frame.reduced_motion)
