"""A name being typed. While it has the focus it takes every letter and Space."""

from collections.abc import Callable
from dataclasses import dataclass

from pig_game.engine.names import tidy_name
from pig_game.ui import theme
from pig_game.ui.input.presses import SIDEWAYS, Action, Press
from pig_game.ui.navigation.routes import OpenKeypad
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.widgets.entry import EDITING, Entry
from pig_game.ui.widgets.focus import Control, Focus

_KEYBOARD = 64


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
        if press.action in (*EDITING, *SIDEWAYS):
            focus.entry = self._entry(focus).edited(press, focus.context.refuse)
            if focus.entry.text != self.text:
                self.on_change(focus.entry.text)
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
        canvas.draw_fitted("keyboard", keyboard.centre, 30 if focus.hovers(keyboard) else 25)
        typed_in = focus.key == self.key
        shown = self._entry(focus) if typed_in else Entry(self.text)
        shown.draw(canvas, entry.inset(16, 8).moved(4, 0), self.hint, caret=typed_in)

    def _entry(self, focus: Focus) -> Entry:
        """The caret goes to the end if something else has changed the text."""
        entry = focus.entry
        return (
            entry if entry and tidy_name(entry.text) == tidy_name(self.text) else Entry(self.text)
        )
