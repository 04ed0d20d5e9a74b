"""Dice: lying still, in the air, and in rows that can be counted."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from pig_game.ui.render.box import Box, Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import stepped
from pig_game.ui.render.sprite import Sprite
from pig_game.ui.sprites.cube import Turned, paint_cube
from pig_game.ui.sprites.solids import paint_solid

# A die is seen a little from the side, so it takes this much more room than its edge.
BULK = 1.2
FEW = 6
IN_THE_HOOF = 40  # the length of an edge

_LARGEST = (100, 90, 76, 66, 58, 56)  # by how many there are
_ON_A_CORNER = {4: 66, 6: 36, 8: 48, 10: 40, 12: 34, 20: 34}  # degrees, by sides
_GROUP, _BETWEEN_GROUPS = 5, 0.3
# Until its last quarter turn a die shows this, whatever it will land on.
_DECOY, _LAST_TURN = 5, 75
_TUMBLE_STEP, _SPIN_STEP = 30, 45


class Die(NamedTuple):
    colour: str
    sides: int = 6


def paint_die(scale: float, die: Die, size: float, pose: Turned) -> Sprite:
    if die.sides == 6:
        return paint_cube(scale, die.colour, size, pose)
    return paint_solid(scale, die.colour, die.sides, size, pose)


@lru_cache(maxsize=32)
def rows_of(area: Box, count: int, one_row: bool = False) -> tuple[int, tuple[Point, ...]]:
    """The length of an edge, and where each die lies: in one row, or else in fives."""

    def cell(per_row: int) -> float:
        gaps = _BETWEEN_GROUPS * ((per_row - 1) // _GROUP)
        return min(area.w / (per_row + gaps), area.h / math.ceil(count / per_row))

    one_row = one_row or count <= FEW
    per_row = count if one_row else max((5, 10, 15, 20), key=cell)
    largest = _LARGEST[min(count, FEW) - 1]
    pitch = min(cell(per_row), largest * 1.5)
    gap = _BETWEEN_GROUPS * (not one_row)
    across = [(n + gap * (n // _GROUP)) * pitch for n in range(min(count, per_row))]
    x, y = (
        area.centre[0] - across[-1] / 2,
        area.centre[1] - (math.ceil(count / per_row) - 1) * pitch / 2,
    )
    spots = tuple((x + across[n % per_row], y + n // per_row * pitch) for n in range(count))
    return int(min(largest, pitch / BULK / 1.03)), spots


def draw_die(
    canvas: Canvas,
    die: Die,
    face: int,
    at: Point,
    size: float,
    spin: float = 0,
    zoom: float = 1,
    alpha: float = 1,
) -> None:
    canvas.stamp(canvas.art(paint_die, die, size, Turned(face, round(spin))), at, zoom, alpha=alpha)


def expect_die(canvas: Canvas, die: Die, face: int, size: float, spin: float) -> None:
    canvas.expect(paint_die, die, size, Turned(face, round(spin)))


def draw_tumbling(
    canvas: Canvas,
    die: Die,
    face: int,
    at: Point,
    size: float,
    spin: float,
    tumble: float,
    alone: bool,
) -> None:
    """It has still to turn over by `tumble` degrees. Dice in a crowd share a few poses."""
    face = face if tumble < _LAST_TURN else min(_DECOY, die.sides)
    if not alone:
        canvas.stamp(canvas.art(paint_die, die, round(size), _shared_pose(face, spin, tumble)), at)
        return
    turned = Turned(face, spin, -tumble, 90 + tumble / 9, flying=True)
    if size > IN_THE_HOOF:
        # No other frame will have this pose.
        canvas.stamp(paint_die(canvas.scale, die, size, turned), at)
    else:
        canvas.stamp(canvas.sprite(paint_die, die, size, turned), at)


def expect_tumbling(canvas: Canvas, die: Die, size: int) -> None:
    """The poses that a crowd of dice will share. Only a cube has few enough faces to include."""
    for tumble, spin in product(range(0, 360, _TUMBLE_STEP), (0, _SPIN_STEP)):
        shown = range(1, 7) if die.sides == 6 and tumble < _LAST_TURN else [min(_DECOY, die.sides)]
        for face in shown:
            canvas.expect(paint_die, die, size, _shared_pose(face, spin, tumble))


def _shared_pose(face: int, spin: float, tumble: float) -> Turned:
    tumble = stepped(tumble, _TUMBLE_STEP) % 360
    return Turned(face, stepped(spin, _SPIN_STEP) % 90 * (tumble > 0), -tumble, 70, flying=True)


def draw_on_a_corner(
    canvas: Canvas, die: Die, at: Point, size: float, zoom: float = 1, rock: float = 0
) -> None:
    """Waiting to be thrown, and not to be taken for a roll."""
    turned = Turned(min(_DECOY, die.sides), 45, _ON_A_CORNER[die.sides], -6)
    canvas.stamp(canvas.sprite(paint_die, die, round(size * 0.8), turned), at, zoom, rock)


def draw_shadows(canvas: Canvas, spots: Sequence[Point], size: float) -> None:
    if len(spots) <= 5 * FEW:
        for spot in spots:
            canvas.draw_symbol("die-shadow", spot, zoom=size / 100)
