"""Which control the keys go to. Controls are made afresh each frame, and known by their keys."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial

from pig_game.ui import theme
from pig_game.ui.input.presses import SIDEWAYS, UP_AND_DOWN, Action, Press
from pig_game.ui.navigation.context import Context
from pig_game.ui.render.box import STAGE, Box, Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.widgets.entry import Entry

_MOVES = {Action.NEXT: 1, Action.PREVIOUS: -1, **UP_AND_DOWN, **SIDEWAYS}
_WAYS = {**UP_AND_DOWN, **SIDEWAYS}
_ASIDE = 4  # how many steps ahead are as far as one to the side


@dataclass
class Control(ABC):
    key: str
    box: Box

    takes_text = False
    dangerous = False  # it gets the focus only by a deliberate key

    @abstractmethod
    def draw(self, canvas: Canvas, focus: "Focus") -> None: ...

    @abstractmethod
    def handle(self, press: Press, focus: "Focus") -> bool:
        """Whether the press was used."""

    @property
    def ring(self) -> Box:
        """What the focus ring goes round."""
        return self.box

    def holds(self, point: Point) -> bool:
        return self.box.holds(point)

    def part_at(self, point: Point) -> Hashable:
        """What a click there would land on."""
        return self.key


def control_at(controls: Sequence[Control], point: Point) -> Control | None:
    return next((control for control in reversed(controls) if control.holds(point)), None)


def _distance(here: Control, arrow: Action, there: Control) -> float:
    """Going that way, and round from the far edge if need be."""
    a, b = (c.box if arrow in SIDEWAYS else c.box.transposed for c in (here, there))
    ahead = b.x - a.right if _WAYS[arrow] > 0 else a.x - b.right
    aside = max(0, b.y - a.bottom, a.y - b.bottom)
    return (ahead + 1) % (100 * STAGE.w) + _ASIDE * aside + abs(b.centre[1] - a.centre[1]) / 20


@dataclass
class LongPress:
    """A press that has to last."""

    control: Control
    press: Press
    on_done: Callable[[], object]
    seconds: float = 0


class Focus:
    """If it goes `by_sight`, an arrow leads to whatever lies that way. If not, the arrows follow
    the order of the controls, as Tab always does."""

    def __init__(self, context: Context, by_sight: bool = False) -> None:
        self.context, self._by_sight = context, by_sight
        self.key = ""
        # A number being typed into the focused stepper, and the value to return to if it is bad.
        self.draft: tuple[str, int] | None = None
        self.entry: Entry | None = None  # the caret in the focused field
        self.hold: LongPress | None = None

    def update(self, dt: float) -> None:
        if not (hold := self.hold):
            return
        slid_off = hold.press.action is Action.CLICK and not self.hovers(hold.control.box)
        hold.seconds += dt
        if slid_off or self.context.held_alone is not hold.press:
            self.hold = None
        elif hold.seconds >= theme.LONG_HOLD:
            self.hold = None
            hold.on_done()

    def find(self, controls: Sequence[Control]) -> Control | None:
        return next((c for c in controls if c.key == self.key), controls[0] if controls else None)

    def hovers(self, box: Box) -> bool:
        return box.holds(self.context.pointer)

    def move_to(self, key: str) -> None:
        if key != self.key:
            self.key, self.draft, self.entry = key, None, None

    def handle(self, press: Press, controls: Sequence[Control]) -> bool:
        if press.action in (Action.CLICK, Action.SCROLL):
            control = control_at(controls, press.at)
            if (
                control
                and press.action is Action.CLICK
                and not (press.repeated or control.dangerous)
            ):
                self.move_to(control.key)
            return bool(control and control.handle(press, self))
        control = self.find(controls)
        if not control:
            return False
        self.move_to(control.key)
        if control.handle(press, self):
            return True
        if press.action in _MOVES:
            stops = [c for c in controls if c is control or not (c.dangerous and press.repeated)]
            if self._by_sight and press.action in _WAYS:
                self.move_to(min(stops, key=partial(_distance, control, press.action)).key)
            else:
                number = stops.index(control) + _MOVES[press.action]
                self.move_to(stops[number % len(stops)].key)
            return True
        return False

    def draw(self, canvas: Canvas, controls: Sequence[Control]) -> None:
        for control in controls:
            control.draw(canvas, self)
        self.draw_ring(canvas, controls)

    def draw_ring(self, canvas: Canvas, controls: Sequence[Control]) -> None:
        if focused := self.find(controls):
            # Gold within ink shows on any background.
            for grown, line, edge in ((8, 8, theme.INK), (6, 4.5, theme.GOLD)):
                corner = min(theme.CORNER, focused.ring.h / 3) + grown
                canvas.panel(focused.ring.inset(-grown), None, corner, line, edge, drop=0)
