"""This module has the poster's control for the target, or for the number of rounds."""

from collections.abc import Hashable
from dataclasses import dataclass

from pig_game.ui import theme
from pig_game.ui.input.presses import Action, Press
from pig_game.ui.render.box import Box, Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.widgets.focus import Focus
from pig_game.ui.widgets.stepper import Stepper

_PRESETS = {"target": (30, 50, 100, 200), "rounds": (3, 5, 10, 20)}
_OTHER = 0  # the last pill, which stands for any number that is not a preset


@dataclass
class GoalPicker(Stepper):
    """A goal picker has a pill for each of a few presets, and a last one for typing any other."""

    def part_at(self, point: Point) -> Hashable:
        return next((pill for pill, box in self._pills().items() if box.contains(point)), self.key)

    def handle(self, press: Press, focus: Focus) -> bool:
        if press.action is not Action.CLICK:
            return super().handle(press, focus)
        for pill, box in self._pills().items():
            if box.contains(press.at) and not press.repeated:
                focus.draft = None
                if pill == _OTHER:
                    self.activate(press, focus)
                else:
                    self.on_change(pill)
        return True

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        other_text = self._other_text(focus)
        chosen = _OTHER if other_text else self.value
        for pill, box in self._pills().items():
            if pill == chosen:
                canvas.pill(box, theme.GOLD, theme.LINE)
            else:
                canvas.pill(box, theme.PALE_GREEN if focus.hovers(box) else theme.WHITE, 2.5)
            text = other_text if pill == _OTHER else str(pill)
            if text:
                canvas.text(text, box.inset(5, 4), theme.LARGE)
            else:
                canvas.draw_fitted("keyboard", box.centre, 22)

    def _other_text(self, focus: Focus) -> str:
        """Return what the last pill shows, which is nothing while a preset is chosen."""
        if focus.draft and focus.key == self.key:
            typed = focus.draft[0]
            return f"{typed}_"
        return "" if self.value in _PRESETS[self.key] else str(self.value)

    def _pills(self) -> dict[int, Box]:
        """Return each pill's box, by the number that it stands for."""
        pills = (*_PRESETS[self.key], _OTHER)
        return dict(zip(pills, self.box.columns(len(pills), 6), strict=True))
