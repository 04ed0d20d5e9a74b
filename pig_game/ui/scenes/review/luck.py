"""This module holds the review's sheet that tells luck from skill."""

from pig_game.engine.seats import Setup
from pig_game.strategy.review import Review
from pig_game.text import review as say
from pig_game.text.language import _
from pig_game.ui import theme
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.scenes.review import layout
from pig_game.ui.scenes.review.sheet import draw_player

_TALL_ROW_HEIGHT = 80
_MIN_BAR_LENGTH = 2
_ROUNDING_ERROR = 1e-9


class LuckSheet:
    """This sheet shows what each player gained by luck, and what their choices cost them."""

    def __init__(self, setup: Setup, review: Review) -> None:
        self._setup = setup
        self._review = review
        sizes = [max(abs(verdict.luck), verdict.cost) for verdict in review.verdicts]
        self._full_bar_value = max(_ROUNDING_ERROR, *sizes)

    def intro(self) -> str:
        return say.units(self._review)

    def draw(self, canvas: Canvas) -> None:
        header = layout.LuckColumns(layout.LUCK_HEADER)
        _draw_heading(canvas, header.luck, "clover", _("Luck"))
        _draw_heading(canvas, header.choices, "owl-sign", _("Choices"))
        # Translators: This heads the column that describes one choice by each player.
        _draw_heading(canvas, header.comment, "question", _("One to think about"))
        for number, row in enumerate(layout.luck_rows(len(self._setup.seats))):
            self._draw_row(canvas, row, number)

    def _draw_row(self, canvas: Canvas, row: Box, seat_number: int) -> None:
        verdict = self._review.verdicts[seat_number]
        columns = layout.LuckColumns(row.inset(0, 2))
        canvas.paper(row)
        draw_player(canvas, columns.player, self._setup.seats[seat_number], say.summary(verdict))
        self._draw_bar(canvas, columns.luck, verdict.luck)
        self._draw_bar(canvas, columns.choices, -verdict.cost)
        comment = say.costliest(self._review, verdict, self._setup.rules)
        size = theme.BODY if row.h > _TALL_ROW_HEIGHT else theme.SMALL
        canvas.text(comment, columns.comment, size, align=LEFT)

    def _draw_bar(self, canvas: Canvas, box: Box, value: float) -> None:
        """Draw a gain to the right of a line, or a loss to the left, with its number opposite."""
        x, y = box.centre
        length = abs(value) / self._full_bar_value * (box.w / 2 - 6)
        if value > 0:
            bar_x, label_x, colour = x, x - 40, theme.GREEN
        else:
            bar_x, label_x, colour = x - length, x + 40, theme.RED
        if length >= _MIN_BAR_LENGTH:
            canvas.panel(Box(bar_x, y - 13, length, 26), colour, corner=4, line=0, drop=0)
        canvas.fill(around((x, y), 2, 36), theme.INK)
        canvas.text(say.gain(value), around((label_x, y), 70, 30), theme.LARGE)


def _draw_heading(canvas: Canvas, box: Box, icon: str, title: str) -> None:
    """Draw an icon and a title, centred together over a column."""
    width = 36 + canvas.width_of(title, theme.BODY)
    icon_box, title_box = around(box.centre, width, box.h).cut_left(30, 6)
    canvas.draw_fitted(icon, icon_box.centre, 27)
    canvas.text(title, title_box, align=LEFT)
