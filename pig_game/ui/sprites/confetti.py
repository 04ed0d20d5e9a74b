"""Confetti and fireworks, as functions of time. Their luck is their own, and not the dice's."""

import cmath
import math
import random
from typing import NamedTuple

from pig_game.ui import theme
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import ease_out, progress, wave

COLOURS = (theme.RED, theme.BLUE, theme.PURPLE, theme.WHITE, theme.GOLD)
# When and where each bursts.
FIREWORKS = ((0.3, 420, 130), (0.75, 900, 110), (1.2, 660, 190), (1.65, 1080, 200), (2.0, 250, 180))

_SPARKS, _BURSTING = 14, 0.9


class _Piece(NamedTuple):
    across: float
    start: float
    fall: float  # seconds from top to bottom
    sway: float


_rng = random.Random(0)
_PIECES = [
    _Piece(_rng.random(), _rng.uniform(0, 3), _rng.uniform(2.4, 4), _rng.uniform(0.4, 0.9))
    for _ in range(70)
]


def draw_confetti(canvas: Canvas, area: Box, time: float) -> None:
    for number, piece in enumerate(_PIECES):
        if time > piece.start:
            x, y = area.inset(0, -10).at(piece.across, (time - piece.start) / piece.fall % 1)
            at, turn = (
                (x + 14 * wave(time + number, piece.sway), y),
                int(number + time * 10 * piece.sway),
            )
            canvas.draw_symbol(
                "confetto", at, colour=COLOURS[number % len(COLOURS)], angle=30 * (turn % 6)
            )


def draw_fireworks(canvas: Canvas, time: float) -> None:
    for (start, x, y), colour in zip(FIREWORKS, (theme.GOLD, *COLOURS), strict=False):
        if 0 < (t := progress(time, start, start + _BURSTING)) < 1:
            for spark in range(2 * _SPARKS):
                reach = (120, 66)[spark % 2] * ease_out(t)
                out = cmath.rect(reach, math.tau * spark / (2 * _SPARKS))
                at = (x + out.real, y + out.imag + 40 * t * t)
                shade = theme.WHITE if spark % 2 else colour
                canvas.draw_symbol("spark", at, 2, shade, zoom=math.ceil(5 * (1 - t**2)) / 5)
