"""One solid die: a rounded cube, turned any way, lit from the top left."""

import cmath
import math
from typing import NamedTuple

import pygame
from pygame import Vector3

from pig_game.ui import theme
from pig_game.ui.render.sprite import Sprite, resized

# Points on the screen are complex numbers, which makes turning and adding them short and quick.
_ROUNDING = 0.3
_PIP, _PIP_SPACING = 0.195, 0.49
LIGHT = Vector3(-0.3, -0.45, 0.84)
# Seen a little from the right and from below, so that the rolled face is by far the largest.
_LEAN, _LEAN_AXIS = 14, Vector3(0.62, -0.78, 0)
_X, _Y, _Z = Vector3(1, 0, 0), Vector3(0, 1, 0), Vector3(0, 0, 1)

_CORNERS, _MIDDLES = (-1 - 1j, 1 + 1j, 1 - 1j, -1 + 1j), (-1 + 0j, 1 + 0j)
PIPS = {
    1: (0j,),
    2: _CORNERS[:2],
    3: (0j, *_CORNERS[:2]),
    4: _CORNERS,
    5: (0j, *_CORNERS),
    6: (*_CORNERS, *_MIDDLES),
}
_CIRCLE = [cmath.rect(1, math.tau * n / 20) for n in range(20)]
_FLAT = [
    0.58 * cmath.rect(math.sqrt(2), math.tau * (side + 0.5) / 4)
    + cmath.rect(0.3, math.tau * (side + n / 4) / 4)
    for side in range(4)
    for n in range(5)
]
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


class Turned(NamedTuple):
    """`face` ends up on top. The die has still to turn by `tumble` degrees about `axis`."""

    face: int
    spin: float = 0
    tumble: float = 0
    axis: float = 0
    flying: bool = False


def sides(pose: Turned) -> list[tuple[int, Vector3, Vector3, Vector3]]:
    """Each side's number, the way that it faces, and the directions of its two edges."""
    axis = _X.rotate_z(pose.axis)
    x, y, z = (
        v.rotate(_LEAN, _LEAN_AXIS).rotate_z(pose.spin).rotate(pose.tumble, axis)
        for v in (_X, _Y, _Z)
    )
    right, below = (n for n in (1, 2, 3) if n not in (pose.face, 7 - pose.face))
    half = ((pose.face, z, x, y), (right, x, y, z), (below, y, z, x))
    return [*half, *((7 - number, -out, u, v) for number, out, u, v in half)]


def paint_cube(scale: float, colour: str, size: float, pose: Turned) -> Sprite:
    """`size` is the length of an edge."""
    kit = theme.PLAYER_COLOURS[colour]
    # Drawn large and shrunk, for smooth edges. A big die in flight has no time for it, or need.
    pixels = size * scale
    fine = (1 if pixels > 70 else 2) if pose.flying else (3 if pixels < 130 else 2)
    half = size * scale * fine / 2
    line = max(1.3 * scale, size * scale * 0.044) * fine
    all_sides = sides(pose)
    _, z, x, y = all_sides[0]
    core = _hull([complex(v.x, v.y) * half * (1 - _ROUNDING) for v in (x, y, z)])
    reach = half * _ROUNDING + line
    width = math.ceil((max(p.real for p in core) + reach) / fine + 2) * 2
    height = math.ceil((max(p.imag for p in core) + reach) / fine + 2) * 2
    surface = pygame.Surface((width * fine, height * fine), pygame.SRCALPHA)
    cx, cy = width * fine / 2, height * fine / 2

    def polygon(fill: str, points: list[complex], at: complex = 0) -> None:
        x, y = cx + at.real, cy + at.imag
        pygame.draw.polygon(surface, fill, [(p.real + x, p.imag + y) for p in points])

    circle = _CIRCLE[:: 1 if half > 30 and not pose.flying else 2]
    polygon(theme.INK, _rounded(core, reach))
    polygon(theme.mix(kit.colour, theme.INK, 0.3), _rounded(core, half * _ROUNDING))
    for number, out, u, v in all_sides:
        if out.z < 0.08:
            continue
        middle, across, down = (complex(w.x, w.y) * half for w in (out * 0.97, u, v))
        shade = theme.mix(
            kit.colour, theme.INK, round(0.42 * min(1, 0.96 - out.dot(LIGHT)) ** 2, 2)
        )
        polygon(shade, [p.real * across + p.imag * down for p in _FLAT], middle)
        if out.z > 0.8:
            shine = [middle + p.real * across + p.imag * down for p in _SHINE]
            polygon(theme.mix(shade, theme.WHITE, 0.5), shine)
        # Pips on the narrow sides fade, so that nobody counts them.
        pips = theme.mix(shade, kit.pips, round(min(1, 2.2 * out.z**2), 1))
        dot = [(p.real * across + p.imag * down) * _PIP for p in circle]
        for pip in PIPS[number]:
            polygon(pips, dot, middle + (pip.real * across + pip.imag * down) * _PIP_SPACING)
    if fine > 1:
        surface = resized(surface, (width, height))
    return Sprite(surface, width / 2, height / 2)


def _hull(edges: list[complex]) -> list[complex]:
    """A cube's outline is its three edges and their opposites, joined in order of direction."""
    ordered = sorted((e if cmath.phase(e) >= 0 else -e for e in edges), key=cmath.phase)
    point, outline = -sum(ordered), []
    for edge in (*ordered, *(-e for e in ordered)):
        outline.append(point)
        point += 2 * edge
    return outline


def _rounded(outline: list[complex], radius: float) -> list[complex]:
    """The outline grown by `radius`, with an arc at each corner."""
    points = []
    for number, corner in enumerate(outline):
        start = cmath.phase(corner - outline[number - 1]) - math.pi / 2
        end = cmath.phase(outline[(number + 1) % len(outline)] - corner) - math.pi / 2
        turn = (end - start + 1e-6) % math.tau
        points += [corner + cmath.rect(radius, start + turn * n / 5) for n in range(6)]
    return points
