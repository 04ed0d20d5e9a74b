"""This module holds the controls that offer a choice among pictures that are all on show."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from pig_game.ui import theme
from pig_game.ui.input.presses import ACTIVATE, SIDEWAYS, Action, Press
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.widgets.button import Hotspot
from pig_game.ui.widgets.focus import Control, Focus

_Value = TypeVar("_Value")

_TILE_GAP = 6
_ICON_WIDTH = 44


@dataclass
class Tiles(Control, Generic[_Value]):
    """This control is a row of tiles that share one focus, and of which one is chosen."""

    value: _Value
    choices: Mapping[_Value, tuple[str, str]]  # Each value has an icon, or "", and a label.
    on_change: Callable[[_Value], object]

    def handle(self, press: Press, focus: Focus) -> bool:
        values = list(self.choices)
        if press.action is Action.CLICK:
            index = int((press.at[0] - self.box.x) / self.box.w * len(values))
        elif press.action in SIDEWAYS:
            index = values.index(self.value) + SIDEWAYS[press.action]
        elif press.action in ACTIVATE:
            index = values.index(self.value) + 1
        else:
            return False
        # The choices wrap round, so a held key would make them flicker.
        if not press.repeated:
            self.on_change(values[index % len(values)])
        return True

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        boxes = self.box.columns(len(self.choices), _TILE_GAP)
        for value, box in zip(self.choices, boxes, strict=True):
            icon, label = self.choices[value]
            _draw_background(canvas, focus, box, is_chosen=value == self.value)
            if icon:
                icon_box, label_box = box.inset(8, 6).cut_left(_ICON_WIDTH, 4)
                canvas.draw_fitted(icon, icon_box.centre, 30)
                canvas.text(label, label_box, theme.BODY, align=LEFT)
            else:
                canvas.text(label, box.inset(8, 6), theme.BODY)


@dataclass
class Tile(Hotspot):
    """A tile is one picture that can be chosen, with a focus of its own.

    `face` is called with the canvas, the box and `details`. Its picture is cached, so it must
    depend on nothing else.
    """

    chosen: bool
    draw_face: Callable[..., None]
    details: tuple[Hashable, ...] = ()

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        _draw_background(canvas, focus, self.box, is_chosen=self.chosen)
        canvas.draw_cached(self.box, self.draw_face, *self.details)


def _draw_background(canvas: Canvas, focus: Focus, box: Box, is_chosen: bool) -> None:
    """Draw an empty tile, which is gold and ticked if it is chosen."""
    corner = min(14, box.h / 4, box.w / 4)
    if is_chosen:
        canvas.panel(box, theme.GOLD, corner, line=3.5, drop=0)
        tick_height = min(22, box.w / 2.6, box.h / 2.2)
        canvas.draw_fitted("tick", box.inset(tick_height / 5).at(1, 0), tick_height)
    else:
        colour = theme.PALE_GREEN if focus.hovers(box) else theme.WHITE
        canvas.panel(box, colour, corner, line=2.5, drop=0)
