"""The track that the race is run on: a number line, with a finish line or a count of the rounds."""

import math
import random
from itertools import count
from typing import NamedTuple

from pig_game.engine.state import is_last_round
from pig_game.play.view import View
from pig_game.ui import theme
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import lerp, stepped, wave
from pig_game.ui.scenes.table import layout
from pig_game.ui.scenes.table.frame import TableFrame
from pig_game.ui.sprites.fairground import draw_fence

START, _END = 110, 1190
_OVERRUN = 1.05
_COUNTER = Box(1136, 84, 132, 100)
_MOST_DOTS = 7


class Course(NamedTuple):
    """`length` is the score at its far end. `finish` is None if the game goes by rounds."""

    length: int
    finish: int | None

    def x_of(self, score: float) -> float:
        """The same in every lane. A pig's nose is on its score."""
        return lerp(START, _END, min(_OVERRUN, score / self.length))


def course_of(view: View) -> Course:
    """Where scores can pass the target, it grows to hold them."""
    rules, leader = view.setup.rules, max(view.state.scores)
    if rules.finish == "rounds":
        return Course(_round_up(max(leader, 0.7 * view.usual_turn * rules.rounds, 10)), None)
    past = rules.finish == "equal-turns" and leader > _OVERRUN * rules.target
    return Course(_round_up(leader) if past else rules.target, rules.target)


def draw_track(canvas: Canvas, whole: Box) -> None:
    track = layout.TRACK._replace(x=whole.x, w=whole.w)
    canvas.fill(track.inset(0, -2), theme.INK)
    canvas.fill(track.inset(0, 2), theme.DIRT)
    rng = random.Random(1)
    for _ in range(46):
        spot = track.inset(0, 10).at(rng.random(), rng.random())
        canvas.pill(around(spot, rng.choice((10, 18)), 3), theme.DARK_DIRT)


def draw_rail(canvas: Canvas, course: Course) -> None:
    """The fence, with its numbers and their lines. It stands in front of the crowd."""
    strip = Box(canvas.whole.x, 96, canvas.whole.w, layout.TRACK.bottom - 96)
    canvas.stamp(canvas.compose(strip, _draw_rail, strip, course), (0, 0))


def draw_finish(canvas: Canvas, frame: TableFrame, course: Course) -> None:
    view, rules, track = frame.view, frame.view.setup.rules, layout.TRACK
    last = is_last_round(rules, view.state)
    if course.finish is None:
        canvas.draw_cached(
            _COUNTER, _draw_counter, view.state.round, max(view.state.round, rules.rounds)
        )
        return
    x, leader = (
        course.x_of(course.finish) + 15,
        max(map(frame.banked, range(len(view.setup.seats)))),
    )
    if view.state.winner is None and leader < course.finish:
        canvas.draw_symbol("tape", (x, track.y + 4))
        return
    flutter = stepped(14 * wave(frame.time, 2.5), 7)
    canvas.draw_symbol("torn-tape", (x, track.y + 4), angle=-50 + flutter)
    canvas.draw_symbol("torn-tape", (x, track.bottom - 4), angle=-120 - flutter)
    if last:
        canvas.draw_fitted("bell", (x + 14, 168), 40)


def _round_up(score: float) -> int:
    """To 10, 15, 20, 30, 50, 75, 100, 150 and so on."""
    lengths = (int(step * 10**power) for power in count(1) for step in (1, 1.5, 2, 3, 5, 7.5))
    return next(length for length in lengths if length >= score)


def _marked(course: Course) -> list[int]:
    steps = (round(step * 10**power) for power in count() for step in (1, 2, 2.5, 5))
    step = next(step for step in steps if 10 * step >= course.length)
    marks = range(0, math.ceil(course.length * 0.96), step)
    return [mark for mark in marks if abs(mark - (course.finish or -course.length)) > step / 3]


def _draw_rail(canvas: Canvas, strip: Box, course: Course) -> None:
    track = layout.TRACK.inset(0, 2)
    draw_fence(canvas, strip.x, strip.right, layout.FENCE - 2)
    for score in _marked(course):
        canvas.fill(Box(course.x_of(score) - 1.5, track.y, 3, track.h), "#f3d9b0")
        width = max(36, 11 * len(str(score)) + 11)
        sign = around((course.x_of(score), layout.FENCE - 17), width, 24)
        canvas.panel(sign, theme.CREAM, 7, 2.5, drop=0)
        canvas.text(str(score), sign, theme.SMALL)
    if course.finish is None:
        return
    x = course.x_of(course.finish)
    for number, cell in enumerate(Box(x - 11, track.y, 22, track.h).grid(2, 8)):
        canvas.fill(cell, theme.INK if (number + number // 2) % 2 else theme.WHITE)
    canvas.panel(Box(x - 5, 136, 10, 62), theme.WOOD, 4, 2.5, drop=0)
    sign = around((x, 124), 84 + 14 * (course.finish > 999), 46)
    canvas.panel(sign, theme.RED, 11, drop=0)
    canvas.text(str(course.finish), sign, 28, theme.WHITE, outline=3)


def _draw_counter(canvas: Canvas, box: Box, now: int, rounds: int) -> None:
    """A lamp for each round, if they are few."""
    for across in (0.2, 0.8):
        canvas.panel(Box(box.at(across, 0)[0] - 5, box.h - 20, 10, 32), theme.WOOD, 4, 2.5, drop=0)
    board = box.cut_top(88)[0]
    canvas.panel(board, theme.RED if now == rounds else theme.PURPLE, 12, drop=0)
    title, rest = board.inset(8, 6).cut_top(20)
    figures, lamps = rest.cut_top(36 if rounds <= _MOST_DOTS else rest.h)
    canvas.text("Last round!" if now == rounds else "Round", title, theme.SMALL, theme.WHITE)
    canvas.text(f"{now} of {rounds}", figures, 30, theme.WHITE, outline=3)
    cells = around(lamps.centre, 16.5 * rounds, 16).columns(rounds) * (rounds <= _MOST_DOTS)
    for number, cell in enumerate(cells):
        canvas.pill(around(cell.centre, 14, 14), theme.GOLD if number < now else theme.SOFT_INK, 2)
