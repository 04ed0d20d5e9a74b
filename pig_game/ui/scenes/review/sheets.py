"""The three sheets of the review."""

from collections.abc import Sequence

from pig_game.engine.rules import FACES
from pig_game.engine.seats import Seat, Setup
from pig_game.engine.step import Step
from pig_game.play.awards import awards
from pig_game.strategy.review import Review, faces_rolled
from pig_game.text import review as say
from pig_game.text.awards import Prize, citation
from pig_game.ui import theme
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.sprites.chart import Chart
from pig_game.ui.sprites.dice import draw_die
from pig_game.ui.sprites.pigs import draw_head

_INTRO = 34


class Story:
    def __init__(self, box: Box, setup: Setup, review: Review) -> None:
        self._setup, self._review = setup, review
        self._intro, rest = box.cut_top(_INTRO)
        self._points, chart = rest.cut_bottom(120, 4)
        target = setup.rules.target
        marks = (
            {0: "0%", 0.5: "50%", 1: "100%"} if review.exact else {0.0: "0", target: str(target)}
        )
        self._chart = Chart(chart, setup.seats, review.story, marks, "move by move")

    def draw(self, canvas: Canvas) -> None:
        review = self._review
        canvas.text(say.about_the_story(review), self._intro, 22, align=LEFT)
        self._chart.draw(canvas)
        last_x = 0.0
        rows = self._points.rows(3)
        for number, (judged, row) in enumerate(zip(review.turning_points, rows, strict=False), 1):
            badge, words = row.cut_left(40)
            x, y = self._chart.point(judged.number + 1, judged.player)
            # Two turning points in a row would hide each other's numbers.
            last_x = max(x, last_x + 26)
            for at in ((last_x, min(y, self._points.y - 46)), badge.centre):
                canvas.pill(around(at, 28, 28), theme.GOLD, theme.THIN_LINE)
                canvas.text(str(number), around(at, 28, 28), theme.SMALL)
            name = self._setup.seats[judged.player].name
            canvas.text(say.turning_point(review, judged, name), words, 22, align=LEFT)


class LuckAndChoices:
    def __init__(self, box: Box, setup: Setup, review: Review, log: Sequence[Step]) -> None:
        self._box, self._setup, self._review = box, setup, review
        self._awards = awards(log, review)

    def draw(self, canvas: Canvas) -> None:
        review, seats = self._review, self._setup.seats
        intro, rest = self._box.cut_top(_INTRO)
        canvas.text(say.units(review), intro, 22, align=LEFT)
        header, rest = rest.cut_top(32)
        for title, box in zip(
            ("", "Luck", "Choices", "Costliest choice"), _columns(header), strict=True
        ):
            canvas.text(title, box, colour=theme.SOFT_INK)
        most = max(1e-9, *(max(abs(verdict.luck), verdict.cost) for verdict in review.verdicts))
        rows = rest._replace(h=min(rest.h, 220 * len(seats))).rows(len(seats), 5)
        for number, (seat, verdict, row) in enumerate(
            zip(seats, review.verdicts, rows, strict=True)
        ):
            canvas.paper(row)
            who, luck, cost, words = _columns(row.inset(0, 2))
            _draw_who(canvas, seat, who, say.summary(review, verdict))
            for prize, box, worth in (
                (Prize.LUCKIEST, luck, verdict.luck),
                (Prize.WISEST, cost, -verdict.cost),
            ):
                won = any(a.prize is prize and number in a.winners for a in self._awards)
                label = say.gain(review, worth)
                _draw_bar(canvas, box, worth / most, label, citation(prize)[0] if won else "")
            sentence = say.costliest(review, verdict, self._setup.rules)
            canvas.text(sentence, words, 22 if row.h > 80 else theme.SMALL, align=LEFT)


