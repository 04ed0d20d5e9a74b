"""This module holds the controls that do something when they are pressed."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from pig_game.text.language import N_, _
from pig_game.ui import theme
from pig_game.ui.input.presses import Press
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import CENTRE, LEFT
from pig_game.ui.widgets.focus import Control, Focus

_KEY_CAPS = {
    # Translators: This is a key cap on a button. Room is very tight.
    "SPACE": N_("SPACE"),
    # Translators: This is a key cap on a button. Room is very tight.
    "ENTER": N_("ENTER"),
    # Translators: This is a key cap on a button. Room is very tight.
    "ESC": N_("ESC"),
    # Translators: This is the Start button of a gamepad. Room is very tight.
    "START": N_("START"),
}
_PAD_BUTTONS = {"SPACE": "A", "ENTER": "X", "ESC": "B"}
_PALE_COLOURS = (theme.CREAM, theme.PALE_GREEN, theme.GOLD, theme.WHITE)

_SMALL_HEIGHT = 40
_MEDIUM_HEIGHT = 56
_LARGE_HEIGHT = 70
_NARROW_WIDTH = 200
# A label may shrink to this fraction of its size to make room for a key cap.
_LABEL_SHRINK = 0.75


@dataclass
class Hotspot(Control):
    """A hotspot is a part of the picture that takes a click, and draws nothing itself."""

    on_press: Callable[[], object]

    def handle(self, press: Press, focus: Focus) -> bool:
        if press.is_a_tap:
            self.on_press()
        return press.is_a_tap

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        pass


@dataclass(kw_only=True)
class Button(Control):
    """A button shows a label, an icon or both, and the key that presses it if there is room.

    `shortcut` and `on_pad` are untranslated ids such as "SPACE". They only choose the key cap that
    is drawn: the scene handles the key itself.
    """

    label: str
    on_press: Callable[[], object]
    colour: str = theme.CREAM
    shortcut: str = ""
    dim: bool = False  # A dim button still takes the press, so that it can say why not.
    icon: str = ""
    # This draws the inside, in place of a label.
    draw_face: Callable[[Canvas, Box], None] | None = None
    is_round: bool = False
    icon_colour: str = theme.GOLD
    on_pad: str = ""  # This is needed only if the shortcut's usual gamepad button is wrong.

    def handle(self, press: Press, focus: Focus) -> bool:
        if press.is_a_tap:
            self.on_press()
        return press.is_a_tap

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        box, colour = self.box, self.colour
        if self.dim:
            colour = theme.mix(colour, theme.DIM, 0.7)
        elif focus.hovers(box):
            box = box.moved(0, -2)
            colour = theme.mix(colour, theme.WHITE, 0.9 if colour == theme.CREAM else 0.25)
        look = _Look(
            colour=colour,
            label=self.label,
            key_cap=self._key_cap(focus.context.by_pad),
            icon=self.icon,
            icon_colour=self.icon_colour,
            is_pale=self.colour in _PALE_COLOURS,
            is_round=self.is_round,
        )
        canvas.draw_cached(box, _draw_button, look)
        if self.draw_face:
            self.draw_face(canvas, box)

    def _key_cap(self, by_pad: bool) -> str:
        """Return the translated name of the key or gamepad button, or "" if there is none."""
        key = self.shortcut
        if by_pad:
            key = self.on_pad or _PAD_BUTTONS.get(self.shortcut, "")
        # A single letter is the same in every language.
        return _(_KEY_CAPS[key]) if len(key) > 1 else key


class _Look(NamedTuple):
    """A look holds everything that decides a button's picture, so that it can be cached."""

    colour: str
    label: str
    key_cap: str
    icon: str
    icon_colour: str
    is_pale: bool
    is_round: bool


def _draw_button(canvas: Canvas, box: Box, look: _Look) -> None:
    _draw_background(canvas, box, look)
    if look.icon and not look.label:
        height = min(box.w * 0.55, box.h * 0.6)
        canvas.draw_fitted(look.icon, box.centre, height, look.icon_colour)
        return
    is_large = box.h > _MEDIUM_HEIGHT
    margin = min(box.w / 16, 16) if is_large else 8
    room = around(box.centre, box.w, min(box.h - 8, 44)).inset(margin, 0)
    size = _label_size(box)
    if look.icon:
        room = _draw_icon(canvas, box, room, look)
    if look.key_cap and _fits_key_cap(canvas, room, look, size):
        room = _draw_key_cap(canvas, room, look.key_cap, is_large)
    align = LEFT if look.key_cap or look.icon else CENTRE
    if look.is_pale:
        canvas.text(look.label, room, size, theme.INK, align)
    else:
        canvas.text(look.label, room, size, theme.WHITE, align, outline=size / 9)


def _draw_background(canvas: Canvas, box: Box, look: _Look) -> None:
    """Draw the button's shadow and body, with a shine if it is large and bright."""
    is_large = box.h > _MEDIUM_HEIGHT
    is_glossy = is_large and not look.is_pale
    corner = box.h if look.is_round else min(24, box.h / 3, box.w / 3)
    shadow = box.moved(0, 7 if is_glossy else 3)
    canvas.panel(shadow, theme.INK, corner, line=0, drop=0)
    canvas.panel(box, look.colour, corner, theme.LINE if is_large else theme.THIN_LINE, drop=0)
    if is_glossy:
        shine = Box(box.x + 22, box.y + 8, box.w - 44, 5)
        canvas.pill(shine, theme.mix(look.colour, theme.WHITE, 0.35))


def _label_size(box: Box) -> int:
    if box.h > _MEDIUM_HEIGHT:
        return theme.HEADING
    if box.h > _SMALL_HEIGHT:
        return theme.BODY
    return theme.SMALL


def _draw_icon(canvas: Canvas, box: Box, room: Box, look: _Look) -> Box:
    """Draw the icon at the left of `room`, and return the room that is left."""
    width = box.h * (0.92 if box.h > _LARGE_HEIGHT else 0.72)
    gap = 9 if box.w > _NARROW_WIDTH else 4
    icon, rest = room.cut_left(min(width, box.w * 0.3), gap)
    canvas.draw_within(look.icon, around(icon.centre, icon.w, icon.w * 0.86), look.icon_colour)
    return rest


def _fits_key_cap(canvas: Canvas, room: Box, look: _Look, label_size: int) -> bool:
    """Return whether the key cap fits beside the label."""
    label_width = canvas.width_of(look.label, label_size * _LABEL_SHRINK)
    return room.w > label_width + canvas.width_of(look.key_cap, theme.SMALL) + 16


def _draw_key_cap(canvas: Canvas, room: Box, name: str, is_large: bool) -> Box:
    """Draw a key cap at the right of `room`, and return the room that is left."""
    if is_large:
        padding, height, line = 18, 32, theme.THIN_LINE
    else:
        padding, height, line = 10, 24, 2
    strip, rest = room.cut_right(canvas.width_of(name, theme.SMALL) + padding, 2)
    cap = around(strip.centre, strip.w, height)
    canvas.panel(cap, theme.WHITE, corner=7, line=line, drop=0)
    canvas.text(name, cap, theme.SMALL)
    return rest
