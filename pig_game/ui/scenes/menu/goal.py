"""The target, or the number of rounds, on the chosen card."""

from collections.abc import Hashable
from dataclasses import dataclass

from pig_game.ui import theme
from pig_game.ui.input.presses import Action, Press
from pig_game.ui.render.box import Box, Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.widgets.focus import Focus
from pig_game.ui.widgets.stepper import Stepper

_PICKS = {"target": (30, 50, 100, 200), "rounds": (3, 5, 10, 20)}


@dataclass
class Goal(Stepper):
    """A few to pick from, and a last one for any other, which is typed."""

    def part_at(self, point: Point) -> Hashable:
        return next((pick for pick, box in self._pills() if box.holds(point)), self.key)

    def handle(self, press: Press, focus: Focus) -> bool:
        if press.action is not Action.CLICK:
            return super().handle(press, focus)
        for pick, box in self._pills():
            if box.holds(press.at) and not press.repeated:
                focus.draft = None
                self.on_change(pick) if pick else self.activate(press, focus)
        return True

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        typing = focus.draft[0] if focus.draft and focus.key == self.key else None
        other = typing is not None or self.value not in _PICKS[self.key]
        for pick, box in self._pills():
            chosen = (pick == self.value and not other) or (other and not pick)
            colour = (
                theme.GOLD if chosen else theme.PALE_GREEN if focus.hovers(box) else theme.WHITE
            )
            canvas.pill(box, colour, 4 if chosen else 2.5)
            if pick or other:
                shown = str(pick or self.value) if pick or typing is None else f"{typing}_"
                canvas.text(shown, box.inset(5, 4), 23)
            else:
                canvas.draw_fitted("keyboard", box.centre, 22)

    def _pills(self) -> list[tuple[int, Box]]:
        picks = (*_PICKS[self.key], 0)
        return list(zip(picks, self.box.columns(len(picks), 6), strict=True))
