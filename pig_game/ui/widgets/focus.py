"""This module decides which control gets each press.

Controls are made afresh every frame, so the focus knows them by their keys, and keeps whatever
they need to remember between frames.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from pig_game.ui import theme
from pig_game.ui.input.presses import SIDEWAYS, UP_AND_DOWN, Action, Press
from pig_game.ui.navigation.context import Context
from pig_game.ui.render.box import STAGE, Box, Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.widgets.entry import Entry

_ARROW_DIRECTIONS = {**UP_AND_DOWN, **SIDEWAYS}
_FOCUS_DIRECTIONS = {Action.NEXT: 1, Action.PREVIOUS: -1, **_ARROW_DIRECTIONS}
_SIDEWAYS_WEIGHT = 4  # One step to the side counts as this many steps ahead.
_OFF_CENTRE_WEIGHT = 1 / 20  # This only breaks ties between controls that are both in line.
_WRAP_DISTANCE = 100 * STAGE.w  # Any control that lies behind is further than any that lies ahead.


@dataclass
class Control(ABC):
    """A control is anything on a screen that can take the focus or a click."""

    key: str
    box: Box

    takes_text = False
    dangerous = False  # A dangerous control gets the focus only from a deliberate key press.

    @abstractmethod
    def draw(self, canvas: Canvas, focus: "Focus") -> None: ...

    @abstractmethod
    def handle(self, press: Press, focus: "Focus") -> bool:
        """Act on a press, and return whether it was used."""

    @property
    def ring(self) -> Box:
        """The focus ring goes round this box."""
        return self.box

    def contains(self, point: Point) -> bool:
        """Return whether a click at this point lands on the control."""
        return self.box.contains(point)

    def part_at(self, point: Point) -> Hashable:
        """Return a value that identifies the part of the control that lies at this point."""
        return self.key


def control_at(controls: Sequence[Control], point: Point) -> Control | None:
    """Return the topmost control at this point, if there is one."""
    for control in reversed(controls):
        if control.contains(point):
            return control
    return None


def _distance(origin: Control, arrow: Action, target: Control) -> float:
    """Return how far the target lies in the arrow's direction, wrapping round at the edge."""
    start, end = origin.box, target.box
    if arrow in UP_AND_DOWN:
        start, end = start.transposed, end.transposed
    ahead = end.x - start.right if _ARROW_DIRECTIONS[arrow] > 0 else start.x - end.right
    aside = max(0, end.y - start.bottom, start.y - end.bottom)
    off_centre = abs(end.centre[1] - start.centre[1])
    # The 1 keeps a control that touches this one from being rounded to lie behind it.
    return (ahead + 1) % _WRAP_DISTANCE + _SIDEWAYS_WEIGHT * aside + _OFF_CENTRE_WEIGHT * off_centre


@dataclass
class LongPress:
    """A long press is one that does something only after it has been held for a while."""

    control: Control
    press: Press
    on_done: Callable[[], object]
    seconds: float = 0


class NumberDraft(NamedTuple):
    """A draft is a number that is being typed into a stepper."""

    digits: str
    fallback: int  # The stepper returns to this value while the digits are not allowed.


class Focus:
    """The focus remembers which control the keys go to, and moves between controls.

    With `by_sight`, an arrow leads to whatever lies that way. Without it, the arrows follow the
    order of the controls, as Tab always does.
    """

    def __init__(self, context: Context, by_sight: bool = False) -> None:
        self.context = context
        self._by_sight = by_sight
        self.key = ""
        self.draft: NumberDraft | None = None  # This belongs to the focused stepper.
        self.entry: Entry | None = None  # This belongs to the focused field.
        self.long_press: LongPress | None = None

    def update(self, dt: float) -> None:
        """Time the long press, if there is one, and finish or cancel it."""
        held = self.long_press
        if not held:
            return
        held.seconds += dt
        slid_off = held.press.action is Action.CLICK and not self.hovers(held.control.box)
        if slid_off or self.context.held_alone is not held.press:
            self.long_press = None
        elif held.seconds >= theme.LONG_HOLD_SECONDS:
            self.long_press = None
            held.on_done()

    def find(self, controls: Sequence[Control]) -> Control | None:
        """Return the focused control, or the first control if none has the focus."""
        for control in controls:
            if control.key == self.key:
                return control
        return controls[0] if controls else None

    def hovers(self, box: Box) -> bool:
        """Return whether the mouse pointer is over this box."""
        return box.contains(self.context.pointer)

    def move_to(self, key: str) -> None:
        """Focus the control with this key, and forget what was being typed in any other."""
        if key != self.key:
            self.key = key
            self.draft = None
            self.entry = None

    def handle(self, press: Press, controls: Sequence[Control]) -> bool:
        """Give a press to a control, or move the focus with it. Return whether it was used."""
        if press.action in (Action.CLICK, Action.SCROLL):
            return self._handle_mouse(press, controls)
        focused = self.find(controls)
        if not focused:
            return False
        self.move_to(focused.key)
        if focused.handle(press, self):
            return True
        if press.action in _FOCUS_DIRECTIONS:
            self.move_to(self._neighbour(focused, press, controls).key)
            return True
        return False

    def draw(self, canvas: Canvas, controls: Sequence[Control]) -> None:
        """Draw the controls, and the ring round the focused one."""
        for control in controls:
            control.draw(canvas, self)
        self.draw_ring(canvas, controls)

    def draw_ring(self, canvas: Canvas, controls: Sequence[Control]) -> None:
        """Draw the ring round the focused control."""
        focused = self.find(controls)
        if not focused:
            return
        # Gold within ink shows on any background.
        for margin, line, colour in ((8, 8, theme.INK), (6, 4.5, theme.GOLD)):
            corner = min(theme.CORNER, focused.ring.h / 3) + margin
            canvas.panel(focused.ring.inset(-margin), None, corner, line=line, edge=colour, drop=0)

    def _handle_mouse(self, press: Press, controls: Sequence[Control]) -> bool:
        """Give a click or a scroll to the control under the pointer."""
        control = control_at(controls, press.at)
        if not control:
            return False
        if press.action is Action.CLICK and not press.repeated and not control.dangerous:
            self.move_to(control.key)
        return control.handle(press, self)

    def _neighbour(self, focused: Control, press: Press, controls: Sequence[Control]) -> Control:
        """Return the control that Tab or an arrow leads to. A held key skips dangerous ones."""
        stops = list(controls)
        if press.repeated:
            stops = [control for control in controls if control is focused or not control.dangerous]
        if self._by_sight and press.action in _ARROW_DIRECTIONS:
            return min(stops, key=partial(_distance, focused, press.action))
        index = stops.index(focused) + _FOCUS_DIRECTIONS[press.action]
        return stops[index % len(stops)]
