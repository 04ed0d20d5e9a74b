"""Things to press."""

from collections.abc import Callable
from dataclasses import dataclass

from pig_game.ui import theme
from pig_game.ui.input.presses import Press
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import CENTRE, LEFT
from pig_game.ui.widgets.focus import Control, Focus

_PAD_KEYS = {"SPACE": "A", "ENTER": "X", "ESC": "B"}
_PALE = (theme.CREAM, theme.PALE_GREEN, theme.GOLD, theme.WHITE)


@dataclass
class Hotspot(Control):
    """Part of the picture that takes a click."""

    on_press: Callable[[], object]

    def handle(self, press: Press, focus: Focus) -> bool:
        return _pressed(press, self.on_press)

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        pass


@dataclass(kw_only=True)
class Button(Control):
    label: str
    on_press: Callable[[], object]
    colour: str = theme.CREAM
    shortcut: str = ""
    dim: bool = False  # it still takes the press, so that it can say why not
    icon: str = ""
    face: Callable[[Canvas, Box], None] | None = None  # draws the inside, in place of the label
    is_round: bool = False
    icon_colour: str = theme.GOLD
    on_pad: str = ""  # if that is not the usual one for its shortcut

    def handle(self, press: Press, focus: Focus) -> bool:
        return _pressed(press, self.on_press)

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        box, colour = self.box, theme.mix(self.colour, theme.DIM, 0.7) if self.dim else self.colour
        if focus.hovers(box) and not self.dim:
            lighter = 0.9 if colour == theme.CREAM else 0.25
            box, colour = box.moved(0, -2), theme.mix(colour, theme.WHITE, lighter)
        on_pad = self.on_pad or _PAD_KEYS.get(self.shortcut, "")
        shortcut = on_pad if focus.context.by_pad else self.shortcut
        pale = self.colour in _PALE
        canvas.draw_cached(
            box,
            _draw_button,
            colour,
            self.label,
            shortcut,
            self.icon,
            self.icon_colour,
            pale,
            self.is_round,
        )
        if self.face:
            self.face(canvas, box)


def _pressed(press: Press, on_press: Callable[[], object]) -> bool:
    if press.is_a_tap:
        on_press()
    return press.is_a_tap


def _draw_button(
    canvas: Canvas,
    box: Box,
    colour: str,
    label: str,
    shortcut: str,
    icon: str,
    icon_colour: str,
    pale: bool,
    is_round: bool,
) -> None:
    large = box.h > 56
    line = theme.LINE if large else theme.THIN_LINE
    corner = box.h if is_round else min(24, box.h / 3, box.w / 3)
    canvas.panel(box.moved(0, 7 if large and not pale else 3), theme.INK, corner, 0, drop=0)
    canvas.panel(box, colour, corner, line, drop=0)
    if large and not pale:
        canvas.pill(Box(box.x + 22, box.y + 8, box.w - 44, 5), theme.mix(colour, theme.WHITE, 0.35))
    if icon and not label:
        canvas.draw_fitted(icon, box.centre, min(box.w * 0.55, box.h * 0.6), icon_colour)
        return
    inside = around(box.centre, box.w, min(box.h - 8, 44)).inset(
        min(box.w / 16, 16) if large else 8, 0
    )
    size = 32 if box.h > 70 else 28 if large else theme.BODY if box.h > 40 else theme.SMALL
    if icon:
        spot, inside = inside.cut_left(
            min(box.h * (0.92 if box.h > 70 else 0.72), box.w * 0.3), 4 + 5 * (box.w > 200)
        )
        canvas.draw_fitted(icon, spot.centre, spot.w * 0.86, icon_colour)
    if (
        shortcut
        and inside.w
        > canvas.width_of(label, size * 0.8) + canvas.width_of(shortcut, theme.SMALL) + 16
    ):
        inside = _draw_key(canvas, shortcut, inside, large)
    align = LEFT if shortcut or icon else CENTRE
    canvas.text(
        label, inside, size, theme.INK if pale else theme.WHITE, align, 0 if pale else size / 9
    )


def _draw_key(canvas: Canvas, name: str, inside: Box, large: bool) -> Box:
    """Returns the room that is left."""
    strip, rest = inside.cut_right(canvas.width_of(name, theme.SMALL) + (18 if large else 10), 2)
    cap = around(strip.centre, strip.w, 32 if large else 24)
    canvas.panel(cap, theme.WHITE, 7, theme.THIN_LINE if large else 2, drop=0)
    canvas.text(name, cap, theme.SMALL)
    return rest
