"""This module holds a list that is shown a page at a time."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import NamedTuple

from pig_game.text.language import _
from pig_game.ui import theme
from pig_game.ui.input.presses import ACTIVATE, SIDEWAYS, UP_AND_DOWN, Action, Press
from pig_game.ui.render.box import Box, Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.widgets.focus import Control, Focus

_PAGER_HEIGHT = 34
_PAGER_WIDTH = 220


class _PageArrow(NamedTuple):
    """A page arrow leads to the first row of the page before or after, which may not exist."""

    icon: str
    box: Box
    row: int


@dataclass
class Rows(Control):
    """This control lists numbered rows, of which one is chosen. It shows the chosen row's page."""

    count: int
    per_page: int
    chosen: int
    on_choose: Callable[[int], object]
    draw_row: Callable[[Canvas, Box, int], None]
    on_activate: Callable[[], object] | None = None
    marks_choice: bool = True  # If not, the chosen row is marked only while the list has the focus.
    columns: int = 1

    @property
    def ring(self) -> Box:
        return self._visible_rows().get(self.chosen, self.box).inset(4)

    def part_at(self, point: Point) -> Hashable:
        return self._row_at(point)

    def handle(self, press: Press, focus: Focus) -> bool:
        wanted: int | None
        if press.action in UP_AND_DOWN:
            wanted = self.chosen + self.columns * UP_AND_DOWN[press.action]
        elif press.action in SIDEWAYS and self.columns > 1:
            wanted = self.chosen + SIDEWAYS[press.action]
        elif press.action is Action.SCROLL:
            wanted = self.chosen - press.amount
        elif press.action is Action.CLICK:
            wanted = self._row_clicked(press.at)
        elif press.action in ACTIVATE and self.on_activate:
            self.on_activate()
            return True
        else:
            return False
        if wanted is not None and 0 <= wanted < self.count:
            self.on_choose(wanted)
            return True
        # A held arrow stops at the end of the list. A fresh press leaves it.
        return press.repeated

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        for row, box in self._visible_rows().items():
            is_hovered = focus.hovers(box)
            colour = theme.WHITE if is_hovered else theme.PAPER
            if row == self.chosen and (self.marks_choice or focus.key == self.key):
                colour = theme.PALE_GOLD
            edge = theme.INK if is_hovered else theme.RULED
            canvas.panel(box, colour, theme.SMALL_CORNER, line=2, edge=edge, drop=0)
            self.draw_row(canvas, box.inset(10, 3), row)
        if self._page_count > 1:
            self._draw_pager(canvas, focus)

    def _draw_pager(self, canvas: Canvas, focus: Focus) -> None:
        """Draw the page number between its two arrows."""
        for arrow in self._page_arrows():
            colour = theme.GOLD if 0 <= arrow.row < self.count else theme.RULED
            height = 30 if focus.hovers(arrow.box) else 26
            canvas.draw_fitted(arrow.icon, arrow.box.centre, height, colour)
        # Translators: This is a page number, as in "2 of 5". Room is tight.
        label = _("{page} of {pages}").format(page=self._page + 1, pages=self._page_count)
        canvas.text(label, self._pager_box, theme.SMALL)

    @property
    def _page(self) -> int:
        return self.chosen // self.per_page

    @property
    def _page_count(self) -> int:
        return math.ceil(self.count / self.per_page)

    @property
    def _pager_box(self) -> Box:
        return self.box.cut_bottom(_PAGER_HEIGHT)[0]

    def _visible_rows(self) -> dict[int, Box]:
        """Return the box of each row on this page, by the row's number."""
        area = self.box.inset(4).cut_bottom(_PAGER_HEIGHT - 4)[1]
        boxes = area.grid(self.columns, self.per_page // self.columns, 5)
        return dict(zip(range(self._page * self.per_page, self.count), boxes, strict=False))

    def _page_arrows(self) -> list[_PageArrow]:
        if self._page_count <= 1:
            return []
        strip = self._pager_box
        quarters = strip.inset((strip.w - _PAGER_WIDTH) / 2, 0).columns(4)
        return [
            _PageArrow("left", quarters[0], (self._page - 1) * self.per_page),
            _PageArrow("right", quarters[-1], (self._page + 1) * self.per_page),
        ]

    def _row_at(self, point: Point) -> int | None:
        for row, box in self._visible_rows().items():
            if box.contains(point):
                return row
        return None

    def _row_clicked(self, point: Point) -> int | None:
        """Return the row that a click asks for, either directly or through a page arrow."""
        for arrow in self._page_arrows():
            if arrow.box.contains(point):
                return arrow.row
        return self._row_at(point)
