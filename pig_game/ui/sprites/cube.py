"""This module paints a six-sided die: a rounded cube, turned any way, lit from the top left.

Points on the screen are complex numbers, which makes turning and adding them short and quick.
"""

import cmath
import math
from typing import NamedTuple

import pygame
from pygame import Vector3

from pig_game.ui import theme
from pig_game.ui.render.sprite import Sprite, smooth_resize, transparent_surface

LIGHT_DIRECTION = Vector3(-0.3, -0.45, 0.84)
# A die leans a little about this axis, so that the rolled face is by far the largest.
LEAN_AXIS = Vector3(0.62, -0.78, 0)
_LEAN_DEGREES = 14
_X = Vector3(1, 0, 0)
_Y = Vector3(0, 1, 0)
_Z = Vector3(0, 0, 1)

# These lengths and shapes are on a side that runs from -1 to 1.
_CORNER_RADIUS = 0.3
_PIP_RADIUS = 0.195
_PIP_SPACING = 0.49
_CORNERS = (-1 - 1j, 1 + 1j, 1 - 1j, -1 + 1j)
PIPS = {
    1: (0j,),
    2: _CORNERS[:2],
    3: (0j, *_CORNERS[:2]),
    4: _CORNERS,
    5: (0j, *_CORNERS),
    6: (*_CORNERS, -1 + 0j, 1 + 0j),
}
_CIRCLE = [cmath.rect(1, math.tau * n / 20) for n in range(20)]
_SHINE = [
    -0.8 - 0.1j,
    -0.8 - 0.6j,
    -0.74 - 0.74j,
    -0.6 - 0.8j,
    -0.1 - 0.8j,
    -0.56 - 0.73j,
    -0.68 - 0.68j,
    -0.73 - 0.56j,
]


def _rounded_square() -> list[complex]:
    """Return the outline of the flat part of a side."""
    points = []
    for corner in range(4):
        centre = 0.58 * cmath.rect(math.sqrt(2), math.tau * (corner + 0.5) / 4)
        for n in range(5):
            points.append(centre + cmath.rect(_CORNER_RADIUS, math.tau * (corner + n / 4) / 4))
    return points


_ROUNDED_SQUARE = _rounded_square()


class DiePose(NamedTuple):
    """This is a die's pose: `face` will end up on top, once it has turned by `tumble` about `axis`.

    Angles are in degrees. `spin` turns the die in the plane of the table.
    """

    face: int
    spin: float = 0
    tumble: float = 0
    axis: float = 0
    flying: bool = False


class Side(NamedTuple):
    """A side has a number, the direction that it faces, and the directions of its two edges."""

    number: int
    normal: Vector3
    across: Vector3
    down: Vector3


def sides(pose: DiePose) -> list[Side]:
    """Return the six sides of a cube in this pose, starting with the rolled face."""
    axis = _X.rotate_z(pose.axis)
    x, y, z = (
        vector.rotate(_LEAN_DEGREES, LEAN_AXIS).rotate_z(pose.spin).rotate(pose.tumble, axis)
        for vector in (_X, _Y, _Z)
    )
    right, below = (n for n in (1, 2, 3) if n not in (pose.face, 7 - pose.face))
    near = [Side(pose.face, z, x, y), Side(right, x, y, z), Side(below, y, z, x)]
    opposite = [Side(7 - side.number, -side.normal, side.across, side.down) for side in near]
    return near + opposite


