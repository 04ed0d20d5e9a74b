"""This module works out the faces of the dice that have 4, 8, 10, 12 or 20 sides."""

import cmath
import math
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pygame import Vector3

_GOLDEN_RATIO = (1 + math.sqrt(5)) / 2

_Direction = tuple[float, ...]


class Face(NamedTuple):
    """A face is a flat polygon. `up` points from its centre to the corner above its numeral."""

    normal: Vector3
    up: Vector3
    centre: Vector3
    corners: list[Vector3]


@cache
def faces_of(sides: int) -> list[Face]:
    """Return the faces of a die whose corners are all within 1 of its centre.

    The first looks straight out of the screen, with a corner at the top.
    """
    normals = np.array(_face_directions(sides), float)
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)
    points = _corner_points(normals)
    radius = np.linalg.norm(points, axis=1).max()
    faces = []
    for normal in map(Vector3, normals.tolist()):
        on_face = [point for point in points.tolist() if normal.dot(point) > 0.9999]
        faces.append(_make_face(normal, [Vector3(point) / radius for point in on_face]))
    return [_seen_from(faces[0], face) for face in faces]


def _corner_points(normals: NDArray[np.float64]) -> NDArray[np.float64]:
    """Return each point where three faces' planes meet, unless another face cuts it off."""
    triples = normals[list(combinations(range(len(normals)), 3))]
    triples = triples[np.abs(np.linalg.det(triples)) > 1e-6]
    points = np.linalg.solve(triples, np.ones((len(triples), 3, 1)))[..., 0]
    is_on_die = (points @ normals.T).max(axis=1) < 1.0001
    # Adding zero turns -0.0 into 0.0, so that duplicates are found.
    return np.asarray(np.unique(points[is_on_die].round(6) + 0, axis=0))


def _make_face(normal: Vector3, corners: list[Vector3]) -> Face:
    """Make a face with its farthest corner at the top, and its corners in order around it."""
    centre = sum(corners, Vector3()) / len(corners)
    farthest = max(corners, key=lambda corner: round(corner.distance_to(centre), 4))
    up = (farthest - centre).normalize()

    def angle(corner: Vector3) -> float:
        return math.atan2((corner - centre).dot(up.cross(normal)), (corner - centre).dot(up))

    return Face(normal, up, centre, sorted(corners, key=angle))


def _seen_from(front: Face, face: Face) -> Face:
    """Return a face as it lies once the die is turned so that `front` faces the viewer."""
    right = front.normal.cross(front.up)

    def turn(vector: Vector3) -> Vector3:
        return Vector3(vector.dot(right), -vector.dot(front.up), vector.dot(front.normal))

    corners = [turn(corner) for corner in face.corners]
    return Face(turn(face.normal), turn(face.up), turn(face.centre), corners)


def _face_directions(sides: int) -> list[_Direction]:
    """Return the direction in which each face looks."""
    cube_corners: list[_Direction] = list(product((1, -1), repeat=3))
    if sides == 4:
        return [corner for corner in cube_corners if math.prod(corner) > 0]
    if sides == 8:
        return cube_corners
    if sides == 10:
        ring = [cmath.rect(1, math.tau * n / 10) for n in range(10)]
        return [(point.real, point.imag, 0.84 * (-1) ** n) for n, point in enumerate(ring)]
    if sides == 12:
        return _three_rectangles(1, _GOLDEN_RATIO)
    return cube_corners + _three_rectangles(1 / _GOLDEN_RATIO, _GOLDEN_RATIO)


def _three_rectangles(short: float, long: float) -> list[_Direction]:
    """Return the corners of three equal rectangles that are at right angles to one another."""
    corners: list[_Direction] = []
    for across, along in product((short, -short), (long, -long)):
        corners += [(0, across, along), (across, along, 0), (along, 0, across)]
    return corners
