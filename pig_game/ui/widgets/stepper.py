"""This module holds the controls that show a value between two arrows."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from pig_game.text.language import N_, _
from pig_game.text.troubles import out_of_range
from pig_game.ui import theme
from pig_game.ui.input.presses import SIDEWAYS, Action, Press
from pig_game.ui.navigation.routes import OpenKeypad
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.widgets.focus import Control, Focus, NumberDraft

_Value = TypeVar("_Value")

# The arrows stop at these for a number of points. Any other number can be typed.
ROUND_NUMBERS = (0, 1, *range(5, 50, 5), *range(50, 200, 10), *range(200, 1001, 50))

_ARROW_WIDTH = 38
_MAX_DRAFT_DIGITS = 5
# The keypad calls a stepper by one of these if it has neither a name nor a label.
_NAMES_BY_KEY = {
    "amount": N_("Amount"),
    "dice": N_("Dice"),
    "max_rolls": N_("Most rolls"),
    "rounds": N_("Rounds"),
    "target": N_("Target"),
}


class _Layout:
    """A wide control has its label at the left, and any other has it on top."""

    def __init__(self, box: Box, has_label: bool) -> None:
        self.is_wide = box.w > 6 * box.h
        if not has_label:
            self.label, rest = box, box
        elif self.is_wide:
            rest, self.label = box.inset(10, 0).cut_right(min(300, box.w * 0.55))
        else:
            self.label, rest = box.cut_top(min(28, box.h * 0.4))
        self.left_arrow, rest = rest.cut_left(_ARROW_WIDTH)
        self.right_arrow, self.value = rest.cut_right(_ARROW_WIDTH)


@dataclass
class _ArrowControl(Control):
    """An arrow control shows a value between two arrows that change it."""

    label: str

    @abstractmethod
    def step(self, direction: int) -> None:
        """Change to the next value (1) or the previous one (-1)."""

    @abstractmethod
    def activate(self, press: Press, focus: Focus) -> None:
        """Act on a tap on the value itself."""

    def can_step(self, direction: int) -> bool:
        return True

    def handle(self, press: Press, focus: Focus) -> bool:
        direction = self._direction_of(press)
        if direction:
            focus.draft = None
            if self.can_step(direction):
                self.step(direction)
        elif press.is_a_tap:
            self.activate(press, focus)
        else:
            return False
        return True

    def _direction_of(self, press: Press) -> int:
        """Return which way a press steps the value, or 0 if it does not."""
        if press.action is Action.SCROLL:
            return press.amount
        if press.action is Action.CLICK:
            layout = self._layout()
            if layout.left_arrow.contains(press.at):
                return -1
            if layout.right_arrow.contains(press.at):
                return 1
        return SIDEWAYS.get(press.action, 0)

    def _draw_with_value(
        self, canvas: Canvas, focus: Focus, text: str, *, size: float, colour: str
    ) -> None:
        """Draw the whole control, with this text as its value."""
        layout = self._layout()
        if not self.label:
            canvas.panel(self.box, corner=self.box.h / 3, line=theme.THIN_LINE, drop=0)
        elif layout.is_wide:
            canvas.text(self.label, layout.label, align=LEFT)
        else:
            canvas.text(self.label, layout.label, theme.SMALL)
        value = layout.value
        if focus.hovers(value):
            canvas.panel(value.inset(0, 3), theme.WHITE, corner=8, line=2, edge=theme.RULED, drop=0)
        line = around(value.centre, value.w - 4, min(value.h, 40))
        canvas.text(text, line, max(theme.SMALL, min(size, value.h * 0.8)), colour)
        self._draw_arrow(canvas, focus, layout.left_arrow, -1)
        self._draw_arrow(canvas, focus, layout.right_arrow, 1)

    def _draw_arrow(self, canvas: Canvas, focus: Focus, box: Box, direction: int) -> None:
        is_enabled = self.can_step(direction)
        icon = "left" if direction < 0 else "right"
        colour = theme.GOLD if is_enabled else theme.RULED
        zoom = 1.2 if is_enabled and focus.hovers(box) else 1
        canvas.draw_fitted(icon, box.centre, min(34, box.h - 8), colour, zoom)

    def _layout(self) -> _Layout:
        return _Layout(self.box, has_label=bool(self.label))


@dataclass
class Stepper(_ArrowControl):
    """A stepper holds a number, which can be stepped, typed, or entered on the keypad."""

    value: int
    allowed: range
    on_change: Callable[[int], object]
    stops: Sequence[int] = ()  # The arrows stop only at these, if there are any, and at the ends.
    below: str = ""  # This labels a choice under the lowest number, which `on_change` gets as 0.
    show: Callable[[int], str] = str
    name: str = ""  # The keypad uses this in place of the label.

    def can_step(self, direction: int) -> bool:
        return self._next_stop(direction) != self.value

    def step(self, direction: int) -> None:
        self.on_change(self._next_stop(direction))

    def activate(self, press: Press, focus: Focus) -> None:
        """Finish the number that is being typed, or open the keypad if there is none."""
        if focus.draft:
            focus.draft = None
        else:
            focus.context.go(OpenKeypad(self._name, "", self._set_from_keypad, self.allowed))

    def handle(self, press: Press, focus: Focus) -> bool:
        if press.action is Action.DIGIT:
            self._set_draft(focus, self._digits_after_typing(focus, press.amount))
        elif press.action is Action.ERASE:
            digits = focus.draft.digits if focus.draft else str(self.value)
            self._set_draft(focus, digits[:-1])
        else:
            return super().handle(press, focus)
        return True

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        colour = theme.INK
        if focus.draft and focus.key == self.key:
            text = f"{focus.draft.digits}_"
            if focus.draft.digits != str(self.value):
                colour = theme.WARNING
        elif self.below and self.value == 0:
            text = self.below
        else:
            text = self.show(self.value)
        self._draw_with_value(canvas, focus, text, size=theme.TITLE, colour=colour)

    @property
    def _name(self) -> str:
        """The keypad and any refusal call the number by this name."""
        return self.name or self.label or _(_NAMES_BY_KEY[self.key])

    def _set_from_keypad(self, digits: str) -> None:
        self.on_change(int(digits))

    def _digits_after_typing(self, focus: Focus, digit: int) -> str:
        """Return the draft with one more digit. Where only one digit fits, it replaces the last."""
        if not focus.draft or self.allowed[-1] < 10:
            return str(digit)
        return f"{focus.draft.digits.lstrip('0')}{digit}"[:_MAX_DRAFT_DIGITS]

    def _set_draft(self, focus: Focus, digits: str) -> None:
        """Show the typed digits, and take them as the value if they are allowed."""
        fallback = focus.draft.fallback if focus.draft else self.value
        focus.draft = NumberDraft(digits, fallback)
        if digits and int(digits) in self.allowed:
            self.on_change(int(digits))
            return
        self.on_change(fallback)
        if digits:
            focus.context.refuse(out_of_range(self._name, self.allowed))

    def _next_stop(self, direction: int) -> int:
        """Return the nearest stop in this direction, or the value itself if there is none."""
        stops = [stop for stop in self.stops or self.allowed if stop in self.allowed]
        stops += [self.allowed[0], self.allowed[-1]]
        if self.below:
            stops.append(0)
        if direction > 0:
            return min((stop for stop in stops if stop > self.value), default=self.value)
        return max((stop for stop in stops if stop < self.value), default=self.value)


@dataclass
class Chooser(_ArrowControl, Generic[_Value]):
    """A chooser holds one of a few labelled choices, which wrap round at both ends."""

    value: _Value
    choices: Mapping[_Value, str]
    on_change: Callable[[_Value], object]
    size: int = theme.LARGE

    def step(self, direction: int) -> None:
        values = list(self.choices)
        index = values.index(self.value) + direction
        self.on_change(values[index % len(values)])

    def activate(self, press: Press, focus: Focus) -> None:
        self.step(1)

    def handle(self, press: Press, focus: Focus) -> bool:
        # The choices wrap round, so a held key would make them flicker.
        if press.repeated and press.action in (*SIDEWAYS, Action.CLICK):
            return True
        return super().handle(press, focus)

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        text = self.choices[self.value]
        self._draw_with_value(canvas, focus, text, size=self.size, colour=theme.INK)
