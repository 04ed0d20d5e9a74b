"""This module has the switch between Take turns and All together."""

from collections.abc import Callable
from dataclasses import dataclass

from pig_game.text.language import _
from pig_game.ui import theme
from pig_game.ui.input.presses import Action, Press
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.widgets.focus import Control, Focus

_LABEL_HEIGHT = 22


@dataclass(kw_only=True)
class WayToPlay(Control):
    """This switch has a picture of each way. With `turns_only`, the second is locked."""

    together: bool
    turns_only: bool
    on_change: Callable[[bool], object]

    def handle(self, press: Press, focus: Focus) -> bool:
        if not press.is_a_tap:
            return False
        if press.action is Action.CLICK:
            self.on_change(press.at[0] > self.box.centre[0])
        else:
            self.on_change(not self.together)
        return True

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        canvas.draw_cached(self.box, _draw_switch, self.together, self.turns_only)


def _draw_switch(canvas: Canvas, box: Box, together: bool, turns_only: bool) -> None:
    canvas.panel(box, theme.CREAM, line=theme.THIN_LINE, drop=3)
    turns, all_together = box.columns(2)
    chosen = all_together if together else turns
    canvas.panel(chosen, theme.GOLD, drop=0)
    # Translators: This and the next are the two ways to play. Room is tight.
    _draw_way(canvas, turns, "take-turns", _("Take turns"))
    _draw_way(canvas, all_together, "all-together", _("All together"))
    canvas.draw_fitted("tick", chosen.inset(8, 6).at(1, 0), 24)
    if turns_only:
        canvas.draw_fitted("lock", all_together.at(0.5, 0.4), 40)


def _draw_way(canvas: Canvas, box: Box, symbol: str, label: str) -> None:
    words, picture = box.inset(6, 4).cut_bottom(_LABEL_HEIGHT)
    canvas.draw_fitted(symbol, picture.moved(0, 1).centre, picture.h)
    canvas.text(label, words, theme.SMALL)
