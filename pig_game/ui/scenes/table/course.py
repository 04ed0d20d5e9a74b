"""This module draws the race track: a number line, with a finish line or a count of the rounds."""

import math
import random
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from pig_game.engine.state import is_last_round
from pig_game.play.view import View
from pig_game.text.language import _, pgettext
from pig_game.ui import theme
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import lerp, stepped, wave
from pig_game.ui.scenes.table import layout
from pig_game.ui.scenes.table.frame import TableFrame
from pig_game.ui.sprites.fairground import draw_fence

_FURTHEST_SHARE = 1.05  # a pig may stand this far along the course, which is just past its end
_COURSE_LENGTHS = (10, 15, 20, 30, 50, 75)
_MARK_SPACINGS = (1, 2, 2.5, 5)
_MOST_MARKS = 10
_MOST_LAMPS = 7
_PEBBLES = 46
_CHALK_COLOUR = "#f3d9b0"


class Course(NamedTuple):
    """A course maps scores to places along the track."""

    length: int  # the score at its far end
    finish: int | None  # None if the game goes by rounds

    def x_of(self, score: float) -> float:
        """Return where the nose of a pig with this score is, whatever its lane."""
        share = min(_FURTHEST_SHARE, score / self.length)
        return lerp(layout.TRACK_START_X, layout.TRACK_END_X, share)


def course_of(view: View) -> Course:
    """Return the course for a game. Where scores can pass the target, it grows to hold them."""
    rules, top_score = view.setup.rules, max(view.state.scores)
    if rules.finish == "rounds":
        likely_score = 0.7 * view.usual_turn * rules.rounds
        return Course(_length_for(max(top_score, likely_score)), finish=None)
    if rules.finish == "equal-turns" and top_score > _FURTHEST_SHARE * rules.target:
        return Course(_length_for(top_score), finish=rules.target)
    return Course(rules.target, finish=rules.target)


def draw_track(canvas: Canvas, whole: Box) -> None:
    """Draw the bare dirt, across the whole window."""
    track = layout.TRACK._replace(x=whole.x, w=whole.w)
    canvas.fill(track.inset(0, -2), theme.INK)
    canvas.fill(track.inset(0, 2), theme.DIRT)
    rng = random.Random(1)
    for _index in range(_PEBBLES):
        centre = track.inset(0, 10).at(rng.random(), rng.random())
        canvas.pill(around(centre, rng.choice((10, 18)), 3), theme.DARK_DIRT)


def draw_rail(canvas: Canvas, course: Course) -> None:
    """Draw the fence in front of the crowd, with its numbers and their lines across the track."""
    height = layout.TRACK.bottom - layout.RAIL_TOP_Y
    strip = Box(canvas.whole.x, layout.RAIL_TOP_Y, canvas.whole.w, height)
    canvas.stamp(canvas.compose(strip, _compose_rail, strip, course), (0, 0))


def draw_finish(canvas: Canvas, frame: TableFrame, course: Course) -> None:
    """Draw the finishing tape, whole or torn, or else the counter of the rounds."""
    state, rules, track = frame.view.state, frame.view.setup.rules, layout.TRACK
    if course.finish is None:
        rounds = max(state.round, rules.rounds)
        canvas.draw_cached(layout.ROUND_COUNTER, _draw_round_counter, state.round, rounds)
        return
    x = course.x_of(course.finish) + 15
    top_score = max(frame.shown_score(seat) for seat in range(len(frame.view.setup.seats)))
    if state.winner is None and top_score < course.finish:
        canvas.draw_symbol("tape", (x, track.y + 4))
        return
    flutter = stepped(14 * wave(frame.time, 2.5), 7)
    canvas.draw_symbol("torn-tape", (x, track.y + 4), angle=-50 + flutter)
    canvas.draw_symbol("torn-tape", (x, track.bottom - 4), angle=-120 - flutter)
    if is_last_round(rules, state):
        canvas.draw_fitted("bell", (x + 14, layout.FINISH_BELL_Y), 40)


