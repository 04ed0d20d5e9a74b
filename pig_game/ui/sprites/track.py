"""This module lays out a race track, and draws all of it that stands still.

A track is a number line with a lane for each player, behind which are a fence and the crowd.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from pig_game.engine.rules import Rules
from pig_game.engine.seats import Setup
from pig_game.ui import theme
from pig_game.ui.render.box import STAGE, Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import lerp, stepped, wave
from pig_game.ui.sprites.crowd import CrowdMood, draw_crowd
from pig_game.ui.sprites.fairground import draw_backdrop, draw_fence, draw_weather
from pig_game.ui.sprites.light import DAY, Light

# With more lanes than this, each racer is only a face.
MOST_WHOLE_PIGS = 4

_FURTHEST_SHARE = 1.04  # a pig may stand this far along the course, which is just past its end
_COURSE_LENGTHS = (10, 15, 20, 30, 50, 75)
_MARK_SPACINGS = (1, 2, 2.5, 5)
_MOST_MARKS = 10
_RUN_OFF_WIDTH = 100  # The track goes on this far beyond the end of the course.

_TALLEST_PIG = 72
_PIG_LENGTH_TO_HEIGHT = 1.25
_NARROWEST_FACE = 25
_WIDEST_FACE = 40

_SIGN_MARGIN = 6
_SIGN_PADDING = 10
_TALLEST_SIGN = 72
_NARROWEST_NAME = 56
_WIDEST_NAME = 150
# These widths are shares of the size of the text.
_LETTER_WIDTH = 0.62
_DIGIT_WIDTH = 0.6

# These are heights above the top of the track.
_HORIZON_HEIGHT = 26
_CROWD_HEIGHT = 11
_FENCE_HEIGHT = 48
_MARK_HEIGHT = 16
_TARGET_HEIGHT = 24

_CHEQUER_SIZE = 11
_CHALK_COLOUR = "#f3d9b0"
_LANE_COLOURS = (theme.DIRT, "#d8a362")


class Course(NamedTuple):
    """A course is the range of scores that a track shows."""

    length: int  # the score at its far end
    finish: int | None  # None if the game goes by rounds


class SignStyle(NamedTuple):
    """This gives the sizes that are shared by the signs at the start of the lanes."""

    height: float
    name_size: int
    score_size: int
    name_width: float
    rings_width: float
    score_width: float

    @property
    def width(self) -> float:
        return self.name_width + self.rings_width + self.score_width + 2 * _SIGN_PADDING


class Sign(NamedTuple):
    """These are the parts of the sign at the start of a lane."""

    name: Box
    life_rings: Box
    score: Box


class Track(NamedTuple):
    """A track says where each lane and each score is. `lay_out_track` makes one."""

    box: Box
    lanes: int
    course: Course
    sign_style: SignStyle | None  # None if the names and scores are shown somewhere else
    end_x: float  # Nothing on the track is drawn to the right of this.

    @property
    def lane_height(self) -> float:
        return self.box.h / self.lanes

    @property
    def has_faces(self) -> bool:
        """This is true if each racer is only a face."""
        return self.lanes > MOST_WHOLE_PIGS

    @property
    def racer_size(self) -> float:
        """This is the height of a whole pig, or the width of a face."""
        if self.has_faces:
            return max(_NARROWEST_FACE, min(_WIDEST_FACE, self.lane_height))
        return min(_TALLEST_PIG, self.lane_height)

    @property
    def racer_length(self) -> float:
        return self.racer_size * (1 if self.has_faces else _PIG_LENGTH_TO_HEIGHT)

    @property
    def start_x(self) -> float:
        """The start line is here, which leaves room for the racers to wait behind it."""
        if self.sign_style is None:
            return self.box.x + 3 * self.racer_length
        return self.box.x + _SIGN_MARGIN + self.sign_style.width + self.racer_length + 20

    def x_of(self, score: float) -> float:
        """Return where the nose of a racer with this score is, whatever its lane."""
        share = min(_FURTHEST_SHARE, score / self.course.length)
        return lerp(self.start_x, self.end_x - _RUN_OFF_WIDTH, share)

    def lane(self, number: int) -> Box:
        """Return the box of a lane. Lane 0 is at the top."""
        return self.box._replace(y=self.box.y + number * self.lane_height, h=self.lane_height)

    def sign_box(self, lane: int) -> Box:
        """Return the box of a lane's sign, which is empty if the track has no signs."""
        style = self.sign_style
        width, height = (style.width, style.height) if style else (0, 0)
        return Box(self.box.x + _SIGN_MARGIN, self.lane(lane).centre[1] - height / 2, width, height)


