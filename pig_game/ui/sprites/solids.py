"""This module paints a die of 4, 8, 10, 12 or 20 sides, with a numeral on each face.

Points on the screen are complex numbers.
"""

import cmath
import math
from itertools import pairwise

import pygame
from pygame import Vector3

from pig_game.ui import theme
from pig_game.ui.render.sprite import Sprite, smooth_resize, transparent_surface
from pig_game.ui.sprites.cube import LEAN_AXIS, LIGHT_DIRECTION, DiePose
from pig_game.ui.sprites.numerals import strokes_of
from pig_game.ui.sprites.polyhedra import Face, faces_of

# A radius is a fraction of the edge of a cube that looks as large.
_RADIUS_BY_SIDES = {4: 0.74, 8: 0.66, 10: 0.64, 12: 0.6, 20: 0.62}
# Half the height of a numeral is this fraction of the radius.
_NUMERAL_BY_SIDES = {4: 0.27, 8: 0.31, 10: 0.27, 12: 0.33, 20: 0.235}
# A die smaller than this has one numeral, which is larger than its face.
_TINY_SIZE = 46
_TINY_NUMERAL = 0.42
# The camera is close by, which makes the rolled face much the largest.
_CAMERA = Vector3(0, 0, 3.2)
_LEAN_DEGREES = 7


def paint_solid(scale: float, colour: str, sides: int, size: float, pose: DiePose) -> Sprite:
    """Paint a die that looks as large as a cube with edges of `size`, anchored at its centre."""
    return _SolidPainter(scale, colour, sides, size, pose).paint()


class _SolidPainter:
    """This holds the measurements of one die while it is painted."""

    def __init__(self, scale: float, colour: str, sides: int, size: float, pose: DiePose) -> None:
        self._colours = theme.PLAYER_COLOURS[colour]
        self._sides = sides
        self._pose = pose
        self._tumble_axis = Vector3(1, 0, 0).rotate_z(pose.axis)
        self._is_tiny = size < _TINY_SIZE
        self._supersample = _supersample(size * scale, pose.flying)
        self._radius = size * scale * self._supersample * _RADIUS_BY_SIDES[sides]
        self._line = max(1.2 * scale, size * scale * 0.04) * self._supersample
        self._half_width = math.ceil((1.08 * self._radius + self._line) / self._supersample + 1)
        middle = self._half_width * self._supersample
        self._centre = complex(middle, middle)
        self._surface = transparent_surface((2 * middle, 2 * middle))

    def paint(self) -> Sprite:
        faces = faces_of(self._sides)
        outlines = {
            index: self._outline(face) for index, face in enumerate(faces) if self._is_visible(face)
        }
        for outline in outlines.values():
            _draw_line(self._surface, theme.INK, [*outline, outline[0]], 2.4 * self._line)
        # The rolled face is drawn last, since its numeral may spill over its neighbours.
        for index, outline in reversed(outlines.items()):
            self._draw_face(index, faces[index], outline)
        surface = self._surface
        if self._supersample > 1:
            surface = smooth_resize(surface, (2 * self._half_width, 2 * self._half_width))
        return Sprite(surface, self._half_width, self._half_width)

    def _rotate(self, vector: Vector3) -> Vector3:
        """Turn a vector on the die into its pose."""
        leaning = vector.rotate(_LEAN_DEGREES, LEAN_AXIS)
        # It takes only a third of the spin, since a numeral is easiest to read nearly upright.
        return leaning.rotate_z(self._pose.spin / 3).rotate(self._pose.tumble, self._tumble_axis)

    def _project(self, point: Vector3) -> complex:
        """Return where a point is on the surface, in perspective."""
        flat = complex(point.x, point.y) * self._radius
        return flat * _CAMERA.z / (_CAMERA.z - point.z) + self._centre

    def _is_visible(self, face: Face) -> bool:
        return self._rotate(face.normal).dot(_CAMERA - self._rotate(face.centre)) > 0

    def _outline(self, face: Face) -> list[complex]:
        return [self._project(self._rotate(corner)) for corner in face.corners]

    def _draw_face(self, index: int, face: Face, outline: list[complex]) -> None:
        is_rolled = index == 0
        normal = self._rotate(face.normal)
        darkness = 0.0
        if normal.z <= 0.97:
            darkness = 0.12 + 0.34 * min(1, 0.96 - normal.dot(LIGHT_DIRECTION))
        shade = theme.mix(self._colours.colour, theme.INK, round(darkness, 2))
        _fill_polygon(self._surface, shade, outline)
        ridge = shade if self._is_tiny and is_rolled else theme.mix(shade, theme.WHITE, 0.3)
        _draw_line(self._surface, ridge, [*outline, outline[0]], 0.6 * self._line)
        if is_rolled or (not self._is_tiny and normal.z >= 0.5):
            number = (self._pose.face - 1 + index) % self._sides + 1
            self._draw_numeral(number, face, normal, shade)

    def _draw_numeral(self, number: int, face: Face, normal: Vector3, shade: str) -> None:
        # Numerals on the other faces are faint, so that nobody reads them.
        strength = max(0.22, min(1, 10 * normal.z - 8.6))
        colour = theme.mix(shade, self._colours.pips, round(strength, 1))
        height = _TINY_NUMERAL if self._is_tiny else _NUMERAL_BY_SIDES[self._sides]
        centre = self._rotate(face.centre)
        down = -self._rotate(face.up) * height
        across = down.cross(normal)
        width = 0.5 * height * self._radius * max(0.5, normal.z)
        for stroke in strokes_of(number):
            on_face = [centre + across * point.real + down * point.imag for point in stroke]
            _draw_line(self._surface, colour, [self._project(point) for point in on_face], width)


def _supersample(pixels: float, is_flying: bool) -> int:
    """Return how many times too large to draw a die, so that shrinking it smooths its edges."""
    if is_flying and pixels > 70:
        return 1
    return 2 if pixels > 60 else 3


def _fill_polygon(surface: pygame.Surface, colour: str, points: list[complex]) -> None:
    pygame.draw.polygon(surface, colour, [(point.real, point.imag) for point in points])


def _draw_line(surface: pygame.Surface, colour: str, points: list[complex], width: float) -> None:
    """Draw a thick line with round ends and joins, which pygame's own lack."""
    for start, end in pairwise(points):
        aside = cmath.rect(width / 2, cmath.phase(end - start) + math.pi / 2)
        _fill_polygon(surface, colour, [start + aside, end + aside, end - aside, start - aside])
    for point in points:
        pygame.draw.circle(surface, colour, (point.real + 0.5, point.imag + 0.5), width / 2 + 0.4)
