"""This module draws the mud of a splat, in the puddle and in the air."""

import math
import random

from pig_game.play.pace import Splat
from pig_game.ui.acting import timing
from pig_game.ui.acting.frame import TableFrame
from pig_game.ui.acting.muddy_screen import seconds_in_mud
from pig_game.ui.effects import Act
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import overshoot, progress, pulse, smooth, stepped
from pig_game.ui.scenes.table import layout

_SPLASH_SIZE = 1.15
_DROP_SIZE = 1.25
_DROP_FORCES = {Splat.SMALL: 0.45, Splat.MEDIUM: 0.8, Splat.LARGE: 1.15}
_GRAVITY = 2400
_SLIP_SPLASHES_AT = 0.3
_STRONGEST_DIMMING = 0.3


def draw_splash(canvas: Canvas, frame: TableFrame) -> None:
    """Draw the mud that rises behind a pig as it lands in the puddle."""
    if not frame.is_falling:
        return
    if frame.splat is Splat.SMALL:
        at, zoom = layout.SLIP_SPLASH, 0.42 * pulse(frame.fall_age, 0.24, 0.72)
    else:
        size, sinks_at = (1, 0.6) if frame.splat is Splat.LARGE else (0.8, 0.3)
        seconds = seconds_in_mud(frame)
        risen = overshoot(progress(seconds, -0.02, 0.16))
        sunk = smooth(progress(seconds, sinks_at, sinks_at + 0.35))
        at, zoom = layout.FALL_SPLASH, size * risen * (1 - sunk)
    canvas.draw_symbol("splash", at, size=_SPLASH_SIZE, zoom=stepped(zoom, 1 / 12))


def draw_mud_lip(canvas: Canvas, frame: TableFrame) -> None:
    """Draw the ridge of mud in front of a pig that sits in the puddle."""
    if frame.splat not in (Splat.MEDIUM, Splat.LARGE) or seconds_in_mud(frame) <= -0.05:
        return
    if frame.ending:
        canvas.draw_symbol("mud-lip", layout.FALL_SPLASH, size=_SPLASH_SIZE)
    elif frame.view.fresh_turn:
        zoom = stepped(1 - progress(frame.view.turn_age, 0.08, 0.24), 0.25)
        canvas.draw_symbol("mud-lip", layout.FALL_SPLASH, size=_SPLASH_SIZE, zoom=zoom)


def draw_flying_mud(canvas: Canvas, frame: TableFrame) -> None:
    """Draw the drops that a splash throws up."""
    if not frame.splat:
        return
    if frame.splat is Splat.SMALL:
        seconds = frame.fall_age - _SLIP_SPLASHES_AT
        start_x, drops, sizes = layout.SLIP_SPLASH[0], 5, (0.6, 0.75)
    else:
        seconds = seconds_in_mud(frame)
        start_x, drops, sizes = layout.FALL_SPLASH[0], 14, (0.75, 1.25)
    if not 0 < seconds < 1:
        return
    rng, force = random.Random(frame.variation), _DROP_FORCES[frame.splat]
    for _index in range(drops):
        speed_right = force * rng.uniform(-330, 620)
        speed_up = force * rng.uniform(600, 1150)
        zoom = rng.choice(sizes) / _DROP_SIZE
        x = start_x + speed_right * seconds
        y = layout.MUD_SURFACE_Y - speed_up * seconds + _GRAVITY / 2 * seconds**2
        if y < layout.GROUND_Y:
            heading = math.degrees(math.atan2(_GRAVITY * seconds - speed_up, speed_right))
            angle = stepped(heading - 90, 20)
            canvas.draw_symbol("mud-drop", (x, y), size=_DROP_SIZE, zoom=zoom, angle=angle)


def dimming(frame: TableFrame) -> float:
    """Return how much the rest of the table dims behind a large splat."""
    if frame.splat is not Splat.LARGE:
        return 0
    if frame.act is Act.BREAK_BANK:
        # The bank has to be seen cracking.
        lifted = progress(frame.view.age, timing.BANK_CRACKS_AT - 0.25, timing.BANK_CRACKS_AT)
    else:
        # The next pig arrives in daylight.
        lifted = progress(frame.fall_age, 1.25, 1.55)
    return stepped(_STRONGEST_DIMMING * progress(frame.view.age, 0, 0.25) * (1 - lifted), 0.03)
