"""This module draws the background of the end of a game."""

from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.sprites.confetti import draw_confetti
from pig_game.ui.sprites.crowd import CrowdMood, draw_crowd
from pig_game.ui.sprites.fairground import draw_bunting, draw_fairground, draw_fence
from pig_game.ui.sprites.light import SUNSET

_CHEERING_SECONDS = 6.0
_JUMP_HEIGHT = 14


def draw_celebration(canvas: Canvas, horizon: float, time: float, is_lively: bool) -> None:
    """Draw the fairground at sunset, with a crowd that jumps under confetti if it is lively."""
    draw_fairground(canvas, horizon, time, SUNSET)
    jump = _JUMP_HEIGHT if is_lively and time < _CHEERING_SECONDS else 0
    draw_fenced_crowd(canvas, horizon, time, CrowdMood("happy", jump=jump))
    if is_lively:
        draw_confetti(canvas, canvas.whole, time + 2)
    draw_bunting(canvas)


def draw_fenced_crowd(canvas: Canvas, horizon: float, time: float, mood: CrowdMood) -> None:
    """Draw the crowd behind a fence that crosses the window."""
    whole = canvas.whole
    ground = horizon + 36
    draw_crowd(canvas, ground - 8, time, mood)
    fence = Box(whole.x, ground - 40, whole.w, 46)
    canvas.stamp(canvas.compose(fence, draw_fence, whole.x, whole.right, ground), (0, 0))
