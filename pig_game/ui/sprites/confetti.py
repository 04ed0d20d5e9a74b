"""This module draws confetti and fireworks, as functions of time."""

import cmath
import math
import random
from typing import NamedTuple

from pig_game.ui import theme
from pig_game.ui.render.box import Box, Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import ease_out, progress, wave

# Each firework has the second at which it bursts, an x and a y.
FIREWORKS = ((0.3, 420, 130), (0.75, 900, 110), (1.2, 660, 190), (1.65, 1080, 200), (2.0, 250, 180))

_FIREWORK_COLOURS = (theme.GOLD, theme.RED, theme.BLUE, theme.PURPLE, theme.WHITE)
_CONFETTI_COLOURS = (theme.RED, theme.BLUE, theme.PURPLE, theme.WHITE, theme.GOLD)
_PIECE_COUNT = 70
_SPARK_COUNT = 28
_BURST_SECONDS = 0.9
_OUTER_RADIUS = 120
_INNER_RADIUS = 66


class _Piece(NamedTuple):
    """A piece of confetti falls through the area again and again."""

    fraction_across: float
    start_seconds: float
    fall_seconds: float
    sways_per_second: float


def _make_pieces() -> list[_Piece]:
    rng = random.Random(0)
    return [
        _Piece(
            fraction_across=rng.random(),
            start_seconds=rng.uniform(0, 3),
            fall_seconds=rng.uniform(2.4, 4),
            sways_per_second=rng.uniform(0.4, 0.9),
        )
        for _ in range(_PIECE_COUNT)
    ]


_PIECES = _make_pieces()


def draw_confetti(canvas: Canvas, area: Box, time: float) -> None:
    for number, piece in enumerate(_PIECES):
        if time <= piece.start_seconds:
            continue
        fraction_down = (time - piece.start_seconds) / piece.fall_seconds % 1
        x, y = area.inset(0, -10).at(piece.fraction_across, fraction_down)
        x += 14 * wave(time + number, piece.sways_per_second)
        turns = int(number + time * 10 * piece.sways_per_second)
        colour = _CONFETTI_COLOURS[number % len(_CONFETTI_COLOURS)]
        canvas.draw_symbol("confetto", (x, y), colour=colour, angle=30 * (turns % 6))


def draw_fireworks(canvas: Canvas, time: float) -> None:
    for (start, x, y), colour in zip(FIREWORKS, _FIREWORK_COLOURS, strict=True):
        fraction = progress(time, start, start + _BURST_SECONDS)
        if 0 < fraction < 1:
            _draw_burst(canvas, (x, y), colour, fraction)


def _draw_burst(canvas: Canvas, centre: Point, colour: str, fraction: float) -> None:
    """Draw a coloured ring of sparks around a white one, as they spread, fall and shrink."""
    fall = 40 * fraction * fraction
    zoom = math.ceil(5 * (1 - fraction**2)) / 5
    for spark in range(_SPARK_COUNT):
        is_inner = spark % 2 == 1
        radius = _INNER_RADIUS if is_inner else _OUTER_RADIUS
        offset = cmath.rect(radius * ease_out(fraction), math.tau * spark / _SPARK_COUNT)
        at = (centre[0] + offset.real, centre[1] + offset.imag + fall)
        canvas.draw_symbol("spark", at, 2, theme.WHITE if is_inner else colour, zoom=zoom)


def preload_fireworks(canvas: Canvas) -> None:
    """Paint the sparks of every firework."""
    for starts_at, *_appearance in FIREWORKS:
        draw_fireworks(canvas, starts_at + 0.1)