def _round_numbers(first_few: Sequence[float]) -> Iterator[int]:
    """Yield these numbers, then ten times each, then a hundred times each, and so on."""
    for power in count():
        for number in first_few:
            yield round(number * 10**power)


def _length_for(score: float) -> int:
    """Return the shortest round length of course that holds this score."""
    return next(length for length in _round_numbers(_COURSE_LENGTHS) if length >= score)


def _marked_scores(course: Course) -> list[int]:
    """Return the scores that get a sign on the fence, leaving room for the finish line's."""
    spacings = _round_numbers(_MARK_SPACINGS)
    spacing = next(spacing for spacing in spacings if _MOST_MARKS * spacing >= course.length)
    scores = range(0, math.ceil(course.length * 0.96), spacing)
    if course.finish is None:
        return list(scores)
    return [score for score in scores if abs(score - course.finish) > spacing / 3]


def _compose_rail(canvas: Canvas, strip: Box, course: Course) -> None:
    track = layout.TRACK.inset(0, 2)
    draw_fence(canvas, strip.x, strip.right, layout.FENCE_Y - 2)
    for score in _marked_scores(course):
        x = course.x_of(score)
        canvas.fill(Box(x - 1.5, track.y, 3, track.h), _CHALK_COLOUR)
        sign = around((x, layout.SCORE_SIGNS_Y), max(36, 11 * len(str(score)) + 11), 24)
        canvas.panel(sign, theme.CREAM, corner=7, line=2.5, drop=0)
        canvas.text(str(score), sign, theme.SMALL)
    if course.finish is not None:
        _draw_finish_line(canvas, track, course.x_of(course.finish), course.finish)


def _draw_finish_line(canvas: Canvas, track: Box, x: float, target: int) -> None:
    """Draw a chequered line, and a post with the target on it."""
    for index, square in enumerate(Box(x - 11, track.y, 22, track.h).grid(2, 8)):
        row, column = divmod(index, 2)
        canvas.fill(square, theme.INK if (row + column) % 2 else theme.WHITE)
    _draw_post(canvas, x, top=layout.FINISH_POST_TOP_Y, height=62)
    sign = around((x, layout.FINISH_SIGN_Y), 84 if target < 1000 else 98, 46)
    canvas.panel(sign, theme.RED, corner=11, drop=0)
    canvas.text(str(target), sign, theme.HEADING, theme.WHITE, outline=3)


def _draw_post(canvas: Canvas, x: float, *, top: float, height: float) -> None:
    canvas.panel(Box(x - 5, top, 10, height), theme.WOOD, corner=4, line=2.5, drop=0)


def _draw_round_counter(canvas: Canvas, box: Box, current: int, rounds: int) -> None:
    """Draw a sign that says which round it is, with a lamp for each if they are few."""
    for across in (0.2, 0.8):
        _draw_post(canvas, box.at(across, 0)[0], top=box.bottom - 20, height=32)
    sign, is_last = box.cut_top(88)[0], current == rounds
    canvas.panel(sign, theme.RED if is_last else theme.PURPLE, corner=12, drop=0)
    title_box, count_box = sign.inset(8, 6).cut_top(20)
    title = _("Last round!") if is_last else pgettext("above the round's number", "Round")
    canvas.text(title, title_box, theme.SMALL, theme.WHITE)
    if rounds <= _MOST_LAMPS:
        count_box, lamps_box = count_box.cut_top(36)
        _draw_lamps(canvas, lamps_box, lit=current, lamps=rounds)
    # Translators: This says which round it is, such as "2 of 5". Room is tight.
    words = _("{round} of {rounds}").format(round=current, rounds=rounds)
    canvas.text(words, count_box, theme.HEADING, theme.WHITE, outline=3)


def _draw_lamps(canvas: Canvas, box: Box, *, lit: int, lamps: int) -> None:
    for index, cell in enumerate(around(box.centre, 16.5 * lamps, 16).columns(lamps)):
        colour = theme.GOLD if index < lit else theme.SOFT_INK
        canvas.pill(around(cell.centre, 14, 14), colour, line=2)
