"""A value between two arrows: a number, which can also be typed, or one of a few choices."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from pig_game.text.troubles import out_of_range
from pig_game.ui import theme
from pig_game.ui.input.presses import SIDEWAYS, Action, Press
from pig_game.ui.navigation.routes import OpenKeypad
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.widgets.focus import Control, Focus

_Value = TypeVar("_Value")

# Where the arrows stop for a number of points. Any other number can be typed.
ROUND_NUMBERS = (0, 1, *range(5, 50, 5), *range(50, 200, 10), *range(200, 1001, 50))

_ARROW = 38
_LONGEST_DRAFT = 5


@dataclass
class _Arrows(Control):
    """A wide one has its label at the left, and any other has it on top."""

    label: str

    @abstractmethod
    def step(self, way: int) -> None: ...

    @abstractmethod
    def activate(self, press: Press, focus: Focus) -> None: ...

    def can_step(self, way: int) -> bool:
        return True

    def handle(self, press: Press, focus: Focus) -> bool:
        _, left, _, right = self._parts()
        way = SIDEWAYS.get(press.action, press.amount if press.action is Action.SCROLL else 0)
        if press.action is Action.CLICK:
            way = right.holds(press.at) - left.holds(press.at)
        if way:
            focus.draft = None
            if self.can_step(way):
                self.step(way)
        elif press.is_a_tap:
            self.activate(press, focus)
        else:
            return False
        return True

    def draw_value(self, canvas: Canvas, focus: Focus, text: str, size: float, colour: str) -> None:
        label, left, middle, right = self._parts()
        if not self.label:
            canvas.panel(self.box, corner=self.box.h / 3, line=theme.THIN_LINE, drop=0)
        elif label.y == middle.y:
            canvas.text(self.label, label, align=LEFT)
        else:
            canvas.text(self.label, label, theme.SMALL)
        if focus.hovers(middle):
            canvas.panel(middle.inset(0, 3), theme.WHITE, 8, 2, theme.RULED, drop=0)
        line = around(middle.centre, middle.w - 4, min(middle.h, 40))
        canvas.text(text, line, max(theme.SMALL, min(size, middle.h * 0.8)), colour)
        for name, box, way in (("left", left, -1), ("right", right, 1)):
            live = self.can_step(way)
            zoom, colour = (
                1.2 if live and focus.hovers(box) else 1,
                theme.GOLD if live else theme.RULED,
            )
            canvas.draw_fitted(name, box.centre, min(34, box.h - 8), colour, zoom)

    def _parts(self) -> tuple[Box, Box, Box, Box]:
        if not self.label:
            label = value = self.box
        elif self.box.w > 6 * self.box.h:
            value, label = self.box.inset(10, 0).cut_right(min(300, self.box.w * 0.55))
        else:
            label, value = self.box.cut_top(min(28, self.box.h * 0.4))
        left, value = value.cut_left(_ARROW)
        right, middle = value.cut_right(_ARROW)
        return label, left, middle, right


@dataclass
class Stepper(_Arrows):
    value: int
    allowed: range
    on_change: Callable[[int], object]
    stops: Sequence[int] = ()
    below: str = ""  # a choice under the lowest number, given to `on_change` as 0
    show: Callable[[int], str] = str
    name: str = ""  # for the keypad, if neither its label nor its key will do

    def can_step(self, way: int) -> bool:
        return self._next(way) != self.value

    def step(self, way: int) -> None:
        self.on_change(self._next(way))

    def activate(self, press: Press, focus: Focus) -> None:
        if not focus.draft:
            focus.context.go(
                OpenKeypad(self._name, "", lambda text: self.on_change(int(text)), self.allowed)
            )
        focus.draft = None

    def handle(self, press: Press, focus: Focus) -> bool:
        if press.action not in (Action.DIGIT, Action.ERASE):
            return super().handle(press, focus)
        typed, before = focus.draft or ("", self.value)
        if press.action is Action.ERASE:
            typed = (typed if focus.draft else str(self.value))[:-1]
        else:
            one_digit = self.allowed[-1] < 10
            typed = f"{'' if one_digit else typed.lstrip('0')}{press.amount}"[:_LONGEST_DRAFT]
        focus.draft = typed, before
        valid = bool(typed) and int(typed) in self.allowed
        self.on_change(int(typed) if valid else before)
        if typed and not valid:
            focus.context.refuse(out_of_range(self._name, self.allowed))
        return True

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        text = self.below if self.below and not self.value else self.show(self.value)
        colour = theme.INK
        if focus.draft and focus.key == self.key:
            text = f"{focus.draft[0]}_"
            colour = colour if focus.draft[0] == str(self.value) else theme.WARNING
        self.draw_value(canvas, focus, text, 34, colour)

    @property
    def _name(self) -> str:
        return self.name or self.label or self.key.replace("_", " ").capitalize()

    def _next(self, way: int) -> int:
        ends = (self.allowed[0], self.allowed[-1], *[0] * bool(self.below))
        stops = (*ends, *(stop for stop in self.stops or self.allowed if stop in self.allowed))
        ahead = [stop for stop in stops if (stop - self.value) * way > 0]
        return min(ahead, key=lambda stop: abs(stop - self.value), default=self.value)


@dataclass
class Chooser(_Arrows, Generic[_Value]):
    value: _Value
    choices: Mapping[_Value, str]
    on_change: Callable[[_Value], object]
    size: int = 22

    def step(self, way: int) -> None:
        values = list(self.choices)
        self.on_change(values[(values.index(self.value) + way) % len(values)])

    def activate(self, press: Press, focus: Focus) -> None:
        self.step(1)

    def handle(self, press: Press, focus: Focus) -> bool:
        # The choices go round and round, so a held key would make them flicker.
        return (press.repeated and press.action in (*SIDEWAYS, Action.CLICK)) or super().handle(
            press, focus
        )

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        self.draw_value(canvas, focus, self.choices[self.value], self.size, theme.INK)
