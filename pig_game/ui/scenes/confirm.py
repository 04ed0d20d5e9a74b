"""Asks before something is done. The safe answer has the focus."""

from pig_game.storage.troubles import Refused
from pig_game.text.troubles import refusal
from pig_game.ui import theme
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import Ask, To
from pig_game.ui.navigation.scene import Dialog
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control
from pig_game.ui.widgets.hold_button import HoldButton


class Confirm(Dialog):
    name = "confirm"
    size = (680, 310)

    def __init__(self, context: Context, ask: Ask) -> None:
        super().__init__(context)
        self._ask = ask
        self._foot, self._detail = self.body.cut_bottom(66, 16)

    def draw(self, canvas: Canvas) -> None:
        self.draw_dialog(canvas, self._ask.question)
        canvas.text(self._ask.detail, self._detail, 22, theme.SOFT_INK)
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        no, yes = self._foot.columns(2, 22)
        return [
            Button("no", no, label="No", on_press=self.back, colour=theme.GREEN, shortcut="ESC"),
            HoldButton("yes", yes, self._ask.yes, self._agree)
            if self._ask.destroys
            else Button("yes", yes, label=self._ask.yes, on_press=self._agree, colour=theme.RED),
        ]

    def _agree(self) -> None:
        try:
            self.context.go(self._ask.on_yes() or To.BACK)
        except Refused as refused:
            self.context.refuse(refusal(refused))
            self.back()
