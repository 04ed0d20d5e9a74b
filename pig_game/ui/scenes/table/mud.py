"""The mud of a splat: in the puddle, in the air, and on the screen."""

import math
import random

from pig_game.engine.events import Busted, Wiped
from pig_game.play.pace import Splat
from pig_game.text.table import splat
from pig_game.ui import theme
from pig_game.ui.render.box import Box, Point, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import ease_in, overshoot, progress, pulse, smooth, stepped, wave
from pig_game.ui.render.sprite import Sprite
from pig_game.ui.scenes.table.frame import CRACK, IMPACT, TableFrame

_LANDING = (188, 706)
_SLIP = (256, 696)
_DROPS = 14
# Where mud hits the screen, in the order in which a larger loss adds them. None hides the dice
# or the rules.
_BLOTS = (
    (980, 150, 1.3),
    (420, 130, 0.8),
    (1200, 250, 0.9),
    (140, 200, 0.9),
    (700, 60, 0.7),
    (900, 660, 0.8),
    (470, 660, 0.7),
    (1130, 60, 0.8),
)
_WORD, TILTS = (700, 225), (-7, 5, -4)
_DRIPS = ((-30, 0.9), (6, 1.5), (36, 0.6))  # how far aside each runs, and how far
_DRIP, _DRIP_STEP = Box(-14, -290, 28, 306), 24
_DIMMEST = 0.3
_LIFTING = (1.25, 1.55)  # so that the next pig arrives in daylight
_CLEARING = (1.45, 1.9)


def draw_splash(canvas: Canvas, frame: TableFrame) -> None:
    """Behind the pig."""
    if not (frame.splat and frame.ending):
        return
    if frame.splat is Splat.SMALL:
        canvas.draw_symbol(
            "splash", _SLIP, 1.15, zoom=stepped(0.42 * pulse(frame.fall, 0.24, 0.72), 1 / 12)
        )
        return
    risen = overshoot(progress(frame.fall, IMPACT - 0.02, IMPACT + 0.16))
    lasts = 0.3 if frame.splat is Splat.MEDIUM else 0.6
    sunk = smooth(progress(frame.fall, IMPACT + lasts, IMPACT + lasts + 0.35))
    size = 1 if frame.splat is Splat.LARGE else 0.8
    if risen and sunk < 1:
        canvas.draw_symbol(
            "splash", _LANDING, 1.15, zoom=stepped(size * risen * (1 - sunk), 1 / 12)
        )


def draw_mud_lip(canvas: Canvas, frame: TableFrame) -> None:
    """In front of the pig, which sits in it."""
    if frame.splat and frame.splat > Splat.SMALL and frame.fall > IMPACT - 0.05:
        gone = 0 if frame.ending else progress(frame.view.turn_age, 0.08, 0.24)
        if frame.ending or (frame.view.fresh_turn and gone < 1):
            canvas.draw_symbol("mud-lip", _LANDING, 1.15, zoom=stepped(1 - gone, 0.25))


def draw_flying_mud(canvas: Canvas, frame: TableFrame) -> None:
    small = frame.splat is Splat.SMALL
    since = frame.fall - (0.3 if small else IMPACT)
    if not frame.splat or not 0 < since < 1:
        return
    rng, force = random.Random(frame.version), (0.45, 0.8, 1.15)[frame.splat - 1]
    for _ in range(5 if small else _DROPS):
        across, up = force * rng.uniform(-330, 620), force * rng.uniform(600, 1150)
        x, y = (
            (_SLIP[0] if small else _LANDING[0]) + across * since,
            680 - up * since + 1200 * since**2,
        )
        heading = math.degrees(math.atan2(2400 * since - up, across)) - 90
        zoom = rng.choice((0.6, 0.75)) if small else rng.choice((0.75, 1.25))
        if y < 700:
            canvas.draw_symbol(
                "mud-drop", (x, y), 1.25, zoom=zoom / 1.25, angle=stepped(heading, 20)
            )


def gloom(frame: TableFrame) -> float:
    """How much the rest of the table dims behind a large splat."""
    if frame.splat is not Splat.LARGE:
        return 0
    wipe = isinstance(frame.view.outcome, Wiped)
    # A wipe's bank has to be seen cracking.
    lifting = (
        progress(frame.view.age, CRACK - 0.25, CRACK) if wipe else progress(frame.fall, *_LIFTING)
    )
    return stepped(_DIMMEST * progress(frame.view.age, 0, 0.25) * (1 - lifting), 0.03)


def tremor(frame: TableFrame) -> Point:
    since = frame.fall - IMPACT
    if frame.splat is not Splat.LARGE or not 0 < since < 0.55:
        return 0, 0
    reach = 16 * (1 - since / 0.55) ** 2
    return reach * wave(since, 11), reach * 0.7 * wave(since + 0.03, 8)


def draw_muddy_screen(canvas: Canvas, frame: TableFrame) -> None:
    view, outcome = frame.view, frame.view.outcome
    if (
        not isinstance(outcome, Busted | Wiped)
        or frame.splat is Splat.SMALL
        or frame.reduced_motion
    ):
        return
    large = frame.splat is Splat.LARGE
    since, left = (
        frame.fall - IMPACT,
        1 - progress(frame.fall, *(_CLEARING if large else (1.1, 1.35))),
    )
    if since < 0 or not left:
        return
    blots = _BLOTS[: large * round(1 + 3 * outcome.lost / view.usual_turn)]
    for number, (x, top, size) in enumerate(blots):
        hit = progress(since, 0.03 * number, 0.03 * number + 0.1)
        run = 110 * size * smooth(progress(since, 0.05, 1.4))
        # At the end it all slides off the bottom of the screen.
        y = top + run / 2 + (canvas.whole.bottom + 120 - top) * ease_in(1 - left)
        for drip, (aside, length) in enumerate(_DRIPS if hit == 1 else ()):
            # Each length has to be painted, and the blot hides where it begins.
            reach = 40 * size + run * length
            stem = canvas.compose(_DRIP, _draw_drip, stepped(reach, _DRIP_STEP), 17 - 3 * drip)
            canvas.stamp(stem, (x + aside * size, y + reach))
        canvas.draw_symbol(
            "mud-blot", (x, y), 1.3, zoom=size / 1.3 * stepped(hit, 0.5), facing=(1, -1)[number % 2]
        )
    zoom = stepped(overshoot(progress(since, 0, 0.18)) * min(1, 3 * left), 1 / 4)
    if zoom:
        canvas.stamp(splat_word(canvas, large, TILTS[frame.version]), _WORD, zoom)


def splat_word(canvas: Canvas, large: bool, tilt: int) -> Sprite:
    """A picture, since a splat leaves no time to turn so large a word smoothly."""
    return canvas.compose(around((0, 0), 600, 220), _draw_word, 120 if large else 75, tilt)


def _draw_word(canvas: Canvas, size: int, tilt: int) -> None:
    canvas.text(
        splat(), around((0, 0), 600, 150), size, theme.CREAM, outline=0.075 * size, angle=tilt
    )


def _draw_drip(canvas: Canvas, stem: float, width: float) -> None:
    """Anchored at the drop on its end."""
    canvas.pill(Box(-width / 2, -stem, width, stem), theme.MUD)
    canvas.pill(around((0, 0), width + 6, width + 8), theme.MUD)