def lay_out_track(
    box: Box, setup: Setup, scores: Sequence[int], usual_turn: float, *, has_signs: bool = True
) -> Track:
    """Return the track for a game that stands at these scores, with its lanes filling `box`."""
    lanes, top_score = len(setup.seats), max(scores)
    course = _course_for(setup.rules, top_score, usual_turn)
    style = _sign_style(box.h / lanes, setup, max(course.length, top_score)) if has_signs else None
    return Track(box, lanes, course, style, end_x=box.right)


def sign_parts(box: Box, style: SignStyle) -> Sign:
    """Divide a lane's sign into its parts."""
    name, rest = box.inset(_SIGN_PADDING, 0).cut_left(style.name_width)
    life_rings, score = rest.cut_left(style.rings_width)
    return Sign(name.inset(0, 2), life_rings, score)


def horizon_of(box: Box) -> float:
    """Return where the hills meet the grass, behind a track that has this box."""
    return box.y - _HORIZON_HEIGHT


def draw_grounds(canvas: Canvas, whole: Box, box: Box, lanes: int, light: Light = DAY) -> None:
    """Draw the sky, the grass and the bare lanes across the whole window, for a backdrop."""
    draw_backdrop(canvas, whole, horizon_of(box), light)
    draw_bare_lanes(canvas, whole, box, lanes)


def draw_bare_lanes(canvas: Canvas, whole: Box, box: Box, lanes: int) -> None:
    """Draw the dirt in stripes, across the whole window."""
    dirt = box._replace(x=whole.x, w=whole.w)
    canvas.fill(dirt.inset(0, -3), theme.INK)
    for number, lane in enumerate(dirt.rows(lanes)):
        canvas.fill(lane, _LANE_COLOURS[number % 2])


def draw_onlookers(
    canvas: Canvas, box: Box, time: float, mood: CrowdMood, crowd_right: float = STAGE.w
) -> None:
    """Draw the clouds and the crowd behind a track that has this box."""
    draw_weather(canvas, horizon_of(box), time)
    draw_crowd(canvas, box.y - _CROWD_HEIGHT, time, mood, crowd_right)


def draw_markings(canvas: Canvas, track: Track) -> None:
    """Draw the fence with its numbers, their lines across the track, and the finish line."""
    box, course = track.box, track.course
    strip = Box(canvas.whole.x, box.y - _FENCE_HEIGHT, canvas.whole.w, _FENCE_HEIGHT + 1)
    canvas.stamp(canvas.compose(strip, _draw_numbered_fence, strip, track), (0, 0))
    for score in _marked_scores(track):
        canvas.fill(Box(track.x_of(score) - 1.5, box.y, 3, box.h), _CHALK_COLOUR)
    if course.finish is not None:
        line = Box(track.x_of(course.finish) - _CHEQUER_SIZE, box.y, 2 * _CHEQUER_SIZE, box.h)
        canvas.draw_cached(line, _draw_chequers)


def draw_tape(canvas: Canvas, track: Track, top_score: float, time: float) -> None:
    """Draw the finishing tape, if there is one. It is torn once a score has reached it."""
    box, finish = track.box, track.course.finish
    if finish is None:
        return
    x = track.x_of(finish) + _CHEQUER_SIZE + 4
    if top_score < finish:
        canvas.pill(Box(x - 4.5, box.y, 9, box.h), theme.RED, line=2)
        return
    flutter = stepped(14 * wave(time, 2.5), 7)
    canvas.draw_symbol("torn-tape", (x, box.y + 4), angle=-50 + flutter)
    canvas.draw_symbol("torn-tape", (x, box.bottom - 4), angle=-120 - flutter)


