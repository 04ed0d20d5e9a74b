"""Things to press."""

from collections.abc import Callable
from dataclasses import dataclass

from pig_game.ui import theme
from pig_game.ui.input.presses import ACTIVATE, Action, Press
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas, remembered
from pig_game.ui.render.lettering import CENTRE, LEFT
from pig_game.ui.widgets.focus import Control, Focus

_PAD_KEYS = {"SPACE": "A", "ENTER": "X", "ESC": "B", "C": "Y"}
_PALE = (theme.CREAM, theme.PALE_GREEN, theme.GOLD, theme.WHITE)


@dataclass
class Button(Control):
    label: str
    on_press: Callable[[], object]
    colour: str = theme.CREAM
    shortcut: str = ""
    dim: bool = False  # it still takes the press, so that it can say why not
    icon: str = ""
    face: Callable[[Canvas, Box], None] | None = None  # draws the inside, in place of the label

    def handle(self, press: Press, focus: Focus) -> bool:
        if press.action in (*ACTIVATE, Action.CLICK) and not press.repeated:
            self.on_press()
            return True
        return False

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        box, colour = self.box, theme.DIM if self.dim else self.colour
        if focus.hovers(box) and not self.dim:
            box, colour = box.moved(0, -2), theme.mix(colour, theme.WHITE, _lightening(colour))
        shortcut = _PAD_KEYS.get(self.shortcut, "") if focus.context.by_pad else self.shortcut
        pale = self.colour in _PALE or self.dim
        _draw_button(canvas, box, colour, self.label, shortcut, self.icon, pale)
        if self.face:
            self.face(canvas, box)


@remembered
def _draw_button(
    canvas: Canvas, box: Box, colour: str, label: str, shortcut: str, icon: str, pale: bool
) -> None:
    large = box.h > 56
    line = theme.LINE if box.h > 44 else theme.THIN_LINE
    canvas.panel(box, colour, min(theme.CORNER, box.h / 3), line, drop=line + 1)
    inside = around(box.centre, box.w, min(box.h - 8, 36)).inset(
        min(box.w / 14, 20) if large else 8, 0
    )
    if icon and not label:
        canvas.prop(icon, box.centre, min(28, box.h * 0.5))
    elif icon:
        spot, inside = inside.cut_right(50)
        canvas.prop(icon, spot.centre, box.h * 0.58)
    elif shortcut:
        inside = _draw_key(canvas, shortcut, inside, large)
    size = theme.HEADING if large else theme.BODY if box.h > 40 else theme.SMALL
    align = LEFT if shortcut or icon else CENTRE
    if pale:
        canvas.text(label, inside, size, align=align)
    else:
        canvas.text(label, inside, size, theme.WHITE, align, outline=size / 9)


def _lightening(colour: str) -> float:
    return 0.9 if colour == theme.CREAM else 0.25


def _draw_key(canvas: Canvas, name: str, inside: Box, large: bool) -> Box:
    """Returns the room that is left."""
    size = theme.SMALL if large else theme.SMALLEST
    strip, rest = inside.cut_right(canvas.width_of(name, size) + (20 if large else 10), 2)
    cap = around(strip.centre, strip.w, 32 if large else 24)
    canvas.panel(cap, theme.WHITE, 7, theme.THIN_LINE if large else 2, drop=0)
    canvas.text(name, cap, size)
    return rest
