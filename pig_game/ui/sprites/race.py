"""This module draws a race: a lane for each racer, with its name and score at the start.

A scene that shows a race takes these steps in each frame:

1. `canvas.backdrop(draw_grounds, box, lanes)` and `draw_onlookers`, from `track.py`.
2. `draw_race`, with a track from `lay_out_track` and a `Racer` for each seat.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pig_game.engine.seats import Seat
from pig_game.ui import theme
from pig_game.ui.render.box import Box, Point, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import lerp, progress, pulse, smooth, stepped
from pig_game.ui.render.lettering import LEFT, RIGHT
from pig_game.ui.sprites import whirlwind
from pig_game.ui.sprites.heads import Mood
from pig_game.ui.sprites.racers import (
    Gait,
    Racer,
    draw_noises,
    draw_racer,
    racer_centre,
    uncover_face,
)
from pig_game.ui.sprites.signs import draw_number, shortened
from pig_game.ui.sprites.track import SignStyle, Track, draw_markings, draw_tape, sign_parts

_LIT_COLOUR = "#fff0c4"
_COIN_WIDTH = 37  # at size 1
_LEAST_COIN_SPACING = 7  # On a longer course than this allows, a coin stands for several points.
_COINS_PER_STRIP = 8  # A trail is stamped in strips, which is quicker than coin by coin.
_FLYING_BANK_ZOOM = 0.4
_MOST_NAME_SQUEEZE = 1.15
_TWO_LINES_HEIGHT = 36.2  # This is the least in which two lines of the smallest text fit.


class Swap(NamedTuple):
    """A whirlwind is swapping the scores of two lanes.

    It picks the racers up when `fraction` is 0 and sets them down at 1, and can be seen a little
    before and after. Until it is 1 the racers must be given their old scores. A `fraction` of
    None is a still picture of a swap that is over, for reduced motion.
    """

    lanes: tuple[int, int]
    fraction: float | None

    @property
    def is_carrying(self) -> bool:
        return self.fraction is not None and 0 < self.fraction < 1


def draw_race(
    canvas: Canvas,
    track: Track,
    racers: Sequence[Racer],
    time: float,
    swap: Swap | None = None,
    score_to_beat: int = 0,
) -> None:
    """Draw the fence and everything on the track. A `time` of 0 gives a picture at rest.

    Any `score_to_beat` is marked with a line across the lanes.
    """
    for lane, racer in enumerate(racers):
        if racer.lit:
            canvas.fill(track.lane(lane)._replace(x=canvas.whole.x, w=canvas.whole.w), _LIT_COLOUR)
    draw_markings(canvas, track)
    if score_to_beat:
        canvas.fill(track.box._replace(x=track.x_of(score_to_beat) - 2, w=4), theme.PURPLE)
    draw_tape(canvas, track, max(racer.score for racer in racers), time)
    carried = swap.lanes if swap and swap.is_carrying else ()
    for lane, racer in enumerate(racers):
        _draw_banked_line(canvas, track, lane, racer.seat, _line_score(racers, lane, swap))
        _draw_sign(canvas, track, lane, racer, shows_score=lane not in carried)
        if lane not in carried:
            _draw_points_at_risk(canvas, track, lane, racer)
    if swap and swap.fraction is None:
        _draw_still_swap(canvas, track, racers, swap.lanes)
    on_the_ground = {lane: racer for lane, racer in enumerate(racers) if lane not in carried}
    _draw_racers(canvas, track, on_the_ground, time)
    if swap and swap.fraction is not None:
        _draw_swap(canvas, track, racers, swap.lanes, swap.fraction, time)


def _draw_racers(canvas: Canvas, track: Track, racers: dict[int, Racer], time: float) -> None:
    """Draw the racers from the bottom lane up, so that a tall hat goes behind the pig above."""
    centres = {lane: racer_centre(track, lane, racer.score) for lane, racer in racers.items()}
    for lane, racer in reversed(racers.items()):
        if racer.away:
            canvas.draw_fitted("dinner", centres[lane], 0.8 * track.racer_size)
        else:
            draw_racer(canvas, track, racer, centres[lane], time)
    for lane, racer in racers.items():
        above = centres.get(lane - 1)
        is_covered = above is not None and abs(above[0] - centres[lane][0]) < track.racer_length
        if track.has_faces and is_covered and not racer.away:
            uncover_face(canvas, track, racer, centres[lane], time)
    for lane, racer in racers.items():
        if not racer.away:
            draw_noises(canvas, track, racer, centres[lane], time)


def _line_score(racers: Sequence[Racer], lane: int, swap: Swap | None) -> float:
    """Return the score that a lane's line reaches, which changes smoothly during a swap."""
    score = racers[lane].score
    if swap is None or swap.fraction is None or not swap.is_carrying or lane not in swap.lanes:
        return score
    first, second = swap.lanes
    new_score = racers[second if lane == first else first].score
    return lerp(score, new_score, smooth(progress(swap.fraction, 0.6, 1)))


