"""A button for whatever destroys something. It has to be held down while a ring fills."""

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

# Not Space, which is the key that children lean on.
_HOLDING = (Action.ENTER, Action.CONFIRM, Action.CLICK)
_RADIUS, _STEPS = 17, 40


@dataclass
class HoldButton(Control):
    label: str
    on_held: Callable[[], object]

    dangerous = True

    def handle(self, press: Press, focus: Focus) -> bool:
        if not press.is_a_tap:
            return False
        focus.context.notices.answer(keep_holding())
        if press.action in _HOLDING:
            focus.hold = LongPress(self, press, lambda: self._finish(focus))
        return True

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        held = focus.hold.seconds if focus.hold and focus.hold.control.key == self.key else 0
        box = self.box.moved(0, 3 if held else -2 * focus.hovers(self.box))
        canvas.panel(box, theme.RED, drop=2 if held else theme.DROP)
        ring, label = box.inset(14, 12).cut_right(2 * _RADIUS + 14)
        canvas.text(self.label, label, theme.HEADING, theme.WHITE, outline=3)
        filled = round(_STEPS * held / theme.LONG_HOLD)
        canvas.shapes(_ring(filled), around((0, 0), 3 * _RADIUS, 3 * _RADIUS), ring.centre)

    def _finish(self, focus: Focus) -> None:
        focus.context.notices.answer("")
        self.on_held()


def _ring(filled: int) -> str:
    points = (cmath.rect(_RADIUS, math.tau * (n / _STEPS - 0.25)) for n in range(filled + 1))
    arc = "L".join(f"{point.real:.1f} {point.imag:.1f}" for point in points)
    return (
        f'<g fill="none"><circle r="{_RADIUS}" stroke-width="13"/>'
        f'<circle r="{_RADIUS}" stroke="{theme.SOFT_INK}" stroke-width="7"/>'
        f'<path d="M{arc}" stroke="{theme.GOLD}" stroke-width="7"/></g>'
    )
