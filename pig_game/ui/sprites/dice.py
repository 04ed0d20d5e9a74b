"""Where the dice of a throw land, and how they get there."""

import math
import random
from functools import lru_cache
from typing import NamedTuple

from pig_game.ui import theme
from pig_game.ui.render import art
from pig_game.ui.render.art import Sprite
from pig_game.ui.render.box import Box, Point
from pig_game.ui.render.canvas import Canvas, remembered
from pig_game.ui.render.easing import between, hop, share, slowing, stepped, towards
from pig_game.ui.sprites.cube import Pose, paint_die

# When a die hits the felt, as shares of its flight, and how high it goes before each.
BOUNCES = (0.34, 0.66, 0.88)
_HEIGHTS = (1.0, 0.42, 0.12)
_LARGEST = 110
# More dice than this share a few cached poses.
_DRAWN_AFRESH = 3
# Among more dice than this, the ones with no ring fade.
_CROWD = 8


class Spot(NamedTuple):
    at: Point
    size: int
    spin: int
    start: Point
    axis: int
    early: float  # how much sooner than the last die this one settles


@lru_cache(maxsize=16)
def spots(area: Box, count: int, throw: int, tidy: bool = False) -> tuple[Spot, ...]:
    """One to a cell of the roomiest grid, so that no two can touch."""
    luck = random.Random(throw)
    rows = max(range(1, 9), key=lambda n: min(area.h / n, area.w / math.ceil(count / n)))
    columns = math.ceil(count / rows)
    cell = min(area.h / rows, area.w / columns)
    size = int(min(_LARGEST, cell * (0.66 if count <= 12 else 0.72)))
    pitch = area.w / columns if tidy else min(area.w / columns, size * 1.7)
    slack = 0 if tidy else max(0.0, min(pitch, area.h / rows) - size * 1.4) / 2
    spins = (-11, 9) if count <= 12 else (-5, 6)
    side = luck.choice((0.0, 1.0))
    found = []
    for number in range(count):
        row, column = divmod(number, columns)
        in_row = min(columns, count - row * columns)
        x = area.centre[0] + (column - (in_row - 1) / 2) * pitch + luck.uniform(-slack, slack)
        y = area.y + (row + 0.5) * area.h / rows + luck.uniform(-slack, slack)
        hand = towards(area.at(side, luck.uniform(0.7, 1.3)), (x, y), luck.uniform(0.15, 0.4))
        early = 0 if number == count - 1 else luck.uniform(0, 0.16 if count > 2 else 0.06)
        axis = luck.randrange(20, 160) if count <= _DRAWN_AFRESH else 55
        found.append(Spot((x, y), size, luck.choice(spins), hand, axis, early))
    return tuple(found)


@remembered
def draw_throw(
    canvas: Canvas,
    places: tuple[Spot, ...],
    colours: tuple[str, ...],
    faces: tuple[int, ...],
    progress: float = 1,
    rings: tuple[str | None, ...] = (),
) -> None:
    """The dice, `progress` of the way from the hand to rest. `rings` picks some of them out."""
    times = [share(progress, 0, 1 - spot.early) for spot in places]
    grounds = [towards(s.start, s.at, slowing(t)) for s, t in zip(places, times, strict=True)]
    for spot, ground in zip(places, grounds, strict=True):
        canvas.stamp(canvas.sprite(_paint_shadow, spot.size), ground)
    for spot, ring in zip(places, rings, strict=False):
        if ring:
            canvas.stamp(canvas.sprite(_paint_ring, spot.size, spot.spin, ring), spot.at)
    crowd = len(places) > _CROWD and any(rings)
    for number, (spot, colour, face) in enumerate(zip(places, colours, faces, strict=True)):
        t, (x, y) = times[number], grounds[number]
        left = (1 - t) ** 1.7
        if t > 0.97:
            sprite = canvas.sprite(paint_die, colour, spot.size, Pose(face, spot.spin))
        elif len(places) <= _DRAWN_AFRESH:
            pose = Pose(
                face, spot.spin + 140 * left, 600 * left, spot.axis + 110 * left, flying=True
            )
            size = spot.size * (1 + 0.14 * _height(t))
            sprite = paint_die(canvas.scale, colour, size, pose)
        else:
            tumble = stepped(600 * left, 24)
            # Until the last quarter turn nobody can tell which side will end on top.
            pose = Pose(
                face if tumble < 90 else 5, tumble / 4, tumble, spot.axis + tumble / 6, flying=True
            )
            sprite = canvas.sprite(paint_die, colour, spot.size, pose)
        lift = _height(t) * between(16, 56, spot.size / _LARGEST)
        canvas.stamp(sprite, (x, y - lift), 0.55 if crowd and not rings[number] else 1)


def draw_die(
    canvas: Canvas, colour: str, face: int, at: Point, size: float, spin: float = 0
) -> None:
    canvas.stamp(canvas.sprite(paint_die, colour, size, Pose(face, spin)), at)


@remembered
def draw_waiting(canvas: Canvas, places: tuple[Spot, ...], colour: str, zoom: float = 1) -> None:
    """Balanced on a corner, so that they are not taken for a roll."""
    for spot in places:
        size = round(spot.size * 0.8)
        canvas.stamp(canvas.sprite(_paint_shadow, size), (spot.at[0], spot.at[1] + size * 0.3))
        pose = Pose(5, 45, 36, -6)
        canvas.stamp(canvas.sprite(paint_die, colour, size, pose), spot.at, zoom=zoom)


def _height(t: float) -> float:
    # The first arc is joined at its top, as the die leaves the hand.
    starts = (-BOUNCES[0], *BOUNCES[:-1])
    arcs = zip(starts, BOUNCES, _HEIGHTS, strict=True)
    return sum(height * hop(share(t, start, end)) for start, end, height in arcs)


def _paint_shadow(scale: float, size: float) -> Sprite:
    shadow = '<ellipse cx="8" cy="42" rx="62" ry="22" fill="#000000" stroke="none" opacity="0.22"/>'
    return art.render(shadow, Box(-56, 18, 128, 48), scale * size / 100)


def _paint_ring(scale: float, size: float, spin: float, colour: str) -> Sprite:
    ring = (
        f'<rect x="-69" y="-69" width="138" height="138" rx="40" transform="rotate({spin})" '
        f'fill="{theme.CREAM}" stroke="{colour}" stroke-width="9"/>'
    )
    return art.render(ring, Box(-86, -86, 172, 172), scale * size / 100)
