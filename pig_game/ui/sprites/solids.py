"""A die of 4, 8, 10, 12 or 20 sides, turned any way, with a numeral on each face."""

import cmath
import math
from functools import cache
from itertools import combinations, pairwise, product
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Vector3

from pig_game.ui import theme
from pig_game.ui.render.sprite import Sprite, clear, resized
from pig_game.ui.sprites.cube import LIGHT, Turned
from pig_game.ui.sprites.numerals import strokes_of

_GOLDEN = (1 + math.sqrt(5)) / 2
# For each: the reach of its corners beside a cube's edge, and half the height of a numeral beside
# that.
_SIZES = {4: (0.74, 0.27), 8: (0.66, 0.31), 10: (0.64, 0.27), 12: (0.6, 0.33), 20: (0.62, 0.235)}
# It is seen from close by, which makes the rolled face much the largest.
_EYE = Vector3(0, 0, 3.2)
_LEAN, _LEAN_AXIS = 7, Vector3(0.62, -0.78, 0)
# On a die this small, the numeral is drawn larger than its face, and the rest are left off.
_TINY = 46


class Face(NamedTuple):
    out: Vector3
    up: Vector3
    middle: Vector3
    corners: list[Vector3]


def paint_solid(scale: float, colour: str, sides: int, size: float, pose: Turned) -> Sprite:
    kit, (reach, numeral), tiny = theme.PLAYER_COLOURS[colour], _SIZES[sides], size < _TINY
    fine = 1 if pose.flying and size * scale > 70 else 2 if size * scale > 60 else 3
    radius, line = size * scale * fine * reach, max(1.2 * scale, size * scale * 0.04) * fine
    half = math.ceil((1.08 * radius + line) / fine + 1)
    surface = clear((2 * half * fine,) * 2)
    axis = Vector3(1, 0, 0).rotate_z(pose.axis)

    def turned(v: Vector3) -> Vector3:
        # A numeral is read most easily when it is nearly upright.
        return v.rotate(_LEAN, _LEAN_AXIS).rotate_z(pose.spin / 3).rotate(pose.tumble, axis)

    def seen(v: Vector3) -> complex:
        return complex(v.x, v.y) * radius * _EYE.z / (_EYE.z - v.z) + half * fine * (1 + 1j)

    visible = [
        (number, face, [seen(turned(corner)) for corner in face.corners])
        for number, face in enumerate(faces_of_solid(sides))
        if turned(face.out).dot(_EYE - turned(face.middle)) > 0
    ]
    for _, _, corners in visible:
        _draw_line(surface, theme.INK, [*corners, corners[0]], 2.4 * line)
    for number, face, corners in reversed(visible):
        out = turned(face.out)
        dark = 0 if out.z > 0.97 else 0.12 + 0.34 * min(1, 0.96 - out.dot(LIGHT))
        shade = theme.mix(kit.colour, theme.INK, round(dark, 2))
        pygame.draw.polygon(surface, shade, [(p.real, p.imag) for p in corners])
        ridge = shade if tiny and not number else theme.mix(shade, theme.WHITE, 0.3)
        _draw_line(surface, ridge, [*corners, corners[0]], 0.6 * line)
        if number and (tiny or out.z < 0.5):
            continue
        # Those on the other faces are faint, so that nobody reads them.
        ink = theme.mix(shade, kit.pips, round(max(0.22, min(1, 10 * out.z - 8.6)), 1))
        height = 0.42 if tiny else numeral
        middle, down = turned(face.middle), -turned(face.up) * height
        across = down.cross(out)
        for stroke in strokes_of((pose.face - 1 + number) % sides + 1):
            points = [seen(middle + across * p.real + down * p.imag) for p in stroke]
            _draw_line(surface, ink, points, 0.5 * height * radius * max(0.5, out.z))
    return Sprite(resized(surface, (2 * half,) * 2) if fine > 1 else surface, half, half)


@cache
def faces_of_solid(sides: int) -> list[Face]:
    """The first looks straight out of the screen, with a corner at the top. All corners are within
    1."""
    outs = np.array(_directions(sides), float)
    outs /= np.linalg.norm(outs, axis=1, keepdims=True)
    # A corner is where three faces meet, if no other face cuts it off.
    triples = outs[list(combinations(range(sides), 3))]
    triples = triples[np.abs(np.linalg.det(triples)) > 1e-6]
    points = np.linalg.solve(triples, np.ones((len(triples), 3, 1)))[..., 0]
    points = np.unique(points[(points @ outs.T).max(axis=1) < 1.0001].round(6) + 0, axis=0)
    reach = np.linalg.norm(points, axis=1).max()
    faces = []
    for out in map(Vector3, outs.tolist()):
        corners = [Vector3(p) / reach for p in points.tolist() if out.dot(p) > 0.9999]
        middle = sum(corners, Vector3()) / len(corners)
        up = (max(corners, key=lambda c: round(c.distance_to(middle), 4)) - middle).normalize()
        corners.sort(
            key=lambda c: math.atan2((c - middle).dot(up.cross(out)), (c - middle).dot(up))
        )
        faces.append(Face(out, up, middle, corners))
    out, up = faces[0][:2]

    def aligned(v: Vector3) -> Vector3:
        return Vector3(v.dot(out.cross(up)), -v.dot(up), v.dot(out))

    return [
        Face(aligned(f.out), aligned(f.up), aligned(f.middle), [*map(aligned, f.corners)])
        for f in faces
    ]


def _directions(sides: int) -> list[tuple[float, ...]]:
    """In which the faces look."""
    cube: list[tuple[float, ...]] = list(product((1, -1), repeat=3))
    if sides == 4:
        return [corner for corner in cube if math.prod(corner) > 0]
    if sides == 10:
        around = (cmath.rect(1, math.tau * n / 10) for n in range(10))
        return [(way.real, way.imag, 0.84 * (-1) ** n) for n, way in enumerate(around)]
    short, long = (1, _GOLDEN) if sides == 12 else (1 / _GOLDEN, _GOLDEN)
    flat = [(0, a * short, b * long) for a, b in product((1, -1), repeat=2)]
    rings = [(*corner[n:], *corner[:n]) for corner in flat for n in range(3)]
    return {8: cube, 12: rings, 20: cube + rings}[sides]


def _draw_line(surface: pygame.Surface, colour: str, points: list[complex], width: float) -> None:
    """With round ends and joins, which pygame's own thick lines lack."""
    for start, end in pairwise(points):
        aside = cmath.rect(width / 2, cmath.phase(end - start) + math.pi / 2)
        corners = (start + aside, end + aside, end - aside, start - aside)
        pygame.draw.polygon(surface, colour, [(p.real, p.imag) for p in corners])
    for point in points:
        pygame.draw.circle(surface, colour, (point.real + 0.5, point.imag + 0.5), width / 2 + 0.4)
