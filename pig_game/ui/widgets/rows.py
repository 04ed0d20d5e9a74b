"""A list that scrolls, with one row chosen."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from pig_game.ui import theme
from pig_game.ui.input.presses import ACTIVATE, SIDEWAYS, UP_AND_DOWN, Action, Press
from pig_game.ui.render.box import Box, Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.widgets.focus import Control, Focus

_PAGER = 34


@dataclass
class Rows(Control):
    count: int
    per_page: int
    chosen: int
    on_choose: Callable[[int], object]
    draw_row: Callable[[Canvas, Box, int], None]
    on_activate: Callable[[], object] | None = None
    marks_choice: bool = True
    columns: int = 1

    @property
    def ring(self) -> Box:
        return dict(self._rows()).get(self.chosen, self.box).inset(4)

    def part_at(self, point: Point) -> Hashable:
        return next((number for number, box in self._rows() if box.holds(point)), None)

    def handle(self, press: Press, focus: Focus) -> bool:
        if press.action in UP_AND_DOWN:
            wanted = self.chosen + self.columns * UP_AND_DOWN[press.action]
        elif press.action in SIDEWAYS and self.columns > 1:
            wanted = self.chosen + SIDEWAYS[press.action]
        elif press.action is Action.SCROLL:
            wanted = self.chosen - press.amount
        elif press.action is Action.CLICK:
            targets = [*self._rows(), *self._pager()]
            wanted = next((number for number, box in targets if box.holds(press.at)), -1)
        elif press.action in ACTIVATE and self.on_activate:
            self.on_activate()
            return True
        else:
            return False
        if 0 <= wanted < self.count:
            self.on_choose(wanted)
            return True
        # A held arrow stops at the end of the list. A fresh press leaves it.
        return press.repeated

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        for number, box in self._rows():
            colour = theme.WHITE if focus.hovers(box) else theme.PAPER
            if number == self.chosen and (self.marks_choice or focus.key == self.key):
                colour = theme.PALE_GOLD
            edge = theme.INK if focus.hovers(box) else theme.RULED
            canvas.panel(box, colour, theme.SMALL_CORNER, 2, edge, drop=0)
            self.draw_row(canvas, box.inset(10, 3), number)
        for name, (number, box) in zip(("left", "right"), self._pager(), strict=False):
            colour = theme.GOLD if 0 <= number < self.count else theme.RULED
            canvas.draw_fitted(name, box.centre, 30 if focus.hovers(box) else 26, colour)
        if self.count > self.per_page:
            page = f"{self.chosen // self.per_page + 1} of {(self.count - 1) // self.per_page + 1}"
            canvas.text(page, self.box.cut_bottom(_PAGER)[0], theme.SMALL)

    @property
    def _first(self) -> int:
        return self.chosen - self.chosen % self.per_page

    def _rows(self) -> list[tuple[int, Box]]:
        boxes = (
            self.box.inset(4)
            .cut_bottom(_PAGER - 4)[1]
            .grid(self.columns, self.per_page // self.columns, 5)
        )
        return list(zip(range(self._first, self.count), boxes, strict=False))

    def _pager(self) -> list[tuple[int, Box]]:
        if self.count <= self.per_page:
            return []
        strip = self.box.cut_bottom(_PAGER)[0]
        left, _, _, right = strip.inset(strip.w / 2 - 110, 0).columns(4)
        return [(self._first - self.per_page, left), (self._first + self.per_page, right)]
