"""A line for each player, ending at their pig and their name."""

from collections.abc import Sequence
from functools import cached_property

from pig_game.engine.seats import Seat
from pig_game.ui import theme
from pig_game.ui.render.box import Box, Point, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT, RIGHT
from pig_game.ui.sprites.heads import draw_head

_AXIS, _FOOT = 52, 26
_NAME_HEIGHT = 32
_MOST_POINTS = 300


class Chart:
    """`rows` has a value at each step for every seat that was there by then.

    `marks` labels some heights.
    """

    def __init__(
        self,
        box: Box,
        seats: Sequence[Seat],
        rows: Sequence[Sequence[float]],
        marks: dict[float, str],
        caption: str,
    ) -> None:
        self._seats, self._rows, self._marks, self._caption = seats, rows, marks, caption
        self._names = min(box.w * 0.4, 70 + 13 * max(len(seat.name) for seat in seats))
        width = box.w - _AXIS - self._names
        self._plot = Box(box.x + _AXIS, box.y + 12, width, box.h - _FOOT - 12)
        # Big head starts would leave most of the chart empty.
        self._floor = min(map(min, rows)) // 50 * 50 if min(map(min, rows)) > 0 else 0
        if self._floor:
            self._marks = {self._floor: f"{self._floor:.0f}", max(marks): marks[max(marks)]}
        self._top = max(*marks, *map(max, rows))

    def point(self, step: int, seat: int) -> Point:
        across = step / max(1, len(self._rows) - 1)
        return self._plot.at(across, self._down(self._rows[step][seat]))

    def _down(self, value: float) -> float:
        return min(1, (self._top - value) / (self._top - self._floor))

    def draw(self, canvas: Canvas) -> None:
        plot = self._plot
        canvas.paper(plot.inset(-4, -8))
        for value, label in self._marks.items():
            y = plot.at(0, self._down(value))[1]
            canvas.fill(
                Box(plot.x, y - 1, plot.w, 2), theme.RULED if value > self._floor else theme.INK
            )
            canvas.text(label, Box(plot.x - _AXIS, y - 10, _AXIS - 8, 20), theme.SMALL, align=RIGHT)
        canvas.fill(Box(plot.x - 1, plot.y - 6, 2, plot.h + 7), theme.INK)
        canvas.text(self._caption, Box(plot.x, plot.bottom + 5, plot.w, 20), theme.SMALL)
        canvas.shapes(self._lines, plot.inset(-8)._replace(w=plot.w + 32))
        for seat, y in self._name_heights.items():
            head = around((plot.right + 34, y), 36, 40)
            draw_head(canvas, self._seats[seat], head)
            name = Box(head.right + 2, y - 12, self._names - 52, 24)
            colour = theme.PLAYER_COLOURS[self._seats[seat].colour].on_paper
            canvas.text(self._seats[seat].name, name, theme.BODY, colour, LEFT)

    @cached_property
    def _name_heights(self) -> dict[int, float]:
        """Level with the ends of the lines, but pushed apart."""
        last = len(self._rows) - 1
        order = sorted(range(len(self._seats)), key=lambda seat: self.point(last, seat)[1])
        heights: dict[int, float] = {}
        y = self._plot.y - _NAME_HEIGHT
        for above, seat in enumerate(order):
            lowest = self._plot.bottom + 8 - (len(order) - 1 - above) * _NAME_HEIGHT
            y = heights[seat] = min(lowest, max(self.point(last, seat)[1], y + _NAME_HEIGHT))
        return heights

    @cached_property
    def _lines(self) -> str:
        last = len(self._rows) - 1
        steps = (*range(0, last, 1 + last // _MOST_POINTS), last)
        lines = []
        for seat, y in reversed(self._name_heights.items()):
            colour = theme.PLAYER_COLOURS[self._seats[seat].colour].on_paper
            path = "L".join(
                "{:.1f} {:.1f}".format(*self.point(step, seat))
                for step in steps
                if seat < len(self._rows[step])
            )
            leader = "M{:.1f} {:.1f}L{} {:.1f}".format(
                *self.point(last, seat), self._plot.right + 20, y
            )
            lines.append(
                f'<g fill="none" stroke="{colour}"><path d="M{path}" stroke-width="5"/>'
                f'<path d="{leader}" stroke-width="1.5"/></g>'
            )
        return "".join(lines)
