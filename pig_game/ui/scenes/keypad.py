"""This module holds the on-screen keyboard, with which a mouse or a gamepad can type."""

import math
from functools import partial

from pig_game.text.language import _, pgettext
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

_LETTERS = "abcdefghijklmnopqrstuvwxyz-'.!"
_DIGITS = "1234567890"
_LETTERS_IN_A_ROW = 10
_DIGITS_IN_A_ROW = 5


class _Layout:
    """The typed text is at the top, the keys are in the middle, and the buttons are at the foot."""

    LETTERS_SIZE = (820, 650)
    DIGITS_SIZE = (560, 430)

    def __init__(self, body: Box, is_for_numbers: bool) -> None:
        self.field, rest = body.cut_top(58, 16)
        self.text = self.field.inset(22, 8)
        foot, keys = rest.cut_bottom(62, 18)
        self.space: Box | None = None
        if is_for_numbers:
            self.erase, self.cancel, self.done = foot.columns(3, 14)
        else:
            self.space, self.erase, self.cancel, self.done = foot.columns(4, 14)
        characters = _DIGITS if is_for_numbers else _characters_for_names()
        in_a_row = _DIGITS_IN_A_ROW if is_for_numbers else _LETTERS_IN_A_ROW
        cells = keys.grid(in_a_row, math.ceil(len(characters) / in_a_row), 10)
        self.keys = dict(zip(characters, cells, strict=False))


class Keypad(Dialog):
    """This dialog takes a name or a number from keys on the screen. The real keys work as well."""

    name = "keypad"
    arrows_go_by_sight = True

    def __init__(self, context: Context, request: OpenKeypad) -> None:
        super().__init__(context)
        self._request = request
        self._entry = Entry(request.text)
        self.size = _Layout.DIGITS_SIZE if request.allowed else _Layout.LETTERS_SIZE
        self._layout = _Layout(self.body, is_for_numbers=bool(request.allowed))
        # While this is true, the arrows and Enter work the keys on screen, and not the text.
        self._is_picking_keys = False

    @property
    def text_box(self) -> Box | None:
        return None if self._request.allowed else self._layout.field

    def handle(self, press: Press) -> None:
        moves_caret = press.action in SIDEWAYS and not (self._is_picking_keys or press.by_pad)
        submits = press.action is Action.ENTER and not self._is_picking_keys
        if press.action in (Action.TEXT, Action.DIGIT):
            self._is_picking_keys = False
            self._type(press.text if press.action is Action.TEXT else str(press.amount))
        elif press.action in EDITING or moves_caret:
            self._entry = self._entry.edited(press, self.context.refuse)
        elif press.action is Action.PAUSE or submits:
            self._finish()
        else:
            if press.action is not Action.CLICK:
                self._is_picking_keys = True
            super().handle(press)

    def draw(self, canvas: Canvas) -> None:
        self.draw_dialog(canvas, self._request.label)
        canvas.panel(self._layout.field, theme.WHITE, line=theme.THIN_LINE, drop=0)
        self._entry.draw(canvas, self._layout.text, self._hint(), caret=True)
        controls = self.controls()
        for control in controls:
            control.draw(canvas, self.focus)
        if self._is_picking_keys or self.context.by_pad:
            self.focus.draw_ring(canvas, controls)

    def controls(self) -> list[Control]:
        layout = self._layout
        keys = [self._key(character, box) for character, box in layout.keys.items()]
        if layout.space:
            type_space = partial(self._type, " ")
            keys.append(
                Button(
                    "space", layout.space, label=_("Space"), on_press=type_space, colour=theme.WHITE
                )
            )
        return [
            *keys,
            Button("erase", layout.erase, label="", on_press=self._erase, icon="erase"),
            Button("cancel", layout.cancel, label=_("Cancel"), on_press=self.back),
            Button("done", layout.done, label=_("OK"), on_press=self._finish, colour=theme.GREEN),
        ]

    def _key(self, character: str, box: Box) -> Button:
        """Return the key for a character. It types a capital at the start of a word."""
        starts_word = not self._entry.before or self._entry.before.endswith(" ")
        typed = character.upper() if starts_word else character
        on_press = partial(self._type, typed)
        return Button(character, box, label=typed, on_press=on_press, colour=theme.WHITE)

    def _hint(self) -> str:
        """Return what the empty field shows: the range of a number, and nothing for a name."""
        allowed = self._request.allowed
        if not allowed:
            return ""
        # Translators: This is the range of numbers that may be typed, as in "1 to 1000".
        return _("{lowest} to {highest}").format(lowest=allowed[0], highest=allowed[-1])

    def _type(self, characters: str) -> None:
        """Insert characters at the caret, unless they would make a number too big."""
        entry = self._entry.typed(characters, self.context.refuse)
        allowed = self._request.allowed
        if allowed and int(entry.text) > allowed[-1]:
            self.context.refuse(out_of_range(self._request.label, allowed))
        elif allowed and not entry.after:
            self._entry = Entry(str(int(entry.text)))  # This drops any leading zeros.
        else:
            self._entry = entry

    def _erase(self) -> None:
        self.handle(Press(Action.ERASE))

    def _finish(self) -> None:
        """Close and hand over the text. An empty number cancels, and a bad one is refused."""
        allowed = self._request.allowed
        if allowed and not self._entry.text:
            self.back()
        elif allowed and int(self._entry.text) not in allowed:
            self.context.refuse(out_of_range(self._request.label, allowed))
        else:
            self.context.go(To.BACK)
            self._request.on_done(self._entry.text)


def _characters_for_names() -> str:
    """Return what the keys type, in order. Each language adds the letters that its names need."""
    # Translators: These are the keys that the on-screen keyboard has besides a to z, in lower case.
    # Ten make a row.
    accented = pgettext("extra keys", "áéíóúèëüñç")
    return _LETTERS + accented + _DIGITS
