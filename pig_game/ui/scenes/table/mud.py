"""This module draws the mud of a splat: in the puddle, in the air, and on the screen."""

import math
import random

from pig_game.engine.events import Busted, Wiped
from pig_game.play.pace import Splat
from pig_game.text.table import splat
from pig_game.ui import theme
from pig_game.ui.effects import Act
from pig_game.ui.render.box import Box, Point, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import ease_in, overshoot, progress, pulse, smooth, stepped, wave
from pig_game.ui.render.sprite import Sprite
from pig_game.ui.scenes.table import layout, timing
from pig_game.ui.scenes.table.frame import TableFrame

SPLAT_WORD_ANGLES = (-7, 5, -4)  # one for each variation

_SPLASH_SIZE = 1.15
_DROP_SIZE = 1.25
_BLOT_SIZE = 1.3
_DROP_FORCES = {Splat.SMALL: 0.45, Splat.MEDIUM: 0.8, Splat.LARGE: 1.15}
_GRAVITY = 2400
_SLIP_SPLASHES_AT = 0.3
_SHAKE_SECONDS = 0.55
_STRONGEST_DIMMING = 0.3
# Each drip is this far from the middle of its blot, runs at this speed, and is this wide.
_DRIPS = ((-30, 0.9, 17), (6, 1.5, 14), (36, 0.6, 11))
_DRIP_BOUNDS = Box(-14, -290, 28, 306)
_DRIP_LENGTH_STEP = 24
_WORD_BOX = around((0, 0), 600, 150)
_WORD_BOUNDS = around((0, 0), 600, 220)


def draw_splash(canvas: Canvas, frame: TableFrame) -> None:
    """Draw the mud that rises behind a pig as it lands in the puddle."""
    if not frame.is_falling:
        return
    if frame.splat is Splat.SMALL:
        at, zoom = layout.SLIP_SPLASH, 0.42 * pulse(frame.fall_age, 0.24, 0.72)
    else:
        size, sinks_at = (1, 0.6) if frame.splat is Splat.LARGE else (0.8, 0.3)
        seconds = _seconds_in_mud(frame)
        risen = overshoot(progress(seconds, -0.02, 0.16))
        sunk = smooth(progress(seconds, sinks_at, sinks_at + 0.35))
        at, zoom = layout.FALL_SPLASH, size * risen * (1 - sunk)
    canvas.draw_symbol("splash", at, size=_SPLASH_SIZE, zoom=stepped(zoom, 1 / 12))


def draw_mud_lip(canvas: Canvas, frame: TableFrame) -> None:
    """Draw the ridge of mud in front of a pig that sits in the puddle."""
    if frame.splat not in (Splat.MEDIUM, Splat.LARGE) or _seconds_in_mud(frame) <= -0.05:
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
        seconds = _seconds_in_mud(frame)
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


def screen_shake(frame: TableFrame) -> Point:
    """Return how far a large splat has jolted the whole picture."""
    seconds = _seconds_in_mud(frame)
    if frame.splat is not Splat.LARGE or not 0 < seconds < _SHAKE_SECONDS:
        return 0, 0
    reach = 16 * (1 - seconds / _SHAKE_SECONDS) ** 2
    return reach * wave(seconds, 11), reach * 0.7 * wave(seconds + 0.03, 8)


def draw_muddy_screen(canvas: Canvas, frame: TableFrame) -> None:
    """Draw the word for a splat, and for a large one the blots that hit the screen."""
    outcome = frame.view.outcome
    if not isinstance(outcome, Busted | Wiped):
        return
    if frame.splat is Splat.SMALL or frame.reduced_motion:
        return
    is_large = frame.splat is Splat.LARGE
    starts_clearing, is_clear = (1.45, 1.9) if is_large else (1.1, 1.35)
    cleared = progress(frame.fall_age, starts_clearing, is_clear)
    seconds = _seconds_in_mud(frame)
    if seconds < 0 or cleared == 1:
        return
    if is_large:
        blots = round(1 + 3 * outcome.lost / frame.view.usual_turn)
        _draw_blots(canvas, blots, seconds=seconds, cleared=cleared)
    grown = overshoot(progress(seconds, 0, 0.18))
    zoom = stepped(grown * min(1, 3 * (1 - cleared)), 1 / 4)
    if zoom:
        word = splat_word(canvas, frame.splat, SPLAT_WORD_ANGLES[frame.variation])
        canvas.stamp(word, layout.SPLAT_WORD, zoom)


def splat_word(canvas: Canvas, size: Splat | None, angle: int) -> Sprite:
    """Return the word as a sprite, since a splat leaves no time to turn so large a text."""
    text_size = round(0.8 * _WORD_BOX.h) if size is Splat.LARGE else theme.BANNER
    return canvas.compose(_WORD_BOUNDS, _draw_word, text_size, angle)


def _seconds_in_mud(frame: TableFrame) -> float:
    """Return the time since the pig hit the mud, which is negative before it does."""
    return frame.fall_age - timing.PIG_HITS_MUD_AT


def _draw_blots(canvas: Canvas, count: int, *, seconds: float, cleared: float) -> None:
    """Draw blots that hit one after another, drip, and slide off the screen as it clears."""
    for index, (x, top, size) in enumerate(layout.BLOTS[:count]):
        spread = progress(seconds, 0.03 * index, 0.03 * index + 0.1)
        dripped = 110 * size * smooth(progress(seconds, 0.05, 1.4))
        y = top + dripped / 2 + (canvas.whole.bottom + 120 - top) * ease_in(cleared)
        if spread == 1:
            _draw_drips(canvas, (x, y), size, dripped)
        zoom = size / _BLOT_SIZE * stepped(spread, 0.5)
        facing = -1 if index % 2 else 1
        canvas.draw_symbol("mud-blot", (x, y), size=_BLOT_SIZE, zoom=zoom, facing=facing)


def _draw_drips(canvas: Canvas, blot: Point, size: float, dripped: float) -> None:
    x, y = blot
    for offset, speed, width in _DRIPS:
        length = 40 * size + dripped * speed
        # Only a few lengths are painted, since the blot hides where a drip begins.
        drip = canvas.compose(_DRIP_BOUNDS, _draw_drip, stepped(length, _DRIP_LENGTH_STEP), width)
        canvas.stamp(drip, (x + offset * size, y + length))


def _draw_drip(canvas: Canvas, length: float, width: float) -> None:
    """Draw a drip with the drop on its end at 0,0."""
    canvas.pill(Box(-width / 2, -length, width, length), theme.MUD)
    canvas.pill(around((0, 0), width + 6, width + 8), theme.MUD)


def _draw_word(canvas: Canvas, size: int, angle: int) -> None:
    canvas.text(splat(), _WORD_BOX, size, theme.CREAM, outline=0.075 * size, angle=angle)
