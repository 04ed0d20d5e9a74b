"""Confetti, as a function of time. It has a generator of its own, and never touches the dice."""

import random
from typing import NamedTuple

from pig_game.ui import theme
from pig_game.ui.render import art
from pig_game.ui.render.art import Sprite
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import wave

_COLOURS = (theme.RED, theme.BLUE, theme.PURPLE, theme.WHITE, theme.GOLD)
_TURNS = 6


class _Piece(NamedTuple):
    across: float
    delay: float
    fall: float  # seconds from top to bottom
    sway: float


_luck = random.Random(0)
_PIECES = [
    _Piece(_luck.random(), _luck.uniform(-0.6, 5), _luck.uniform(2.4, 4), _luck.uniform(0.4, 0.9))
    for _ in range(90)
]


def draw_confetti(canvas: Canvas, area: Box, time: float) -> None:
    for number, piece in enumerate(_PIECES):
        down = (time - piece.delay) / piece.fall
        if 0 < down < 1:
            x, y = area.inset(0, -10).at(piece.across, down)
            turn = int(number + time * 10 * piece.sway) % _TURNS
            sprite = canvas.sprite(_paint_piece, _COLOURS[number % len(_COLOURS)], turn)
            canvas.stamp_on_top(sprite, (x + 14 * wave(time + number, piece.sway), y))


def _paint_piece(scale: float, colour: str, turn: int) -> Sprite:
    piece = (
        f'<rect x="-7" y="-4" width="14" height="8" rx="1.5" fill="{colour}" stroke="none" '
        f'transform="rotate({turn * 180 / _TURNS})"/>'
    )
    return art.render(piece, Box(-9, -9, 18, 18), scale)
