"""This module holds the review's sheet of win chances."""

from dataclasses import replace

from pig_game.engine.seats import Setup
from pig_game.engine.state import stand_in
from pig_game.strategy.review import JudgedMove, Review
from pig_game.text import review as say
from pig_game.text.language import _
from pig_game.text.names import default_name
from pig_game.text.numbers import percentage
from pig_game.ui import theme
from pig_game.ui.render.box import Point, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.scenes.review import layout
from pig_game.ui.scenes.review.chart import Chart

_BADGE_SIZE = 28
_MIN_BADGE_SPACING = 26


class ChancesSheet:
    """This sheet charts everyone's chance of winning, and explains the turning points."""

    def __init__(self, setup: Setup, review: Review) -> None:
        self._seats = setup.seats
        self._review = review
        gridlines = {chance: percentage(chance) for chance in (0, 0.5, 1)}
        self._chart = Chart(
            layout.CHANCES_CHART,
            seats=setup.seats,
            rows=review.chances_by_step,
            gridlines=gridlines,
        )

    def intro(self) -> str:
        return say.about_the_story(self._review)

    def draw(self, canvas: Canvas) -> None:
        # Translators: This is the caption of a chart's horizontal axis.
        self._chart.draw(canvas, _("move by move"))
        rows = zip(self._review.turning_points, layout.TURNING_POINT_BADGES_AND_TEXTS, strict=False)
        badge_x = 0.0
        for number, (move, (badge, text)) in enumerate(rows, start=1):
            x, y = self._chart.point(move.number + 1, move.player)
            # Two turning points in a row would hide each other's numbers.
            badge_x = max(x, badge_x + _MIN_BADGE_SPACING)
            _draw_badge(canvas, (badge_x, min(y, layout.LOWEST_BADGE_Y)), number)
            _draw_badge(canvas, badge.centre, number)
            sentence = say.turning_point(self._review, move, self._name_of_mover(move))
            canvas.text(sentence, text, theme.BODY, align=LEFT)

    def _name_of_mover(self, move: JudgedMove) -> str:
        """Return the name of whoever made a move, who may be a computer pig minding the seat."""
        seat = self._seats[move.player]
        bot = stand_in(move.step.before, move.player)
        return default_name(replace(seat, bot=bot)) if bot else seat.name


def _draw_badge(canvas: Canvas, centre: Point, number: int) -> None:
    box = around(centre, _BADGE_SIZE, _BADGE_SIZE)
    canvas.pill(box, theme.GOLD, theme.THIN_LINE)
    canvas.text(str(number), box, theme.SMALL)
