"""Keys on the screen, so that a mouse or a pad can type too. The real keys work as well."""

from functools import partial

from pig_game.text.troubles import out_of_range
from pig_game.ui import theme
from pig_game.ui.input.presses import SIDEWAYS, Action, Press
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import OpenKeypad, To
from pig_game.ui.navigation.scene import Dialog
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.entry import EDITING, Entry
from pig_game.ui.widgets.focus import Control

_LETTERS = ("abcdefghij", "klmnopqrst", "uvwxyz-'.!", "1234567890")
_DIGITS = ("12345", "67890")


class Keypad(Dialog):
    name = "keypad"
    arrows_go_by_sight = True

    def __init__(self, context: Context, request: OpenKeypad) -> None:
        super().__init__(context)
        self._request, self._entry = request, Entry(request.text)
        self._rows = _DIGITS if request.allowed else _LETTERS
        self.size = (560, 430) if request.allowed else (820, 570)
        self._box, rest = self.body.cut_top(58, 16)
        self._foot, self._keys = rest.cut_bottom(62, 18)
        self._steered = False

    @property
    def text_box(self) -> Box | None:
        return None if self._request.allowed else self._box

    def handle(self, press: Press) -> None:
        caret_key = press.action in SIDEWAYS and not (self._steered or press.by_pad)
        if press.action in (Action.TEXT, Action.DIGIT):
            self._steered = False
            self._type(press.text if press.action is Action.TEXT else str(press.amount))
        elif press.action in EDITING or caret_key:
            self._entry = self._entry.edited(press, self.context.refuse)
        elif press.action is Action.PAUSE or (press.action is Action.ENTER and not self._steered):
            self._finish()
        else:
            self._steered = self._steered or press.action is not Action.CLICK
            super().handle(press)

    def draw(self, canvas: Canvas) -> None:
        allowed = self._request.allowed
        self.draw_dialog(canvas, self._request.label)
        canvas.panel(self._box, theme.WHITE, line=theme.THIN_LINE, drop=0)
        hint = f"{allowed[0]} to {allowed[-1]}" if allowed else ""
        self._entry.draw(canvas, self._box.inset(22, 8), hint, caret=True)
        for control in self.controls():
            control.draw(canvas, self.focus)
        if self._steered or self.context.by_pad:
            self.focus.draw_ring(canvas, self.controls())

    def controls(self) -> list[Control]:
        cells = self._keys.grid(len(self._rows[0]), len(self._rows), 10)
        # Each word starts with a capital, as names do.
        case = str.upper if self._entry.before[-1:] in ("", " ") else str.lower
        keys: list[Control] = [
            Button(
                key,
                cell,
                label=case(key),
                on_press=partial(self._type, case(key)),
                colour=theme.WHITE,
            )
            for key, cell in zip("".join(self._rows), cells, strict=True)
        ]
        *space, erase, cancel, done = self._foot.columns(3 if self._request.allowed else 4, 14)
        keys += [
            Button(
                "space", box, label="Space", on_press=partial(self._type, " "), colour=theme.WHITE
            )
            for box in space
        ]
        return [
            *keys,
            Button("erase", erase, label="", on_press=self._erase, icon="erase"),
            Button("cancel", cancel, label="Cancel", on_press=self.back),
            Button("done", done, label="OK", on_press=self._finish, colour=theme.GREEN),
        ]

    def _type(self, letters: str) -> None:
        entry, allowed = self._entry.typed(letters, self.context.refuse), self._request.allowed
        if allowed and int(entry.text) > allowed[-1]:
            self.context.refuse(out_of_range(self._request.label, allowed))
        else:
            self._entry = Entry(str(int(entry.text))) if allowed and not entry.after else entry

    def _erase(self) -> None:
        self.handle(Press(Action.ERASE))

    def _finish(self) -> None:
        allowed = self._request.allowed
        if allowed and not self._entry.text:
            self.back()
        elif allowed and int(self._entry.text) not in allowed:
            self.context.refuse(out_of_range(self._request.label, allowed))
        else:
            self.context.go(To.BACK)
            self._request.on_done(self._entry.text)
