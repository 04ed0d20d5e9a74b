"""This module holds the control that sets a volume."""

from collections.abc import Callable
from dataclasses import dataclass

from pig_game.storage.preferences import VOLUMES
from pig_game.ui import theme
from pig_game.ui.input.presses import SIDEWAYS, Action, Press
from pig_game.ui.render.box import around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.widgets.focus import Control, Focus


@dataclass
class Volume(Control):
    """This control shows a volume as a row of coins, which grow from left to right."""

    value: int
    on_change: Callable[[int], object]

    def handle(self, press: Press, focus: Focus) -> bool:
        if press.action is Action.CLICK:
            wanted = int((press.at[0] - self.box.x) / self.box.w * len(VOLUMES))
        elif press.action in SIDEWAYS:
            wanted = self.value + SIDEWAYS[press.action]
        elif press.action is Action.SCROLL:
            wanted = self.value + press.amount
        else:
            return False
        if wanted in VOLUMES and wanted != self.value:
            self.on_change(wanted)
        return True

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        colour = theme.WHITE if focus.hovers(self.box) else theme.PAPER
        canvas.panel(self.box, colour, corner=14, line=2, edge=theme.RULED, drop=0)
        silence, *cells = self.box.columns(len(VOLUMES))
        canvas.draw_fitted("silent", silence.moved(4, 0).centre, 24)
        for level, cell in enumerate(cells, start=1):
            diameter = 20 + 2 * level
            if level <= self.value:
                canvas.draw_symbol("snout-coin", cell.centre, 1.1, zoom=diameter / 42)
            else:
                canvas.pill(around(cell.centre, diameter - 6, diameter - 6), theme.RULED)
