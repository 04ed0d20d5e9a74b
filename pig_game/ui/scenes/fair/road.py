"""This module holds the shape of the fair's roads, and draws the pig that walks along them.

The main road climbs the map in three straights, joined by two bends. The side road leaves its
first straight, bends down, and runs back along the foot of the map.
"""

import math
from typing import NamedTuple

from pig_game.engine.seats import Seat
from pig_game.fair.stall import Stall
from pig_game.fair.stalls import BIG_TENT, MAIN_ROAD, SIDE_ROAD
from pig_game.ui import theme
from pig_game.ui.render.box import Box, Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.scenes.fair import layout
from pig_game.ui.sprites.fairground import draw_backdrop
from pig_game.ui.sprites.heads import Mood
from pig_game.ui.sprites.pigs import draw_trotter

_LEFT_X = 108
_RIGHT_X = 806
_FIRST_STRAIGHT_Y = 546
_BEND_RADIUS = 76
_BEND_LENGTH = math.pi * _BEND_RADIUS
_LAST_STRAIGHT = 2
_STRAIGHT_LENGTH = _RIGHT_X - _LEFT_X
_LAP_LENGTH = _STRAIGHT_LENGTH + _BEND_LENGTH  # A lap is a straight and its bend.
_STALL_OFFSETS = (20, 236, 452, 668)  # The stalls stand this far along each straight.
_FORK_DISTANCE = 572
_SIDE_STALL_OFFSETS = (28, 198, 368, 538)  # These are measured from the end of the side bend.
_PIG_OFFSET = 84  # The pig stops this far from a stall, so that it hides no rosette.
_PIG_HEIGHT = 68
_STRIDES_PER_SECOND = 16


class Place(NamedTuple):
    """A place lies some distance from the fair's entrance. The roads are one up to the fork."""

    distance: float
    is_on_side_road: bool = False

    def distance_to(self, other: "Place") -> float:
        """Return how far it is to walk to another place."""
        if self.is_on_side_road == other.is_on_side_road:
            return abs(other.distance - self.distance)
        return abs(self.distance - _FORK_DISTANCE) + abs(other.distance - _FORK_DISTANCE)

    def direction_to(self, other: "Place") -> int:
        """Return 1 if the way to another place is onward, -1 if it is back, and 0 if it is here."""
        if self == other:
            return 0
        is_same_road = self.is_on_side_road == other.is_on_side_road
        goal = other.distance if is_same_road else _FORK_DISTANCE
        return 1 if goal > self.distance else -1

    def towards(self, other: "Place", step: float) -> "Place":
        """Return the place that is one step along the way to another."""
        if self.distance_to(other) <= step:
            return other
        to_fork = abs(self.distance - _FORK_DISTANCE)
        if self.is_on_side_road != other.is_on_side_road and to_fork <= step:
            return Place(_FORK_DISTANCE, other.is_on_side_road).towards(other, step - to_fork)
        return self._replace(distance=self.distance + self.direction_to(other) * step)


class _RoadPoint(NamedTuple):
    """At this point, the road runs to the right (1) or to the left (-1)."""

    point: Point
    heading: int


def stall_point(stall: Stall) -> Point:
    """Return the point on the road in front of a stall."""
    return _locate(_place_of(stall)).point


def stop_at(stall: Stall) -> Place:
    """Return where the pig stands when it visits a stall."""
    place = _place_of(stall)
    if stall is BIG_TENT:
        # The road ends at the big tent, so the pig stops short of it.
        return Place(place.distance - 1.4 * _PIG_OFFSET)
    return place._replace(distance=place.distance + _PIG_OFFSET)


def draw_grounds(canvas: Canvas, whole: Box) -> None:
    """Draw the sky, the grass and the roads, which come in from the left edge of the window."""
    draw_backdrop(canvas, whole, layout.HORIZON)
    entrance = Place(whole.x - _LEFT_X - 30)
    main_road = _svg_path(entrance, _place_of(BIG_TENT).distance + 60)
    side_road = _svg_path(Place(_FORK_DISTANCE, True), stop_at(SIDE_ROAD[-1]).distance)
    svg = (
        f'<g fill="none"><path d="{main_road}{side_road}" stroke-width="38"/>'
        f'<path d="{side_road}" stroke="{theme.DARK_DIRT}" stroke-width="31"/>'
        f'<path d="{main_road}" stroke="{theme.DIRT}" stroke-width="31"/></g>'
    )
    canvas.shapes(svg, Box(whole.x, 210, layout.MAP.right - whole.x, 510))


def draw_walker(canvas: Canvas, seat: Seat, place: Place, stall: Stall, time: float) -> None:
    """Draw the pig as it trots towards a stall, or stands and faces it."""
    (x, y), heading = _locate(place)
    feet = (x, y + 11)
    direction = place.direction_to(stop_at(stall))
    if direction:
        stride = int(time * _STRIDES_PER_SECOND)
        facing = heading * direction
        draw_trotter(canvas, seat, feet, _PIG_HEIGHT, Mood.HAPPY, stride, facing=facing)
    else:
        facing = heading if stall is BIG_TENT else -heading
        draw_trotter(canvas, seat, feet, _PIG_HEIGHT, Mood.CALM, facing=facing)


def _place_of(stall: Stall) -> Place:
    if stall in SIDE_ROAD:
        offset = _SIDE_STALL_OFFSETS[SIDE_ROAD.index(stall)]
        return Place(_FORK_DISTANCE + _BEND_LENGTH + offset, is_on_side_road=True)
    straight, position = divmod(MAIN_ROAD.index(stall), len(_STALL_OFFSETS))
    return Place(straight * _LAP_LENGTH + _STALL_OFFSETS[position])


def _svg_path(start: Place, end: float) -> str:
    """Return an SVG path that follows one road from a place as far as a distance."""
    distances = range(int(start.distance), int(end), 12)
    points = [_locate(start._replace(distance=distance)).point for distance in distances]
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def _locate(place: Place) -> _RoadPoint:
    """Return the point of a place, and which way the road runs there."""
    if place.is_on_side_road and place.distance > _FORK_DISTANCE:
        fork = _locate(Place(_FORK_DISTANCE))
        return _round_the_bend(fork, place.distance - _FORK_DISTANCE, down=1)
    straight = max(0, min(_LAST_STRAIGHT, int(place.distance / _LAP_LENGTH)))
    along = place.distance - straight * _LAP_LENGTH
    y = _FIRST_STRAIGHT_Y - 2 * _BEND_RADIUS * straight
    if straight % 2 == 0:
        start_x, heading = _LEFT_X, 1
    else:
        start_x, heading = _RIGHT_X, -1
    if along <= _STRAIGHT_LENGTH or straight == _LAST_STRAIGHT:
        return _RoadPoint((start_x + heading * along, y), heading)
    end = _RoadPoint((start_x + heading * _STRAIGHT_LENGTH, y), heading)
    return _round_the_bend(end, along - _STRAIGHT_LENGTH, down=-1)


def _round_the_bend(start: _RoadPoint, along: float, down: int) -> _RoadPoint:
    """Follow a half circle down (1) or up (-1) the map, and then the straight beyond it."""
    (x, y), heading = start
    angle = min(along, _BEND_LENGTH) / _BEND_RADIUS
    beyond = max(0, along - _BEND_LENGTH)
    x += heading * (_BEND_RADIUS * math.sin(angle) - beyond)
    y += down * _BEND_RADIUS * (1 - math.cos(angle))
    return _RoadPoint((x, y), heading if angle < math.pi / 2 else -heading)
