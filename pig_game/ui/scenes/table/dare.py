"""This module lays the card for a dare over the tray."""

from pig_game.ui.acting.frame import TableFrame
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.scenes.table import layout
from pig_game.ui.sprites.dare_card import draw_dare_card

# It leaves the caption in sight, which says why a press did nothing.
_TOP_Y = 124
_CARD = Box(layout.TRAY.x, _TOP_Y, layout.TRAY.w, layout.CAPTION.y - _TOP_Y - 6)


def draw_dare(canvas: Canvas, frame: TableFrame) -> None:
    """Draw the dare that is being done, if there is one."""
    view = frame.view
    if view.dare:
        draw_dare_card(
            canvas,
            _CARD,
            view.dare,
            [view.seat],
            age=view.age,
            clock=frame.time,
            reduced_motion=frame.reduced_motion,
        )