def _course_for(rules: Rules, top_score: int, usual_turn: float) -> Course:
    """Return the course for a game. Where scores can pass the target, it grows to hold them."""
    if rules.finish == "rounds":
        likely_score = 0.7 * usual_turn * rules.rounds
        return Course(_length_for(max(top_score, likely_score)), finish=None)
    if rules.finish == "equal-turns" and top_score > _FURTHEST_SHARE * rules.target:
        return Course(_length_for(top_score), finish=rules.target)
    return Course(rules.target, finish=rules.target)


def _round_numbers(first_few: Sequence[float]) -> Iterator[int]:
    """Yield these numbers, then ten times each, then a hundred times each, and so on."""
    for power in count():
        for number in first_few:
            yield round(number * 10**power)


def _length_for(score: float) -> int:
    """Return the shortest round length of course that holds this score."""
    return next(length for length in _round_numbers(_COURSE_LENGTHS) if length >= score)


def _sign_style(lane_height: float, setup: Setup, largest_score: int) -> SignStyle:
    """Return the largest signs that fit the lanes, as wide as the names and the scores need."""
    height = min(_TALLEST_SIGN, lane_height - 4)
    if height >= 64:
        name_size, score_size = theme.HEADING, theme.HUGE
    elif height >= 38:
        name_size, score_size = theme.LARGE, theme.TITLE
    elif height >= 30:
        name_size, score_size = theme.BODY, theme.HEADING
    else:
        name_size, score_size = theme.SMALL, theme.BODY
    letters = max(len(seat.name) for seat in setup.seats)
    digits = max(3, len(str(largest_score)))
    rings = setup.rules.life_savers
    return SignStyle(
        height=height,
        name_size=name_size,
        score_size=score_size,
        name_width=max(_NARROWEST_NAME, min(_WIDEST_NAME, _LETTER_WIDTH * name_size * letters)),
        rings_width=rings * name_size + 6 if rings else 0,
        # A long score is set in smaller type, so that it does not take over the lane.
        score_width=_DIGIT_WIDTH * max(3 * score_size, digits * theme.BODY),
    )


def _mark_width(score: int) -> float:
    """Return the width of the sign that marks a score on the fence."""
    return max(36, 11 * len(str(score)) + 11)


def _target_width(target: int) -> float:
    """Return the width of the larger sign that marks the target on the fence."""
    return 78 if target < 1000 else 94


def _marked_scores(track: Track) -> list[int]:
    """Return the scores that get a sign on the fence, leaving room for the finish line's."""
    length, finish = track.course
    spacings = _round_numbers(_MARK_SPACINGS)
    signs_that_fit = (track.x_of(length) - track.start_x) // (_mark_width(length - 1) + 4)
    marks = min(_MOST_MARKS, signs_that_fit)
    spacing = next(spacing for spacing in spacings if marks * spacing >= length)
    scores = range(0, math.ceil(length * 0.96), spacing)
    if finish is None:
        return list(scores)
    room = (_target_width(finish) + _mark_width(length - 1)) / 2
    finish_x = track.x_of(finish)
    return [score for score in scores if abs(track.x_of(score) - finish_x) > room]


def _draw_numbered_fence(canvas: Canvas, strip: Box, track: Track) -> None:
    top, target = track.box.y, track.course.finish
    draw_fence(canvas, strip.x, strip.right, top - 2)
    canvas.fill(strip.cut_bottom(4)[0], theme.INK)
    for score in _marked_scores(track):
        sign = around((track.x_of(score), top - _MARK_HEIGHT), _mark_width(score), 24)
        canvas.panel(sign, theme.CREAM, corner=7, line=2.5, drop=0)
        canvas.text(str(score), sign, theme.SMALL)
    if target is not None:
        sign = around((track.x_of(target), top - _TARGET_HEIGHT), _target_width(target), 40)
        canvas.panel(sign, theme.RED, corner=11, drop=0)
        canvas.text(str(target), sign, theme.HEADING, theme.WHITE, outline=3)


def _draw_chequers(canvas: Canvas, box: Box) -> None:
    for index, square in enumerate(box.grid(2, round(box.h / _CHEQUER_SIZE))):
        row, column = divmod(index, 2)
        canvas.fill(square, theme.INK if (row + column) % 2 else theme.WHITE)
