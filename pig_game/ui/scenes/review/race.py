"""This module holds the review's sheet of scores."""

from collections.abc import Sequence

from pig_game.engine.seats import Setup
from pig_game.text import review as say
from pig_game.text.language import _
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.scenes.review import layout
from pig_game.ui.scenes.review.chart import Chart


class RaceSheet:
    """This sheet charts everyone's score, round by round."""

    def __init__(self, setup: Setup, rounds: Sequence[tuple[int, ...]]) -> None:
        has_target = setup.rules.finish != "rounds"
        finish_line = setup.rules.target if has_target else max(1, *rounds[-1])
        gridlines = {0.0: "0", finish_line: str(finish_line)}
        self._chart = Chart(layout.SHEET, seats=setup.seats, rows=rounds, gridlines=gridlines)

    def intro(self) -> str:
        return say.about_the_race()

    def draw(self, canvas: Canvas) -> None:
        # Translators: This is the caption of a chart's horizontal axis.
        self._chart.draw(canvas, _("round by round"))
