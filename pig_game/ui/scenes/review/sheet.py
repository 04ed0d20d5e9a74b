"""This module holds what the sheets of the review have in common."""

from typing import Protocol

from pig_game.engine.seats import Seat
from pig_game.ui import theme
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.sprites.heads import draw_head


class Sheet(Protocol):
    """A sheet is what one tab of the review shows."""

    def intro(self) -> str:
        """Return what the owl says about the sheet."""

    def draw(self, canvas: Canvas) -> None: ...


def draw_player(canvas: Canvas, box: Box, seat: Seat, note: str = "") -> None:
    """Draw a player's head and name, with a note under the name if there is one."""
    head, name = box.cut_left(min(100, box.h), 10)
    draw_head(canvas, seat, head)
    if note:
        both_lines = around(name.centre, name.w, min(name.h, 90))
        name, note_box = both_lines.cut_top(both_lines.h * 0.55)
        canvas.text(note, note_box, theme.SMALL, theme.SOFT_INK, LEFT)
    canvas.text(seat.name, name, theme.LARGE, align=LEFT)
