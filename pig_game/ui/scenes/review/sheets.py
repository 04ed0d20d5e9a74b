"""The sheets of the review."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

from pig_game.engine.feats import race
from pig_game.engine.seats import Seat, Setup
from pig_game.engine.state import stand_in
from pig_game.engine.step import Step
from pig_game.strategy.review import Review, faces_rolled
from pig_game.text import review as say
from pig_game.text.names import default_name
from pig_game.ui import theme
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.scenes.review.chart import Chart
from pig_game.ui.sprites.dice import Die, draw_die
from pig_game.ui.sprites.heads import draw_head

_ROOM_FOR_A_COUNT = 24


class Sheet(Protocol):
    intro: str  # what the owl says about it

    def draw(self, canvas: Canvas) -> None: ...


class Race:
    def __init__(self, box: Box, setup: Setup, log: Sequence[Step]) -> None:
        self.intro = say.about_the_race()
        top = max(log[-1].after.scores) if setup.rules.finish == "rounds" else setup.rules.target
        marks = {0.0: "0", top: str(top)}
        self._chart = Chart(box, setup.seats, race(log), marks, "round by round")

    def draw(self, canvas: Canvas) -> None:
        self._chart.draw(canvas)


class Story:
    def __init__(self, box: Box, setup: Setup, review: Review) -> None:
        self._setup, self._review, self.intro = setup, review, say.about_the_story(review)
        self._points, chart = box.cut_bottom(108, 4)
        marks = {0: "0%", 0.5: "50%", 1: "100%"}
        self._chart = Chart(chart, setup.seats, review.story, marks, "move by move")

    def draw(self, canvas: Canvas) -> None:
        review = self._review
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
            seat, bot = (
                self._setup.seats[judged.player],
                stand_in(judged.step.before, judged.player),
            )
            name = default_name(replace(seat, bot=bot)) if bot else seat.name
            canvas.text(say.turning_point(review, judged, name), words, 22, align=LEFT)


class LuckAndChoices:
    def __init__(self, box: Box, setup: Setup, review: Review) -> None:
        self._box, self._setup, self._review, self.intro = box, setup, review, say.units(review)

    def draw(self, canvas: Canvas) -> None:
        review, seats = self._review, self._setup.seats
        header, rest = self._box.cut_top(32, 2)
        headings = (("clover", "Luck"), ("owl-sign", "Choices"), ("question", "One to think about"))
        for (sign, title), box in zip(headings, _columns(header)[1:], strict=True):
            icon, words = around(
                box.centre, 36 + canvas.width_of(title, theme.BODY), box.h
            ).cut_left(30, 6)
            canvas.draw_fitted(sign, icon.centre, 27)
            canvas.text(title, words, align=LEFT)
        most = max(1e-9, *(max(abs(verdict.luck), verdict.cost) for verdict in review.verdicts))
        rows = rest._replace(h=min(rest.h, 220 * len(seats))).rows(len(seats), 5)
        for seat, verdict, row in zip(seats, review.verdicts, rows, strict=True):
            canvas.paper(row)
            who, luck, cost, words = _columns(row.inset(0, 2))
            _draw_who(canvas, seat, who, say.summary(verdict))
            for box, worth in ((luck, verdict.luck), (cost, -verdict.cost)):
                _draw_bar(canvas, box, worth / most, say.gain(worth))
            sentence = say.costliest(review, verdict, self._setup.rules)
            canvas.text(sentence, words, 22 if row.h > 80 else theme.SMALL, align=LEFT)


class FairDice:
    def __init__(self, box: Box, setup: Setup, log: Sequence[Step]) -> None:
        self._box, self._seats = box, setup.seats
        self._counts = [
            faces_rolled(log, seat, setup.rules.sides) for seat in range(len(setup.seats))
        ]
        self.intro = say.all_the_dice([sum(seen) for seen in zip(*self._counts, strict=True)])

    def draw(self, canvas: Canvas) -> None:
        rest, most = self._box, max(1, *map(max, self._counts))
        rows = 1 + (len(self._seats) > 3)
        boxes = rest.grid(-(-len(self._seats) // rows), rows, 10)
        for seat, counts, box in zip(self._seats, self._counts, boxes, strict=False):
            canvas.paper(box)
            who, plot = box.inset(10, 6).cut_top(40 if rows > 1 else 70)
            verdict, plot = plot.cut_bottom(42 if rows > 1 else 56)
            _draw_who(canvas, seat, who)
            canvas.text(say.ones_own_dice(counts), verdict)
            _draw_faces(canvas, seat, counts, most, plot)


def _columns(row: Box) -> tuple[Box, Box, Box, Box]:
    who, rest = row.inset(10, 0).cut_left(330, 8)
    luck, rest = rest.cut_left(190, 8)
    cost, words = rest.cut_left(190, 12)
    return who, luck, cost, words


def _draw_who(canvas: Canvas, seat: Seat, box: Box, note: str = "") -> None:
    head, name = box.cut_left(min(100, box.h), 10)
    draw_head(canvas, seat, head)
    if note:
        both = around(name.centre, name.w, min(name.h, 90))
        name, under = both.cut_top(both.h * 0.55)
        canvas.text(note, under, theme.SMALL, theme.SOFT_INK, LEFT)
    canvas.text(seat.name, name, theme.LARGE, align=LEFT)


def _draw_bar(canvas: Canvas, box: Box, share: float, label: str) -> None:
    """Good goes right of the line, and bad goes left. The number is on the other side."""
    x, y = box.centre
    length = abs(share) * (box.w / 2 - 6)
    if length >= 2:
        bar = Box(x if share > 0 else x - length, y - 13, length, 26)
        canvas.panel(bar, theme.GREEN if share > 0 else theme.RED, 4, 0, drop=0)
    canvas.fill(around((x, y), 2, 36), theme.INK)
    canvas.text(label, around((x + (-40 if share > 0 else 40), y), 70, 30), 22)


def _draw_faces(canvas: Canvas, seat: Seat, counts: Sequence[int], most: int, box: Box) -> None:
    sides = len(counts)
    die = min(36, box.h / 6, 0.8 * box.w / sides)
    dice, plot = box.cut_bottom(max(die, 12) + 12)
    unit, roomy = (plot.h - 22) / most, box.w / sides >= _ROOM_FOR_A_COUNT
    columns = list(zip(counts, plot.columns(sides), dice.columns(sides), strict=True))
    for face, (seen, column, cell) in enumerate(columns, 1):
        if roomy:
            draw_die(canvas, Die(seat.colour, sides), face, cell.centre, die)
        elif face == 1 or not face % 4:
            canvas.text(str(face), around(cell.centre, 30, cell.h), theme.SMALL)
        if seen:
            bar = column.inset(column.w / 6, 0).cut_bottom(seen * unit)[0]
            canvas.panel(bar, theme.PLAYER_COLOURS[seat.colour].colour, 5, 2, drop=0)
    canvas.fill(Box(plot.x, plot.bottom - unit * sum(counts) / sides - 1, plot.w, 2.5), theme.INK)
    for seen, column, _ in columns * roomy:
        label = around((column.centre[0], plot.bottom - seen * unit - 11), column.w, 22)
        canvas.fill(
            around(label.centre, canvas.width_of(str(seen), theme.BODY) + 4, 18), theme.PAPER
        )
        canvas.text(str(seen), label)
