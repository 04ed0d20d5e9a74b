"""A name being typed. While it has the focus it takes every letter and Space."""

from collections.abc import Callable
from dataclasses import dataclass

from pig_game.engine.names import MAX_NAME, printable
from pig_game.text.troubles import NAME_TOO_LONG
from pig_game.ui import theme
from pig_game.ui.input.presses import Action, Press
from pig_game.ui.navigation.routes import OpenKeypad
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.widgets.focus import Control, Focus

_KEYBOARD = 64


def with_typed(text: str, typed: str) -> str:
    return printable(text + typed).lstrip()


def draw_entry(canvas: Canvas, box: Box, text: str, hint: str, caret: bool) -> None:
    canvas.text(text or hint, box, theme.LARGE, theme.INK if text else theme.SOFT_INK, LEFT)
    if caret:
        x = box.x + min(box.w, canvas.width_of(text, theme.LARGE) if text else -4)
        canvas.fill(Box(x, box.centre[1] - 14, 2.5, 28), theme.BLUE)


@dataclass
class Field(Control):
    label: str
    text: str
    hint: str
    on_change: Callable[[str], None]
    on_enter: Callable[[], object]

    takes_text = True

    def handle(self, press: Press, focus: Focus) -> bool:
        on_keyboard = self.box.cut_right(_KEYBOARD)[0].holds(press.at) and not press.repeated
        if press.action is Action.TEXT:
            text = with_typed(self.text, press.text)
            if len(text) > MAX_NAME:
                focus.context.refuse(NAME_TOO_LONG)
            self.on_change(text[:MAX_NAME])
        elif press.action is Action.ERASE:
            self.on_change(self.text[:-1])
        elif press.action is Action.ENTER:
            self.on_enter()
        elif press.action is Action.CONFIRM or (press.action is Action.CLICK and on_keyboard):
            focus.context.go(OpenKeypad(self.label, self.text, self.on_change))
        else:
            return False
        return True

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        canvas.panel(self.box, theme.WHITE, self.box.h / 3, theme.THIN_LINE, drop=0)
        keyboard, entry = self.box.cut_right(_KEYBOARD)
        canvas.prop("keyboard", keyboard.centre, 30 if focus.hovers(keyboard) else 25)
        draw_entry(
            canvas, entry.inset(16, 8).moved(4, 0), self.text, self.hint, focus.key == self.key
        )
