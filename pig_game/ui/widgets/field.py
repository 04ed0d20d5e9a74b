"""This module holds the text field in which a name is typed."""

from collections.abc import Callable
from dataclasses import dataclass

from pig_game.engine.names import tidy_name
from pig_game.ui import theme
from pig_game.ui.input.presses import SIDEWAYS, Action, Press
from pig_game.ui.navigation.routes import OpenKeypad
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.widgets.entry import EDITING, Entry
from pig_game.ui.widgets.focus import Control, Focus


class _Layout:
    """A field has its text at the left, and an icon that opens the keypad at the right."""

    def __init__(self, box: Box) -> None:
        self.keypad_icon, rest = box.cut_right(64)
        self.text = rest.inset(16, 8).moved(4, 0)


@dataclass
class Field(Control):
    """A field holds a name. While it has the focus, it takes every letter and Space."""

    label: str  # This is the keypad's title.
    text: str
    hint: str
    on_change: Callable[[str], None]
    on_enter: Callable[[], object]

    takes_text = True

    def handle(self, press: Press, focus: Focus) -> bool:
        if press.action in (*EDITING, *SIDEWAYS):
            focus.entry = self._entry(focus).edited(press, focus.context.refuse)
            if focus.entry.text != self.text:
                self.on_change(focus.entry.text)
        elif press.action is Action.ENTER:
            self.on_enter()
        elif self._opens_keypad(press):
            focus.context.go(OpenKeypad(self.label, self.text, self.on_change))
        else:
            return False
        return True

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        layout = _Layout(self.box)
        canvas.panel(self.box, theme.WHITE, self.box.h / 3, theme.THIN_LINE, drop=0)
        icon_height = 30 if focus.hovers(layout.keypad_icon) else 25
        canvas.draw_fitted("keyboard", layout.keypad_icon.centre, icon_height)
        has_focus = focus.key == self.key
        entry = self._entry(focus) if has_focus else Entry(self.text)
        entry.draw(canvas, layout.text, self.hint, caret=has_focus)

    def _opens_keypad(self, press: Press) -> bool:
        if press.action is Action.CLICK:
            return not press.repeated and _Layout(self.box).keypad_icon.contains(press.at)
        return press.action is Action.CONFIRM

    def _entry(self, focus: Focus) -> Entry:
        """Return the text with its caret, which goes to the end if something else changed it."""
        if focus.entry and tidy_name(focus.entry.text) == tidy_name(self.text):
            return focus.entry
        return Entry(self.text)
