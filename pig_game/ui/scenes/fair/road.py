"""This module holds the shape of the fair's road, and draws the pig that walks along it.

The road climbs the map in three straights, joined by two bends. A place on it is given as a
distance from its start.
"""

import math
from typing import NamedTuple

from pig_game.engine.seats import Seat
from pig_game.fair.stalls import STALLS
from pig_game.ui import theme
from pig_game.ui.render.box import Box, Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.scenes.fair import layout
from pig_game.ui.sprites.fairground import draw_backdrop
from pig_game.ui.sprites.heads import Mood
from pig_game.ui.sprites.pigs import draw_trotter

_LEFT_X = 118
_RIGHT_X = 796
_BOTTOM_Y = 692
_BEND_RADIUS = 89
_LAST_STRAIGHT = 2
_STRAIGHT_LENGTH = _RIGHT_X - _LEFT_X
_LAP_LENGTH = _STRAIGHT_LENGTH + math.pi * _BEND_RADIUS  # A lap is a straight and its bend.
_STALL_OFFSETS = (10, 220, 430, 640)  # The stalls stand this far along each straight.
_PIG_OFFSET = 88  # The pig stops this far past a stall, so that it hides no rosette.
_LAST_STALL = len(STALLS) - 1
_STRIDES_PER_SECOND = 16


class _RoadPoint(NamedTuple):
    """At this point, the road runs to the right (1) or to the left (-1)."""

    point: Point
    heading: int


def stall_point(number: int) -> Point:
    """Return the point on the road in front of a stall."""
    return _locate(_stall_distance(number)).point


def stop_distance(number: int) -> float:
    """Return how far along the road the pig stands when it visits a stall."""
    if number == _LAST_STALL:
        # The road ends at the big tent, so the pig stops short of it.
        return _stall_distance(number) - 1.5 * _PIG_OFFSET
    return _stall_distance(number) + _PIG_OFFSET


def draw_grounds(canvas: Canvas, whole: Box) -> None:
    """Draw the sky, the grass and the road, which comes in from the left edge of the window."""
    draw_backdrop(canvas, whole, layout.HORIZON)
    start = int(whole.x) - _LEFT_X - 30
    end = int(_stall_distance(_LAST_STALL)) + 60
    points = [_locate(distance).point for distance in range(start, end, 12)]
    path = "L".join(f"{x:.0f} {y:.0f}" for x, y in points)
    svg = (
        f'<g fill="none"><path d="M{path}" stroke-width="46"/>'
        f'<path d="M{path}" stroke="{theme.DIRT}" stroke-width="39"/></g>'
    )
    canvas.shapes(svg, Box(whole.x, 300, layout.MAP.right - whole.x, 420))


def draw_walker(
    canvas: Canvas, seat: Seat, *, distance: float, direction: int, time: float
) -> None:
    """Draw the pig as it trots onward (1), trots back (-1), or stands and faces its stall (0)."""
    (x, y), heading = _locate(distance)
    feet = (x, y + 12)
    if direction:
        stride = int(time * _STRIDES_PER_SECOND)
        draw_trotter(canvas, seat, feet, 78, Mood.HAPPY, stride, facing=heading * direction)
    else:
        is_stall_ahead = distance == stop_distance(_LAST_STALL)
        facing = heading if is_stall_ahead else -heading
        draw_trotter(canvas, seat, feet, 78, Mood.CALM, facing=facing)


def _stall_distance(number: int) -> float:
    straight, position = divmod(number, len(_STALL_OFFSETS))
    return straight * _LAP_LENGTH + _STALL_OFFSETS[position]


def _locate(distance: float) -> _RoadPoint:
    """Return the point that lies this far along the road, and which way the road runs there."""
    straight = max(0, min(_LAST_STRAIGHT, int(distance / _LAP_LENGTH)))
    along = distance - straight * _LAP_LENGTH
    y = _BOTTOM_Y - 2 * _BEND_RADIUS * straight
    if straight % 2 == 0:
        start_x, heading = _LEFT_X, 1
    else:
        start_x, heading = _RIGHT_X, -1
    if along <= _STRAIGHT_LENGTH or straight == _LAST_STRAIGHT:
        return _RoadPoint((start_x + heading * along, y), heading)
    angle = (along - _STRAIGHT_LENGTH) / _BEND_RADIUS
    x = start_x + heading * (_STRAIGHT_LENGTH + _BEND_RADIUS * math.sin(angle))
    climb = _BEND_RADIUS * (1 - math.cos(angle))
    return _RoadPoint((x, y - climb), heading if angle < math.pi / 2 else -heading)