def paint_cube(scale: float, colour: str, size: float, pose: DiePose) -> Sprite:
    """Paint a cube whose edges are `size` long, anchored at its centre."""
    colours = theme.PLAYER_COLOURS[colour]
    supersample = _supersample(size * scale, pose.flying)
    half_edge = size * scale * supersample / 2
    line = max(1.3 * scale, size * scale * 0.044) * supersample
    all_sides = sides(pose)
    top = all_sides[0]
    edges = [_project(edge) * half_edge for edge in (top.across, top.down, top.normal)]
    # A rounded cube is a smaller, sharp one that has been grown by the corners' radius.
    core = _silhouette([edge * (1 - _CORNER_RADIUS) for edge in edges])
    radius = half_edge * _CORNER_RADIUS
    margin = radius + line
    width = math.ceil((max(point.real for point in core) + margin) / supersample + 2) * 2
    height = math.ceil((max(point.imag for point in core) + margin) / supersample + 2) * 2

    surface = transparent_surface((width * supersample, height * supersample))
    _fill_polygon(surface, theme.INK, _grow(core, margin))
    _fill_polygon(surface, theme.mix(colours.colour, theme.INK, 0.3), _grow(core, radius))
    circle = _CIRCLE if half_edge > 30 and not pose.flying else _CIRCLE[::2]
    for side in all_sides:
        if side.normal.z >= 0.08:
            _draw_side(surface, side, half_edge, colours, circle)
    if supersample > 1:
        surface = smooth_resize(surface, (width, height))
    return Sprite(surface, width / 2, height / 2)


def _supersample(edge_pixels: float, is_flying: bool) -> int:
    """Return how many times too large to draw a die, so that shrinking it smooths its edges."""
    if is_flying:
        # A big die in flight has neither the time nor the need for it.
        return 1 if edge_pixels > 70 else 2
    return 3 if edge_pixels < 130 else 2


def _draw_side(
    surface: pygame.Surface,
    side: Side,
    half_edge: float,
    colours: theme.PlayerColours,
    circle: list[complex],
) -> None:
    """Draw one side with its shading, its shine and its pips."""
    centre = _project(side.normal * 0.97) * half_edge
    across = _project(side.across) * half_edge
    down = _project(side.down) * half_edge

    def on_side(points: list[complex]) -> list[complex]:
        return [point.real * across + point.imag * down for point in points]

    darkness = 0.42 * min(1, 0.96 - side.normal.dot(LIGHT_DIRECTION)) ** 2
    shade = theme.mix(colours.colour, theme.INK, round(darkness, 2))
    _fill_polygon(surface, shade, on_side(_ROUNDED_SQUARE), centre)
    if side.normal.z > 0.8:
        _fill_polygon(surface, theme.mix(shade, theme.WHITE, 0.5), on_side(_SHINE), centre)
    # Pips on the narrow sides fade, so that nobody counts them.
    pip_colour = theme.mix(shade, colours.pips, round(min(1, 2.2 * side.normal.z**2), 1))
    pip = [point * _PIP_RADIUS for point in on_side(circle)]
    for place in on_side(list(PIPS[side.number])):
        _fill_polygon(surface, pip_colour, pip, centre + place * _PIP_SPACING)


def _project(vector: Vector3) -> complex:
    return complex(vector.x, vector.y)


def _fill_polygon(
    surface: pygame.Surface, colour: str, points: list[complex], offset: complex = 0
) -> None:
    """Fill a polygon whose points are measured from the centre of the surface, plus an offset."""
    x = surface.get_width() / 2 + offset.real
    y = surface.get_height() / 2 + offset.imag
    pygame.draw.polygon(surface, colour, [(point.real + x, point.imag + y) for point in points])


def _silhouette(half_edges: list[complex]) -> list[complex]:
    """Return a cube's outline: its three edges and their opposites, in order of direction."""
    ordered = [edge if cmath.phase(edge) >= 0 else -edge for edge in half_edges]
    ordered.sort(key=cmath.phase)
    opposites = [-edge for edge in ordered]
    point = -sum(ordered)
    outline = []
    for edge in ordered + opposites:
        outline.append(point)
        point += 2 * edge
    return outline


def _grow(outline: list[complex], radius: float) -> list[complex]:
    """Return the outline grown by `radius`, with an arc at each corner."""
    points = []
    for number, corner in enumerate(outline):
        start = cmath.phase(corner - outline[number - 1]) - math.pi / 2
        end = cmath.phase(outline[(number + 1) % len(outline)] - corner) - math.pi / 2
        turn = (end - start + 1e-6) % math.tau
        points += [corner + cmath.rect(radius, start + turn * n / 5) for n in range(6)]
    return points
