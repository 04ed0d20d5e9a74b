"""This module draws what a splat does to the whole screen: the word, the blots and the shake."""

from typing import NamedTuple

from pig_game.engine.events import Busted, Wiped
from pig_game.play.pace import Splat
from pig_game.text.table import splat
from pig_game.ui import theme
from pig_game.ui.acting import timing
from pig_game.ui.acting.frame import TableFrame
from pig_game.ui.render.box import Box, Point, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import ease_in, overshoot, progress, smooth, stepped, wave
from pig_game.ui.render.sprite import Sprite

SPLAT_WORD_ANGLES = (-7, 5, -4)  # one for each variation

_BLOT_SIZE = 1.3
_SHAKE_SECONDS = 0.55
# Each drip is this far from the middle of its blot, runs at this speed, and is this wide.
_DRIPS = ((-30, 0.9, 17), (6, 1.5, 14), (36, 0.6, 11))
_DRIP_BOUNDS = Box(-14, -290, 28, 306)
_DRIP_LENGTH_STEP = 24
_WORD_BOX = around((0, 0), 600, 150)
_WORD_BOUNDS = around((0, 0), 600, 220)
_WORD_AT = (700, 225)


class _Blot(NamedTuple):
    """A blot of mud hits the screen here."""

    x: float
    y: float
    size: float


# A larger loss uses more of these. None of them hides the dice or the rules.
_BLOTS = (
    _Blot(980, 150, size=1.3),
    _Blot(420, 130, size=0.8),
    _Blot(1200, 250, size=0.9),
    _Blot(350, 235, size=0.9),
    _Blot(700, 60, size=0.7),
    _Blot(900, 660, size=0.8),
    _Blot(470, 660, size=0.7),
    _Blot(1130, 60, size=0.8),
)


def screen_shake(frame: TableFrame) -> Point:
    """Return how far a large splat has jolted the whole picture."""
    seconds = seconds_in_mud(frame)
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
    seconds = seconds_in_mud(frame)
    if seconds < 0 or cleared == 1:
        return
    if is_large:
        blots = round(1 + 3 * outcome.lost / frame.view.usual_turn)
        _draw_blots(canvas, blots, seconds=seconds, cleared=cleared)
    grown = overshoot(progress(seconds, 0, 0.18))
    zoom = stepped(grown * min(1, 3 * (1 - cleared)), 1 / 4)
    if zoom:
        word = splat_word(canvas, frame.splat, SPLAT_WORD_ANGLES[frame.variation])
        canvas.stamp(word, _WORD_AT, zoom)


def splat_word(canvas: Canvas, size: Splat | None, angle: int) -> Sprite:
    """Return the word as a sprite, since a splat leaves no time to turn so large a text."""
    text_size = round(0.8 * _WORD_BOX.h) if size is Splat.LARGE else theme.BANNER
    return canvas.compose(_WORD_BOUNDS, _draw_word, text_size, angle)


def seconds_in_mud(frame: TableFrame) -> float:
    """Return the time since the pig hit the mud, which is negative before it does."""
    return frame.fall_age - timing.PIG_HITS_MUD_AT


def _draw_blots(canvas: Canvas, count: int, *, seconds: float, cleared: float) -> None:
    """Draw blots that hit one after another, drip, and slide off the screen as it clears."""
    for index, (x, top, size) in enumerate(_BLOTS[:count]):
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