def _draw_banked_line(canvas: Canvas, track: Track, lane: int, seat: Seat, score: float) -> None:
    """Draw a line in the player's colour, from the start to the racer."""
    x, y = racer_centre(track, lane, score)
    if x > track.start_x:
        thickness = 5 if track.has_faces else 7
        top = y + (0.1 if track.has_faces else 0.3) * track.racer_size
        line = Box(track.start_x, top, x - track.start_x, thickness)
        canvas.fill(line, theme.PLAYER_COLOURS[seat.colour].on_paper)


# Signs


def _draw_sign(canvas: Canvas, track: Track, lane: int, racer: Racer, shows_score: bool) -> None:
    """Draw the sign at the start of a lane, if it has one, and a pointer if the lane is lit."""
    box, style = track.sign_box(lane), track.sign_style
    if racer.lit:
        canvas.draw_symbol("lane-pointer", box.at(1, 0.5), zoom=0.8 if track.has_faces else 1)
    if style is None:
        return
    canvas.draw_cached(
        box, _draw_plate, style, racer.seat, racer.life_savers, racer.lit, racer.away
    )
    if shows_score:
        ink = theme.PLAYER_COLOURS[racer.seat.colour].on_paper
        # The box is made taller than the sign, since digits have no tails to leave room for.
        room = sign_parts(box, style).score.inset(0, -4)
        canvas.text(str(round(racer.score)), room, style.score_size, ink, align=RIGHT)


def _draw_plate(
    canvas: Canvas, box: Box, style: SignStyle, seat: Seat, rings: int, lit: bool, away: bool
) -> None:
    """Draw the parts of a sign that seldom change: its panel, the name and the life rings."""
    if lit:
        canvas.panel(box.inset(-3), theme.GOLD, corner=14, line=2.5, drop=0)
        canvas.panel(box.inset(3), theme.WHITE, corner=9, line=0, drop=0)
    else:
        canvas.panel(box, theme.DIM if away else theme.CREAM, corner=11, line=2.5, drop=0)
    sign = sign_parts(box, style)
    canvas.text(_name_to_fit(canvas, seat.name, sign.name), sign.name, style.name_size, align=LEFT)
    for index in range(rings):
        x = sign.life_rings.x + 4 + (index + 0.5) * style.name_size
        canvas.draw_fitted("life-ring", (x, box.centre[1]), style.name_size + 2)


def _name_to_fit(canvas: Canvas, name: str, box: Box) -> str:
    """Return a name, cut short if it would have to be squeezed too far to be read."""
    lines = 2 if box.h > _TWO_LINES_HEIGHT else 1
    return shortened(canvas, name, _MOST_NAME_SQUEEZE * lines * box.w)


# Points at risk


def _draw_points_at_risk(canvas: Canvas, track: Track, lane: int, racer: Racer) -> None:
    """Draw a trail of coins ahead of a racer, and the score that banking them would give."""
    if racer.at_risk <= 0:
        return
    goal = round(racer.score) + racer.at_risk
    size = theme.BODY if track.has_faces else theme.HEADING
    label_width = 0.62 * size * len(str(goal)) + 10
    end_x = min(track.x_of(goal), track.end_x - label_width)
    y = track.lane(lane).centre[1]
    width = 14 if track.has_faces else 18
    spacing = max(_LEAST_COIN_SPACING, track.x_of(1) - track.x_of(0))
    _draw_coin_trail(canvas, track.x_of(racer.score), (end_x, y), width, spacing)
    label_x = end_x + label_width / 2
    if end_x < track.x_of(racer.score):
        # There is no room ahead of the racer, so the number goes behind it.
        label_x = track.x_of(racer.score) - track.racer_length - label_width / 2
    label = around((label_x, y), label_width + 8, 1.3 * size)
    canvas.text(str(goal), label, size, theme.GOLD, outline=size / 8)


