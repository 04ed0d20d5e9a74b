"""This module holds the dialog that asks before something is done."""

from pig_game.storage.troubles import Refused
from pig_game.text.language import _
from pig_game.text.troubles import refusal
from pig_game.ui import theme
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import Ask, To
from pig_game.ui.navigation.scene import Dialog
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control
from pig_game.ui.widgets.hold_button import HoldButton


class _Layout:
    """The detail sits above the two answers."""

    def __init__(self, body: Box) -> None:
        answers, self.detail = body.cut_bottom(66, 16)
        self.no, self.yes = answers.columns(2, 22)


class Confirm(Dialog):
    """This dialog asks a question, and gives the focus to the safe answer."""

    name = "confirm"
    size = (680, 310)

    def __init__(self, context: Context, ask: Ask) -> None:
        super().__init__(context)
        self._ask = ask
        self._layout = _Layout(self.body)

    def draw(self, canvas: Canvas) -> None:
        self.draw_dialog(canvas, self._ask.question)
        canvas.text(self._ask.detail, self._layout.detail, theme.LARGE, theme.SOFT_INK)
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        no = Button(
            "no",
            self._layout.no,
            label=_("No"),
            on_press=self.back,
            colour=theme.GREEN,
            shortcut="ESC",
        )
        return [no, self._yes_button()]

    def _yes_button(self) -> Control:
        """Return the button that agrees, which has to be held down if it destroys something."""
        box, label = self._layout.yes, self._ask.yes
        if self._ask.destroys:
            return HoldButton("yes", box, label=label, on_held=self._agree)
        return Button("yes", box, label=label, on_press=self._agree, colour=theme.RED)

    def _agree(self) -> None:
        """Do what was asked and leave the dialog. If the store refuses, say why."""
        try:
            route = self._ask.on_yes()
            self.context.go(route or To.BACK)
        except Refused as refused:
            self.context.refuse(refusal(refused))
            self.back()
