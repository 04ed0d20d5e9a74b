"""This module draws the robber's mask that a pig wears while it steals."""

from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import overshoot, progress, stepped
from pig_game.ui.sprites.pigs import Standing

_PUTTING_ON_SECONDS = 0.25
_TAKEN_OFF_AT = 2.2


def draw_mask(canvas: Canvas, pig: Standing, seconds: float, reduced_motion: bool = False) -> None:
    """Draw a mask that pops on to a pig's face and later shrinks away, or else one that stays."""
    zoom = 1.0
    if not reduced_motion:
        put_on = overshoot(progress(seconds, 0, _PUTTING_ON_SECONDS))
        zoom = put_on * (1 - progress(seconds, _TAKEN_OFF_AT, _TAKEN_OFF_AT + 0.15))
    pig.draw_on_head(canvas, "robber-mask", stepped(zoom, 1 / 8))
