"""A choice among a few pictures, all on show."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from pig_game.ui import theme
from pig_game.ui.input.presses import ACTIVATE, SIDEWAYS, Action, Press
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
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
            chosen = value == self.value
            colour = theme.GOLD if chosen else theme.WHITE if focus.hovers(box) else theme.PAPER
            canvas.panel(
                box, colour, 14, 3 if chosen else 2, theme.INK if chosen else theme.RULED, drop=0
            )
            icon, words = box.inset(8, 6).cut_left(44, 4)
            canvas.prop(sign, icon.centre, 30)
            canvas.text(label, words, theme.BODY, align=LEFT)
            if chosen:
                canvas.prop("tick", box.inset(7).at(1, 0), 22)
