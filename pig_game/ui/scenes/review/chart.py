"""This module draws a line chart, in which each player's line ends at their pig and their name."""

from collections.abc import Sequence
from functools import cached_property

from pig_game.engine.seats import Seat
from pig_game.ui import theme
from pig_game.ui.render.box import Box, Point, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT, RIGHT
from pig_game.ui.sprites.heads import draw_head

_AXIS_WIDTH = 52
_CAPTION_HEIGHT = 26
_TOP_MARGIN = 12
_NAME_HEIGHT = 32
_MAX_POINTS_PER_LINE = 300
_FLOOR_MULTIPLE = 50


class Chart:
    """A chart plots one value for each player over the steps of a game.

    `rows` has a value at each step for every seat that was there by then. `gridlines` gives the
    label of each value at which a line is ruled.
    """

    def __init__(
        self,
        box: Box,
        *,
        seats: Sequence[Seat],
        rows: Sequence[Sequence[float]],
        gridlines: dict[float, str],
    ) -> None:
        self._seats = seats
        self._rows = rows
        self._last_step = len(rows) - 1
        longest_name = max(len(seat.name) for seat in seats)
        self._names_width = min(box.w * 0.4, 70 + 13 * longest_name)
        self._plot = Box(
            x=box.x + _AXIS_WIDTH,
            y=box.y + _TOP_MARGIN,
            w=box.w - _AXIS_WIDTH - self._names_width,
            h=box.h - _CAPTION_HEIGHT - _TOP_MARGIN,
        )
        values = [value for row in rows for value in row]
        self._ceiling = max(*gridlines, *values)
        # If the axis always began at 0, big head starts would leave most of the chart empty.
        self._floor = max(0, min(values) // _FLOOR_MULTIPLE * _FLOOR_MULTIPLE)
        self._gridlines = gridlines
        if self._floor > 0:
            highest = max(gridlines)
            self._gridlines = {self._floor: f"{self._floor:.0f}", highest: gridlines[highest]}

    def point(self, step: int, seat: int) -> Point:
        """Return where a seat's line is at this step."""
        x = self._plot.x + step / max(1, self._last_step) * self._plot.w
        return x, self._y_of(self._rows[step][seat])

    def draw(self, canvas: Canvas, caption: str) -> None:
        """Draw the chart, with a caption under its horizontal axis."""
        plot = self._plot
        canvas.paper(plot.inset(-4, -8))
        self._draw_axes(canvas)
        canvas.text(caption, Box(plot.x, plot.bottom + 5, plot.w, 20), theme.SMALL)
        canvas.shapes(self._lines_svg, plot.inset(-8)._replace(w=plot.w + 32))
        self._draw_names(canvas)

    def _y_of(self, value: float) -> float:
        fraction_down = min(1, (self._ceiling - value) / (self._ceiling - self._floor))
        return self._plot.y + fraction_down * self._plot.h

    def _draw_axes(self, canvas: Canvas) -> None:
        plot = self._plot
        for value, label in self._gridlines.items():
            y = self._y_of(value)
            colour = theme.RULED if value > self._floor else theme.INK
            canvas.fill(Box(plot.x, y - 1, plot.w, 2), colour)
            label_box = Box(plot.x - _AXIS_WIDTH, y - 10, _AXIS_WIDTH - 8, 20)
            canvas.text(label, label_box, theme.SMALL, align=RIGHT)
        canvas.fill(Box(plot.x - 1, plot.y - 6, 2, plot.h + 7), theme.INK)

    def _draw_names(self, canvas: Canvas) -> None:
        for number, y in self._name_ys.items():
            seat = self._seats[number]
            head = around((self._plot.right + 34, y), 36, 40)
            draw_head(canvas, seat, head)
            name = Box(head.right + 2, y - 12, self._names_width - 52, 24)
            colour = theme.PLAYER_COLOURS[seat.colour].on_paper
            canvas.text(seat.name, name, theme.BODY, colour, LEFT)

    @cached_property
    def _name_ys(self) -> dict[int, float]:
        """Each seat's name is level with the end of its line, unless names have to move apart."""
        line_ends = [self.point(self._last_step, seat)[1] for seat in range(len(self._seats))]
        top_first = sorted(range(len(line_ends)), key=lambda seat: line_ends[seat])
        name_ys = {}
        min_y = self._plot.y
        for position, seat in enumerate(top_first):
            names_below = len(top_first) - 1 - position
            max_y = self._plot.bottom + 8 - names_below * _NAME_HEIGHT
            name_ys[seat] = min(max_y, max(min_y, line_ends[seat]))
            min_y = name_ys[seat] + _NAME_HEIGHT
        return name_ys

    @cached_property
    def _lines_svg(self) -> str:
        """This SVG holds every line, with the leader's on top."""
        return "".join(self._line_svg(seat) for seat in reversed(self._name_ys))

    def _line_svg(self, seat: int) -> str:
        """Return the SVG of one seat's line, and of the thin line that joins it to the name."""
        stride = 1 + self._last_step // _MAX_POINTS_PER_LINE
        steps = [*range(0, self._last_step, stride), self._last_step]
        points = [self.point(step, seat) for step in steps if seat < len(self._rows[step])]
        path = "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
        end_x, end_y = points[-1]
        link = f"{end_x:.1f} {end_y:.1f}L{self._plot.right + 20} {self._name_ys[seat]:.1f}"
        colour = theme.PLAYER_COLOURS[self._seats[seat].colour].on_paper
        return (
            f'<g fill="none" stroke="{colour}"><path d="M{path}" stroke-width="5"/>'
            f'<path d="M{link}" stroke-width="1.5"/></g>'
        )
