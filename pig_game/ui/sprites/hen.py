"""This module draws the hen who pecks coins off a tower."""

from collections.abc import Sequence

from pig_game.play import pace
from pig_game.ui.render.box import Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import arc, ease_in, ease_out, progress, pulse, stepped, wave

# These are offsets from the top of the tower, for a hen of size 1.
_HOVERING = (104, -34)
_OUT_OF_SIGHT = (520, -620)
_COIN_IN_BEAK = (18, -54)

_PECK_DEGREES = -38
_HALF_A_PECK_SECONDS = 0.1
_FLAPS_PER_SECOND = 5
_COIN_FALLS_SECONDS = 0.6
_LEAVING_SECONDS = 0.5


def draw_pecking_hen(
    canvas: Canvas,
    tower_top: Point,
    size: float,
    seconds: float,
    points: int,
    reduced_motion: bool = False,
) -> None:
    """Draw a hen who flies in from the right, pecks `points` off a tower, and flies away.

    She pecks at `pace.peck_times`. With reduced motion she stays beside the tower.
    """
    if reduced_motion:
        _draw_hen(canvas, _offset(tower_top, _HOVERING, size), size, angle=0, wing_angle=0)
        if points:
            canvas.draw_symbol("snout-coin", _offset(tower_top, _COIN_IN_BEAK, size), zoom=size)
        return
    pecks = pace.peck_times(points)
    leaves_at = pecks[-1] + pace.AFTER_THE_LAST_PECK_SECONDS
    if seconds > leaves_at + _LEAVING_SECONDS:
        return
    arrived = ease_out(progress(seconds, 0, pecks[0] - _HALF_A_PECK_SECONDS))
    gone = ease_in(progress(seconds, leaves_at, leaves_at + _LEAVING_SECONDS))
    x, y = arc(_HOVERING, _OUT_OF_SIGHT, -60, max(1 - arrived, gone))
    lunge = max(pulse(seconds - at, -_HALF_A_PECK_SECONDS, _HALF_A_PECK_SECONDS) for at in pecks)
    _draw_hen(
        canvas,
        _offset(tower_top, (x - 14 * lunge, y + 4 * wave(seconds, 2)), size),
        size,
        angle=_PECK_DEGREES * stepped(lunge, 0.25),
        wing_angle=-30 + 40 * stepped(wave(seconds, _FLAPS_PER_SECOND), 0.5),
        facing=-1 if gone else 1,
    )
    if points:
        _draw_pecked_coins(canvas, tower_top, size, seconds, pecks)


def _draw_hen(
    canvas: Canvas, at: Point, size: float, *, angle: float, wing_angle: float, facing: int = 1
) -> None:
    canvas.draw_symbol("pecking-hen", at, zoom=size, angle=angle, facing=facing)
    canvas.draw_symbol("hen-wing", at, zoom=size, angle=facing * wing_angle + angle, facing=facing)


def _draw_pecked_coins(
    canvas: Canvas, tower_top: Point, size: float, seconds: float, pecks: Sequence[float]
) -> None:
    """Draw a coin for each peck, which flips off the tower and shrinks away as it falls."""
    for index, pecked_at in enumerate(pecks):
        fallen = progress(seconds, pecked_at, pecked_at + _COIN_FALLS_SECONDS)
        if 0 < fallen < 1:
            offset = arc((24, 10), (70 + 24 * (index % 3), 190), 50, fallen)
            zoom = size * stepped(1 - progress(fallen, 0.7, 1), 0.25)
            at = _offset(tower_top, offset, size)
            canvas.draw_symbol("snout-coin", at, zoom=zoom, angle=stepped(400 * fallen, 45))


def _offset(start: Point, offset: Point, size: float) -> Point:
    return start[0] + size * offset[0], start[1] + size * offset[1]
