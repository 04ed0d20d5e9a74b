"""This module draws the race: a pig at each player's score, and a flag where holding would lead."""

from typing import NamedTuple

from pig_game.engine.events import Banked
from pig_game.engine.state import seats_in_play
from pig_game.ui import theme
from pig_game.ui.render.box import Box, Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import hop, lerp, pulse, stepped, wave
from pig_game.ui.scenes.table import layout, timing
from pig_game.ui.scenes.table.course import Course, draw_finish
from pig_game.ui.scenes.table.frame import TableFrame, playing_seat
from pig_game.ui.scenes.table.moods import face_of
from pig_game.ui.sprites.heads import Mood
from pig_game.ui.sprites.pigs import draw_trotter

_STRIDES_PER_SECOND = 22
_TRAIL_COIN_PITCH = 13
_COINS_PER_STRIP = 8  # a trail is stamped in strips, which is quicker than coin by coin
_STRIP_BOUNDS = Box(-10, -10, _TRAIL_COIN_PITCH * _COINS_PER_STRIP + 10, 20)


class _Lane(NamedTuple):
    """One player's pig runs along this part of the track."""

    ground_y: float
    pig_height: float
    is_crowded: bool


class _Flag(NamedTuple):
    """A flag stands at the score that holding would give."""

    score: int
    at: Point


def draw_race(canvas: Canvas, frame: TableFrame, course: Course) -> None:
    """Draw all that moves on the track."""
    view = frame.view
    players, playing = len(view.setup.seats), playing_seat(view)
    lanes = [_lane(players, seat) for seat in range(players)]
    draw_finish(canvas, frame, course)
    for seat, player in enumerate(view.setup.seats):
        colour = theme.PLAYER_COLOURS[player.colour].on_paper
        _draw_banked_line(canvas, lanes[seat], course.x_of(frame.shown_score(seat)), colour)
    back_to_front, flag = list(seats_in_play(view.state)), None
    if playing is not None:
        flag = _flag(frame, course, lanes[playing], playing)
        if flag:
            _draw_coin_trail(canvas, course.x_of(frame.shown_score(playing)), flag.at)
        if lanes[playing].is_crowded:
            # The pig whose turn it is goes in front, or it could not be seen at all.
            back_to_front.sort(key=lambda seat: seat == playing)
    for seat in back_to_front:
        _draw_racer(canvas, frame, course, lanes[seat], seat)
    if flag:
        _draw_flag(canvas, flag)


def _lane(players: int, seat: int) -> _Lane:
    pig_height = 60 if players < 6 else 54
    furthest_y, nearest_y = layout.TRACK.y + 0.72 * pig_height, layout.TRACK.bottom - 5
    ground_y = lerp(furthest_y, nearest_y, seat / (players - 1))
    return _Lane(ground_y, pig_height, is_crowded=players > 4)


def _draw_banked_line(canvas: Canvas, lane: _Lane, nose_x: float, colour: str) -> None:
    """Draw a line from the start to a pig's feet."""
    length = nose_x - layout.TRACK_START_X - 0.5 * lane.pig_height
    if length > 0:
        thickness = 4 if lane.is_crowded else 7
        canvas.fill(Box(layout.TRACK_START_X, lane.ground_y - 5, length, thickness), colour)


def _flag(frame: TableFrame, course: Course, lane: _Lane, seat: int) -> _Flag | None:
    """Return the flag ahead of a player's pig, or None if it has nothing to gain."""
    shown_score = round(frame.shown_score(seat))
    if isinstance(frame.ending, Banked):
        goal = frame.view.state.scores[seat]
    else:
        goal = shown_score + frame.stake
    if goal <= shown_score:
        return None
    x = min(layout.FURTHEST_FLAG_X, course.x_of(goal))
    return _Flag(goal, (x, lane.ground_y - 0.2 * lane.pig_height))