def _draw_coin_trail(
    canvas: Canvas, start_x: float, end: Point, width: int, spacing: float
) -> None:
    """Lay coins from the end backwards, so that they stay put while the racer gallops up."""
    end_x, y = end
    coins = round((end_x - start_x) / spacing)
    for laid in range(0, coins, _COINS_PER_STRIP):
        in_strip = min(_COINS_PER_STRIP, coins - laid)
        bounds = Box(-width, -width, spacing * (in_strip - 1) + 2 * width, 2 * width)
        x = end_x - min(width, spacing) / 2 - (laid + in_strip - 1) * spacing
        canvas.stamp(canvas.compose(bounds, _draw_coin_strip, in_strip, width, spacing), (x, y))


def _draw_coin_strip(canvas: Canvas, coins: int, width: int, spacing: float) -> None:
    for index in reversed(range(coins)):
        canvas.draw_symbol("snout-coin", (index * spacing, 0), size=width / _COIN_WIDTH)


# Swaps


def _eye_of_swap(track: Track, racers: Sequence[Racer], lanes: tuple[int, int]) -> Point:
    """Return the middle of the whirlwind, which is between the two racers."""
    x = sum(racer_centre(track, lane, racers[lane].score)[0] for lane in lanes) / 2
    margin = whirlwind.REACH + track.racer_length
    x = max(track.start_x + margin, min(track.end_x - margin, x))
    return x, track.box.centre[1]


def _draw_swap(
    canvas: Canvas,
    track: Track,
    racers: Sequence[Racer],
    lanes: tuple[int, int],
    fraction: float,
    time: float,
) -> None:
    """Draw the whirlwind, with two racers and their two banks going round it."""
    eye_x, eye_y = _eye_of_swap(track, racers, lanes)
    loads: list[tuple[whirlwind.Carried, Callable[[Point], None]]] = []
    if 0 < fraction < 1:
        for side, (lane, other) in enumerate((lanes, lanes[::-1])):
            racer = racers[lane]._replace(gait=Gait.STANDING, mood=Mood.AMAZED)
            start = racer_centre(track, lane, racer.score)
            end = racer_centre(track, lane, racers[other].score)
            place = whirlwind.carry(start, end, (eye_x, eye_y + 22), fraction, side / 2)
            if not place.is_in_front and 0.2 < fraction < 0.8:
                racer = racer._replace(gait=Gait.LOOKING_BACK)
            loads.append((place, partial(draw_racer, canvas, track, racer, time=time)))
            start, end = _score_place(track, lane), _score_place(track, other)
            place = whirlwind.carry(start, end, (eye_x, eye_y - 44), fraction, side / 2 + 0.25)
            loads.append((place, partial(_draw_flying_bank, canvas, racer, fraction)))
    for place, draw in loads:
        if not place.is_in_front:
            draw(place.at)
    whirlwind.draw_whirlwind(canvas, (eye_x, eye_y), fraction)
    for place, draw in loads:
        if place.is_in_front:
            draw(place.at)


def _score_place(track: Track, lane: int) -> Point:
    """Return where a lane's score is written. With no signs, that is taken to be at its start."""
    if track.sign_style is None:
        return track.start_x - track.racer_length, track.lane(lane).centre[1]
    return sign_parts(track.sign_box(lane), track.sign_style).score.centre


def _draw_flying_bank(canvas: Canvas, racer: Racer, fraction: float, at: Point) -> None:
    """Draw a score on a piggy bank, which grows as it takes off and shrinks as it lands."""
    grown = stepped(min(1, 0.5 + pulse(fraction, 0, 1)), 0.25)
    zoom, colour = _FLYING_BANK_ZOOM * grown, theme.PLAYER_COLOURS[racer.seat.colour].colour
    canvas.draw_symbol("big-bank", (at[0], at[1] + 60 * zoom), colour=colour, zoom=zoom)
    draw_number(canvas, round(racer.score), at, theme.HEADING, theme.WHITE)


def _draw_still_swap(
    canvas: Canvas, track: Track, racers: Sequence[Racer], lanes: tuple[int, int]
) -> None:
    """Draw a whirlwind that stands still, and mark the two racers that it has swapped."""
    whirlwind.draw_whirlwind(canvas, _eye_of_swap(track, racers, lanes), 0.5)
    for lane in lanes:
        x, y = racer_centre(track, lane, racers[lane].score)
        badge = around((x - track.racer_length / 2 - 18, y), 34, 34)
        canvas.pill(badge, theme.CREAM, line=2.5)
        canvas.draw_fitted("swap", badge.centre, 22, theme.INK)
