"""This module holds the button that guards whatever destroys something."""

import cmath
import math
from collections.abc import Callable
from dataclasses import dataclass

from pig_game.text.troubles import keep_holding
from pig_game.ui import theme
from pig_game.ui.input.presses import Action, Press
from pig_game.ui.render.box import around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.widgets.focus import Control, Focus, LongPress

# Space is left out, because it is the key that children lean on.
_HOLDING_ACTIONS = (Action.ENTER, Action.CONFIRM, Action.CLICK)
_RING_RADIUS = 17
_RING_SEGMENTS = 40
_RING_FRAME = around((0, 0), 3 * _RING_RADIUS, 3 * _RING_RADIUS)


@dataclass
class HoldButton(Control):
    """A hold button has to be held down until its ring has filled."""

    label: str
    on_held: Callable[[], object]

    dangerous = True

    def handle(self, press: Press, focus: Focus) -> bool:
        if not press.is_a_tap:
            return False
        focus.context.notices.answer(keep_holding())
        if press.action in _HOLDING_ACTIONS:
            focus.long_press = LongPress(self, press, lambda: self._finish(focus))
        return True

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        seconds = self._seconds_held(focus)
        box, drop = self.box, theme.DROP
        if seconds:
            box, drop = box.moved(0, 3), 2
        elif focus.hovers(box):
            box = box.moved(0, -2)
        canvas.panel(box, theme.RED, drop=drop)
        ring, label = box.inset(14, 12).cut_right(2 * _RING_RADIUS + 14)
        canvas.text(self.label, label, theme.HEADING, theme.WHITE, outline=3)
        filled_segments = round(_RING_SEGMENTS * seconds / theme.LONG_HOLD_SECONDS)
        canvas.shapes(_ring_svg(filled_segments), _RING_FRAME, ring.centre)

    def _seconds_held(self, focus: Focus) -> float:
        if focus.long_press and focus.long_press.control.key == self.key:
            return focus.long_press.seconds
        return 0

    def _finish(self, focus: Focus) -> None:
        """Withdraw the notice that says to keep holding, and act."""
        focus.context.notices.answer("")
        self.on_held()


def _ring_svg(filled_segments: int) -> str:
    """Return the SVG of a ring that is filled clockwise from the top."""
    turns = [i / _RING_SEGMENTS - 0.25 for i in range(filled_segments + 1)]
    points = [cmath.rect(_RING_RADIUS, math.tau * turn) for turn in turns]
    arc = "L".join(f"{point.real:.1f} {point.imag:.1f}" for point in points)
    return (
        f'<g fill="none"><circle r="{_RING_RADIUS}" stroke-width="13"/>'
        f'<circle r="{_RING_RADIUS}" stroke="{theme.SOFT_INK}" stroke-width="7"/>'
        f'<path d="M{arc}" stroke="{theme.GOLD}" stroke-width="7"/></g>'
    )