def _draw_flag(canvas: Canvas, flag: _Flag) -> None:
    x, y = flag.at
    canvas.draw_symbol("flag", (x, y + 8))
    canvas.text(str(flag.score), Box(x + 3, y - 34, 44, 24), theme.BODY)


def _draw_coin_trail(canvas: Canvas, start_x: float, end: Point) -> None:
    """Lay coins from the flag backwards, so that they stay put while the pig gallops up to it."""
    end_x, y = end
    coins = int((end_x - start_x + 4) / _TRAIL_COIN_PITCH)
    for laid in range(0, coins, _COINS_PER_STRIP):
        in_strip = min(_COINS_PER_STRIP, coins - laid)
        x = end_x - 8 - (laid + in_strip - 1) * _TRAIL_COIN_PITCH
        canvas.stamp(canvas.compose(_STRIP_BOUNDS, _draw_coin_strip, in_strip), (x, y))


def _draw_coin_strip(canvas: Canvas, coins: int) -> None:
    for index in range(coins):
        canvas.draw_symbol("snout-coin", (index * _TRAIL_COIN_PITCH, 0), size=0.46)


def _draw_racer(canvas: Canvas, frame: TableFrame, course: Course, lane: _Lane, seat: int) -> None:
    """Draw one pig as it celebrates, gallops, slides back, is overtaken, or waits."""
    view, height = frame.view, lane.pig_height
    shown_score, final_score = frame.shown_score(seat), view.state.scores[seat]
    x, y = course.x_of(shown_score) - 0.5 * height, lane.ground_y
    if lane.is_crowded and seat % 2:
        # They wait for the start in two rows, or most faces would be hidden.
        x -= 0.8 * height * max(0, 1 - shown_score)
    mood, muddy = face_of(frame, seat)
    stride, tilt, nod, facing = None, 0, 0, 1
    overtaker_lead = _overtaker_lead(frame, seat)
    if seat == view.state.winner:
        y -= 14 * hop(view.age * 2.4 % 1)
    elif shown_score < final_score:
        mood, tilt = Mood.LAUGHING, -6
        stride = int(view.age * _STRIDES_PER_SECOND)
        _draw_galloping_dust(canvas, (x, y), height, view.age)
    elif shown_score > final_score and view.age > timing.RACER_SLIDES_BACK_AT:
        mood, tilt = Mood.SPLATTED, -24
        canvas.draw_symbol("dust", (x + 0.6 * height, y), zoom=1.25)
    elif overtaker_lead is not None:
        # It looks back at the one who is coming, and then after it.
        facing = -1 if overtaker_lead < 0 else 1
        mood, nod = Mood.AMAZED, -10
        y -= 10 * pulse(overtaker_lead, -0.3, 0.5)
    elif not (frame.reduced_motion or frame.is_asleep):
        y -= 1.2 * (1 + wave(frame.time + 0.4 * seat, 0.8))
    draw_trotter(
        canvas,
        view.setup.seats[seat],
        (x, y),
        height,
        mood=mood,
        stride=stride,
        tilt=tilt,
        facing=facing,
        nod=nod,
        muddy=muddy,
    )


def _draw_galloping_dust(canvas: Canvas, feet: Point, pig_height: float, age: float) -> None:
    x, y = feet
    for index in range(3):
        drifted = (age * 4 + index / 3) % 1
        at = (x - pig_height * (0.6 + 0.7 * drifted), y)
        canvas.draw_symbol("dust", at, zoom=stepped(0.5 + 0.8 * hop(drifted), 0.25))


def _overtaker_lead(frame: TableFrame, seat: int) -> float | None:
    """Return how far past this pig the galloping one is, as a share of its whole run.

    It is negative while that pig is still behind, and None if nobody is overtaking this one.
    """
    banked, scores = frame.ending, frame.view.state.scores
    if not isinstance(banked, Banked) or banked.player == seat:
        return None
    end_of_run = scores[banked.player]
    if not end_of_run - banked.points <= scores[seat] < end_of_run:
        return None
    return (frame.shown_score(banked.player) - scores[seat]) / banked.points
