"""This module draws dice: lying still, in the air, and in rows that can be counted."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pig_game.ui import theme
from pig_game.ui.render.box import Box, Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import stepped
from pig_game.ui.render.sprite import Sprite
from pig_game.ui.sprites.cube import DiePose, paint_cube
from pig_game.ui.sprites.solids import paint_solid

# A die is seen a little from the side, so it takes this many times the room of its edge.
FOOTPRINT = 1.2
# Up to this many dice lie in one row.
MAX_IN_ONE_ROW = 6
# A die in a pig's hoof has an edge of this length.
HOOF_EDGE = 40

_MAX_EDGE_BY_COUNT = {1: 100, 2: 90, 3: 76, 4: 66, 5: 58, 6: 56}
_CORNER_DEGREES_BY_SIDES = {4: 66, 6: 36, 8: 48, 10: 40, 12: 34, 20: 34}
_ROW_LENGTHS = (5, 10, 15, 20)
_DICE_PER_GROUP = 5
_GROUP_GAP_CELLS = 0.3
_MAX_SHADOWS = 30
# Until its last turn a die shows the decoy, whatever it will land on.
_DECOY_FACE = 5
_LAST_TURN_DEGREES = 75
_TUMBLE_STEP_DEGREES = 30
_SPIN_STEP_DEGREES = 45


class Die(NamedTuple):
    """A die has a player's colour and a number of sides."""

    colour: str
    sides: int = 6


def paint_die(scale: float, die: Die, size: float, pose: DiePose) -> Sprite:
    """Paint a die of any shape. `size` is the edge of a cube that looks as large."""
    if die.sides == 6:
        return paint_cube(scale, die.colour, size, pose)
    return paint_solid(scale, die.colour, die.sides, size, pose)


@lru_cache(maxsize=32)
def rows_of(area: Box, count: int, one_row: bool = False) -> tuple[int, tuple[Point, ...]]:
    """Lay dice out in an area, and return the length of an edge and the centre of each die.

    A few lie in one row. More lie in groups of five, unless `one_row` is set.
    """
    if one_row or count <= MAX_IN_ONE_ROW:
        per_row = count
        group_gap = 0.0
    else:
        per_row = max(_ROW_LENGTHS, key=lambda length: _cell_size(area, count, length))
        group_gap = _GROUP_GAP_CELLS
    max_edge = _MAX_EDGE_BY_COUNT[min(count, MAX_IN_ONE_ROW)]
    spacing = min(_cell_size(area, count, per_row), max_edge * 1.5)
    offsets = [
        (column + group_gap * (column // _DICE_PER_GROUP)) * spacing
        for column in range(min(count, per_row))
    ]
    left = area.centre[0] - offsets[-1] / 2
    top = area.centre[1] - (math.ceil(count / per_row) - 1) * spacing / 2
    centres = []
    for number in range(count):
        row, column = divmod(number, per_row)
        centres.append((left + offsets[column], top + row * spacing))
    return int(min(max_edge, spacing / FOOTPRINT / 1.03)), tuple(centres)


def _cell_size(area: Box, count: int, per_row: int) -> float:
    """Return the side of the square that each die gets, with this many in a row."""
    gaps = _GROUP_GAP_CELLS * ((per_row - 1) // _DICE_PER_GROUP)
    return min(area.w / (per_row + gaps), area.h / math.ceil(count / per_row))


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
    """Draw a die that is lying still."""
    sprite = canvas.sprites.art(paint_die, die, size, DiePose(face, round(spin)))
    canvas.stamp(sprite, at, zoom, alpha=alpha)


def prefetch_die(canvas: Canvas, die: Die, face: int, size: float, spin: float) -> None:
    """Start painting in the background a die that `draw_die` will soon be asked for."""
    canvas.sprites.prefetch_art(paint_die, die, size, DiePose(face, round(spin)))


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
    """Draw a die in the air, which has still to turn over by `tumble` degrees.

    Unless it is `alone`, it takes the nearest of a few poses that all the dice share.
    """
    if tumble >= _LAST_TURN_DEGREES:
        face = _decoy_face(die)
    pose = DiePose(face, spin=spin, tumble=-tumble, axis=90 + tumble / 9, flying=True)
    if not alone:
        sprite = canvas.sprites.art(paint_die, die, round(size), _shared_pose(face, spin, tumble))
    elif size > HOOF_EDGE:
        # No other frame will have this pose, so it is not cached.
        sprite = paint_die(canvas.scale, die, size, pose)
    else:
        sprite = canvas.sprites.picture(paint_die, die, size, pose)
    canvas.stamp(sprite, at)


def _shared_pose(face: int, spin: float, tumble: float) -> DiePose:
    tumble = stepped(tumble, _TUMBLE_STEP_DEGREES) % 360
    spin = stepped(spin, _SPIN_STEP_DEGREES) % 90 if tumble else 0
    return DiePose(face, spin=spin, tumble=-tumble, axis=70, flying=True)


def _decoy_face(die: Die) -> int:
    return min(_DECOY_FACE, die.sides)


def draw_on_a_corner(
    canvas: Canvas, die: Die, at: Point, size: float, zoom: float = 1, rock: float = 0
) -> None:
    """Draw a die that waits to be thrown, on a corner so that nobody takes it for a roll."""
    pose = DiePose(_decoy_face(die), spin=45, tumble=_CORNER_DEGREES_BY_SIDES[die.sides], axis=-6)
    sprite = canvas.sprites.picture(paint_die, die, round(size * 0.8), pose)
    canvas.stamp(sprite, at, zoom=zoom, angle=rock)


def draw_blank(canvas: Canvas, box: Box, text: str) -> None:
    """Draw the place of a real die whose face has yet to be entered."""
    canvas.panel(box, theme.DARK_FELT, corner=box.w / 5, line=2, edge=theme.CREAM, drop=0)
    canvas.text(text, box, max(theme.SMALL, box.h // 2), theme.CREAM)


def draw_ring(
    canvas: Canvas, sides: int, at: Point, size: float, colour: str, spin: float = 0
) -> None:
    """Draw the ring that goes behind a die of this size, to say that it decided the roll."""
    symbol = "die-ring" if sides == 6 else "round-ring"
    canvas.draw_symbol(symbol, at, colour=colour, zoom=size / 100, angle=spin)


def draw_shadows(canvas: Canvas, spots: Sequence[Point], size: float) -> None:
    """Draw a die's shadow at each spot, unless there are very many."""
    if len(spots) <= _MAX_SHADOWS:
        for spot in spots:
            canvas.draw_symbol("die-shadow", spot, zoom=size / 100)
