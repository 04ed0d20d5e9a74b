"""This module has the digits of a die as pen strokes, which can lie on a face at any angle."""

import cmath
import math

Stroke = list[complex]

_DIGIT_SPACING = 1.42
_UNDERLINE = [-0.5 + 1.22j, 0.5 + 1.22j]


def _arc(centre: complex, across: float, down: float, start: float, end: float) -> Stroke:
    """Return part of an ellipse with radii `across` and `down`, between two angles in degrees."""
    circle = [cmath.rect(1, math.radians(start + (end - start) * n / 10)) for n in range(11)]
    return [centre + complex(point.real * across, point.imag * down) for point in circle]


# Each is about 1 wide and 2 high, around 0, with down as the imaginary direction.
_SIX = [*_arc(0.35 + 0.4j, 0.9, 1.4, 268, 180), *_arc(0.42j, 0.55, 0.58, 180, -180)]
_DIGITS: dict[str, list[Stroke]] = {
    "0": [_arc(0j, 0.52, 1, 0, 180) + _arc(0j, 0.52, 1, 180, 360)],
    "1": [[-0.35 - 0.6j, 0.15 - 1j, 0.15 + 1j]],
    "2": [[*_arc(-0.48j, 0.52, 0.52, 190, 400), -0.52 + 1j, 0.55 + 1j]],
    "3": [_arc(-0.05 - 0.53j, 0.5, 0.47, 205, 450) + _arc(-0.05 + 0.47j, 0.57, 0.53, 270, 515)],
    "4": [[0.3 + 1j, 0.3 - 1j, -0.6 + 0.42j, 0.62 + 0.42j]],
    "5": [[0.48 - 1j, -0.38 - 1j, *_arc(-0.05 + 0.38j, 0.6, 0.62, 232, 505)]],
    "6": [_SIX],
    "7": [[-0.52 - 1j, 0.55 - 1j, -0.15 + 1j]],
    "8": [_arc(-0.55j, 0.45, 0.45, 90, 450), _arc(0.45j, 0.55, 0.55, 270, 630)],
    "9": [[-point for point in _SIX]],
}


def strokes_of(number: int) -> list[Stroke]:
    """Return the strokes of a number. A 6 and a 9 are underlined, to tell them apart."""
    digits = str(number)
    if digits in ("6", "9"):
        raised = [0.84 * point - 0.22j for point in _DIGITS[digits][0]]
        return [raised, _UNDERLINE]
    size = 1 if len(digits) == 1 else 0.82
    strokes = []
    for place, digit in enumerate(digits):
        offset = _DIGIT_SPACING * (place - (len(digits) - 1) / 2)
        for stroke in _DIGITS[digit]:
            strokes.append([size * (point + offset) for point in stroke])
    return strokes
