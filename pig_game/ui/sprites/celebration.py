"""The fairground at sunset, with the crowd at the fence: where every game ends."""

from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.sprites.confetti import draw_confetti
from pig_game.ui.sprites.crowd import CrowdMood, draw_crowd
from pig_game.ui.sprites.fairground import draw_bunting, draw_fairground, draw_fence

_CHEERING = 6.0  # seconds


def draw_celebration(canvas: Canvas, horizon: float, time: float, is_lively: bool) -> None:
    whole, ground = canvas.whole, horizon + 36
    draw_fairground(canvas, horizon, time, sunset=True)
    draw_crowd(
        canvas, ground - 8, time, CrowdMood("happy", jump=14 * (is_lively and time < _CHEERING))
    )
    fence = Box(whole.x, ground - 40, whole.w, 46)
    canvas.stamp(canvas.compose(fence, draw_fence, whole.x, whole.right, ground), (0, 0))
    if is_lively:
        draw_confetti(canvas, whole, time + 2)
    draw_bunting(canvas)
