"""A pig dancing under a crown."""

from pig_game.engine.seats import Seat
from pig_game.ui import theme
from pig_game.ui.render.box import Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import hop, share, slowing, stepped, wave
from pig_game.ui.sprites.pigs import Mood, draw_pig

DANCE = 9.6

_HEIGHT = 120
_BEAT = 0.48
# How far each hat lifts the crown, as a share of the pig's height.
_HATS = {"wizard-hat": 0.23, "chef-hat": 0.25, "top-hat": 0.23, "cap": 0.11, "bow": 0.12}


def draw_winner(canvas: Canvas, seat: Seat, feet: Point, time: float) -> None:
    dancing = time < DANCE
    x, y = feet[0], feet[1] - 0.13 * _HEIGHT * hop(time / _BEAT % 1) * dancing
    tilt = round(stepped(9 * wave(time, 0.5 / _BEAT), 4.5)) * dancing
    draw_pig(canvas, seat, (x, y), _HEIGHT, Mood.HAPPY, 1 if tilt else None, tilt)
    falling = 2 * (1 - slowing(share(time, 0.3, 1)))
    up = 1.06 + _HATS.get(theme.KITS[seat.colour].accessory, 0) + falling - 0.004 * tilt
    crown = (x + (0.25 + 0.012 * tilt) * _HEIGHT, y - up * _HEIGHT)
    canvas.prop("crown", crown, 0.4 * _HEIGHT, alpha=time * 2)
