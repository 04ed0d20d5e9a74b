"""This module holds the review's sheet that shows whether the dice were fair."""

from collections.abc import Sequence

from pig_game.engine.log import AnyStep
from pig_game.engine.seats import Seat, Setup
from pig_game.strategy.review import faces_rolled, faces_thrown
from pig_game.text import review as say
from pig_game.ui import theme
from pig_game.ui.render.box import Box, Point, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.scenes.review import layout
from pig_game.ui.scenes.review.sheet import draw_player
from pig_game.ui.sprites.dice import Die, draw_die

_MIN_ROOMY_COLUMN_WIDTH = 24  # A narrower column has no room for a die or a count.
_COUNT_HEIGHT = 22
_NUMBERED_FACE_INTERVAL = 4


class FairDiceSheet:
    """This sheet has a bar chart for each player of how often they rolled each face."""

    def __init__(self, setup: Setup, log: Sequence[AnyStep]) -> None:
        self._seats = setup.seats
        sides = setup.rules.sides
        self._counts = [faces_rolled(log, seat, sides) for seat in range(len(setup.seats))]
        self._totals = faces_thrown(log, sides)
        self._highest_count = max(1, *(max(counts) for counts in self._counts))

    def intro(self) -> str:
        return say.all_the_dice(self._totals)

    def draw(self, canvas: Canvas) -> None:
        panels = layout.dice_panels(len(self._seats))
        for seat, counts, panel in zip(self._seats, self._counts, panels, strict=True):
            canvas.paper(panel.box)
            draw_player(canvas, panel.player, seat)
            canvas.text(say.ones_own_dice(counts), panel.verdict)
            self._draw_bar_chart(canvas, panel.bar_chart, seat, counts)

    def _draw_bar_chart(self, canvas: Canvas, box: Box, seat: Seat, counts: Sequence[int]) -> None:
        """Draw a bar for each face, and a line at the height that fair dice would average."""
        sides = len(counts)
        is_roomy = box.w / sides >= _MIN_ROOMY_COLUMN_WIDTH
        die_size = min(36, box.h / 6, 0.8 * box.w / sides)
        axis, plot = box.cut_bottom(max(die_size, 12) + 12)
        for face, cell in enumerate(axis.columns(sides), start=1):
            if is_roomy:
                draw_die(canvas, Die(seat.colour, sides), face, cell.centre, die_size)
            elif face == 1 or face % _NUMBERED_FACE_INTERVAL == 0:
                canvas.text(str(face), around(cell.centre, 30, cell.h), theme.SMALL)

        height_per_roll = (plot.h - _COUNT_HEIGHT) / self._highest_count
        colour = theme.PLAYER_COLOURS[seat.colour].colour
        columns = plot.columns(sides)
        for count, column in zip(counts, columns, strict=True):
            if count:
                bar = column.inset(column.w / 6, 0).cut_bottom(count * height_per_roll)[0]
                canvas.panel(bar, colour, corner=5, line=2, drop=0)
        average_y = plot.bottom - height_per_roll * sum(counts) / sides
        canvas.fill(Box(plot.x, average_y - 1, plot.w, 2.5), theme.INK)

        if is_roomy:
            for count, column in zip(counts, columns, strict=True):
                y = plot.bottom - count * height_per_roll - _COUNT_HEIGHT / 2
                _draw_count(canvas, (column.centre[0], y), column.w, count)


def _draw_count(canvas: Canvas, centre: Point, width: float, count: int) -> None:
    """Draw a count on a patch of paper, so that the average line does not strike it out."""
    text = str(count)
    canvas.fill(around(centre, canvas.width_of(text, theme.BODY) + 4, 18), theme.PAPER)
    canvas.text(text, around(centre, width, _COUNT_HEIGHT))
