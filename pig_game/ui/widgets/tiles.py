"""Choices among pictures that are all on show."""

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


@dataclass
class Tiles(Control, Generic[_Value]):
    value: _Value
    choices: Mapping[_Value, tuple[str, str]]  # a sign and a label for each
    on_change: Callable[[_Value], object]

    def handle(self, press: Press, focus: Focus) -> bool:
        values = list(self.choices)
        if press.action is Action.CLICK:
            number = int((press.at[0] - self.box.x) / self.box.w * len(values))
        elif press.action in (*SIDEWAYS, *ACTIVATE):
            number = values.index(self.value) + SIDEWAYS.get(press.action, 1)
        else:
            return False
        # The choices go round and round, so a held key would make them flicker.
        if not press.repeated:
            self.on_change(values[number % len(values)])
        return True

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        for (value, (sign, label)), box in zip(
            self.choices.items(), self.box.columns(len(self.choices), 6), strict=True
        ):
            _draw_tile(canvas, focus, box, value == self.value)
            icon, words = box.inset(8, 6).cut_left(44, 4)
            canvas.draw_fitted(sign, icon.centre, 30)
            canvas.text(label, words, theme.BODY, align=LEFT)


@dataclass
class Tile(Hotspot):
    """One picture, with a focus of its own. `face` draws it from the box and `details` alone."""

    chosen: bool
    face: Callable[..., None]
    details: tuple[Hashable, ...] = ()

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        _draw_tile(canvas, focus, self.box, self.chosen)
        canvas.draw_cached(self.box, self.face, *self.details)


def _draw_tile(canvas: Canvas, focus: Focus, box: Box, chosen: bool) -> None:
    colour = theme.GOLD if chosen else theme.PALE_GREEN if focus.hovers(box) else theme.WHITE
    canvas.panel(box, colour, min(14, box.h / 4, box.w / 4), 3.5 if chosen else 2.5, drop=0)
    if chosen:
        size = min(22, box.w / 2.6, box.h / 2.2)
        canvas.draw_fitted("tick", box.inset(size / 5).at(1, 0), size)