class FairDice:
    def __init__(self, box: Box, setup: Setup, log: Sequence[Step]) -> None:
        self._box, self._seats = box, setup.seats
        self._counts = [faces_rolled(log, seat) for seat in range(len(setup.seats))]

    def draw(self, canvas: Canvas) -> None:
        intro, rest = self._box.cut_top(_INTRO, 6)
        words = say.all_the_dice([sum(seen) for seen in zip(*self._counts, strict=True)])
        most = max(1, *map(max, self._counts))
        canvas.text(words, intro, 22, align=LEFT)
        rows = 1 + (len(self._seats) > 3)
        boxes = rest.grid(-(-len(self._seats) // rows), rows, 10)
        for seat, counts, box in zip(self._seats, self._counts, boxes, strict=False):
            canvas.paper(box)
            who, plot = box.inset(10, 6).cut_top(40 if rows > 1 else 70)
            verdict, plot = plot.cut_bottom(38 if rows > 1 else 56)
            _draw_who(canvas, seat, who)
            canvas.text(say.ones_own_dice(counts), verdict)
            _draw_faces(canvas, seat, counts, most, plot)


def _columns(row: Box) -> tuple[Box, Box, Box, Box]:
    who, rest = row.inset(10, 0).cut_left(290, 8)
    luck, rest = rest.cut_left(236, 8)
    cost, words = rest.cut_left(236, 12)
    return who, luck, cost, words


def _draw_who(canvas: Canvas, seat: Seat, box: Box, note: str = "") -> None:
    head, name = box.cut_left(min(100, box.h), 10)
    draw_head(canvas, seat, head)
    if note:
        both = around(name.centre, name.w, min(name.h, 90))
        name, under = both.cut_top(both.h * 0.55)
        canvas.text(note, under, theme.SMALL, theme.SOFT_INK, LEFT)
    canvas.text(seat.name, name, theme.LARGE, align=LEFT)


def _draw_bar(canvas: Canvas, box: Box, share: float, label: str, award: str) -> None:
    """Good goes right of the line, and bad goes left. The number is on the other side."""
    x, y = box.centre
    tall = box.h > 90
    length = abs(share) * (box.w / 2 - (6 if tall else 40))
    if length >= 2:
        bar = Box(x if share > 0 else x - length, y - 13, length, 26)
        canvas.panel(bar, theme.GREEN if share > 0 else theme.RED, 4, 0, drop=0)
    canvas.fill(around((x, y), 2, 36), theme.INK)
    canvas.text(label, around((x + (-40 if share > 0 else 40), y), 70, 30), 22)
    if award and tall:
        canvas.prop("rosette", (x - 48, y + 38), 34, theme.BLUE)
        canvas.text(award, Box(x - 30, y + 22, 110, 28), align=LEFT)
    elif award:
        canvas.prop("rosette", (box.right - 18, y), 36, theme.BLUE)


def _draw_faces(canvas: Canvas, seat: Seat, counts: Sequence[int], most: int, box: Box) -> None:
    die = min(36, box.h / 6)
    dice, plot = box.cut_bottom(die + 12)
    unit = (plot.h - 22) / most
    for face, seen, cell, column in zip(
        FACES, counts, dice.columns(6), plot.columns(6), strict=True
    ):
        draw_die(canvas, seat.colour, face, cell.centre, die)
        if seen:
            bar = column.inset(column.w / 6, 0).cut_bottom(seen * unit)[0]
            canvas.panel(bar, theme.KITS[seat.colour].colour, 5, 2, drop=0)
    canvas.fill(Box(plot.x, plot.bottom - unit * sum(counts) / 6 - 1, plot.w, 2.5), theme.INK)
    for seen, column in zip(counts, plot.columns(6), strict=True):
        label = around((column.centre[0], plot.bottom - seen * unit - 11), column.w, 22)
        canvas.fill(
            around(label.centre, canvas.width_of(str(seen), theme.BODY) + 4, 18), theme.PAPER
        )
        canvas.text(str(seen), label)
