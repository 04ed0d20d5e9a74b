"""This module gives each stall its own awning, light and props, and draws them."""

import math
from typing import NamedTuple

from pig_game.ui import theme
from pig_game.ui.render.art import symbols
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.sprites import light
from pig_game.ui.sprites.light import Light

_STRIPE_WIDTH = 64
_STRIPES_PER_LANTERN = 4
_AWNING_HEIGHT = 96  # This leaves room for the lanterns.

_PINK = theme.PLAYER_COLOURS["pink"].colour
_ORANGE = theme.PLAYER_COLOURS["orange"].colour
_LIME = theme.PLAYER_COLOURS["green"].colour
_SKY = theme.PLAYER_COLOURS["sky"].colour
_MINT = theme.PLAYER_COLOURS["mint"].colour
_BLACK = theme.PLAYER_COLOURS["black"].colour


class StallLook(NamedTuple):
    """A look is what sets one stall's table apart from the others."""

    hem: str  # This is the symbol for one stripe of the awning.
    stripes: tuple[str, str]
    light: Light
    props: tuple[str, str]


# The looks are listed by the keys of their stalls.
STALL_LOOKS = {
    "mud-pie": StallLook("scalloped-hem", (theme.RED, theme.WHITE), light.DAY, ("mud-pie", "pail")),
    "sticky-sixes": StallLook(
        "bobbled-hem", (_PINK, theme.CREAM), light.HONEY, ("honey-pot", "lollipop")
    ),
    "odd-one-out": StallLook(
        "notched-hem", (_ORANGE, theme.WHITE), light.AUTUMN, ("skittles", "odd-socks")
    ),
    "big-handful": StallLook(
        "pointed-hem", (_LIME, theme.CREAM), light.SPRING, ("sweet-jar", "sack")
    ),
    "duck-pond": StallLook(
        "scalloped-hem", (_SKY, theme.WHITE), light.MIST, ("rubber-duck", "bulrushes")
    ),
    "bank-buster": StallLook(
        "notched-hem", (theme.PURPLE, theme.PALE_WOOD), light.DESERT, ("cactus", "hammer")
    ),
    "double-dare": StallLook(
        "pointed-hem", (_MINT, theme.PURPLE), light.CANDYFLOSS, ("toy-drum", "two-balloons")
    ),
    "three-shots": StallLook(
        "notched-hem", (_BLACK, theme.WHITE), light.SQUALL, ("bullseye", "chest")
    ),
    "echo-cave": StallLook(
        "pointed-hem", (theme.BLUE, theme.DIM), light.GLOW_WORM, ("crystals", "toadstool")
    ),
    "catch-me": StallLook("notched-hem", (theme.WHITE, _SKY), light.NOON, ("kite", "clock")),
    "lucky-dip": StallLook("bobbled-hem", (_PINK, _MINT), light.DUSK, ("bran-tub", "present")),
    "big-tent": StallLook(
        "bobbled-hem", (theme.RED, theme.CREAM), light.LIMELIGHT, ("circus-ball", "cup")
    ),
    "hen-house": StallLook("scalloped-hem", (_ORANGE, theme.CREAM), light.DAWN, ("coop", "egg")),
    "forty-winks": StallLook(
        "bobbled-hem", (theme.BLUE, theme.WHITE), light.NIGHT, ("pillow", "candle")
    ),
    "robbers-den": StallLook("pointed-hem", (_LIME, _BLACK), light.FOREST, ("swag", "chest")),
    "topsy-turvy": StallLook(
        "scalloped-hem", (theme.PURPLE, theme.GOLD), light.LILAC, ("spinning-top", "pinwheel")
    ),
}


def draw_awning(canvas: Canvas, look: StallLook) -> None:
    """Draw a striped awning along the top of the window, with lanterns if it is dark."""
    strip = canvas.whole.cut_top(_AWNING_HEIGHT)[0]
    canvas.stamp(canvas.compose(strip, draw_stripes, strip, look), (0, 0))


def draw_prop(canvas: Canvas, name: str, box: Box) -> None:
    """Draw a prop as large as fits in a box, standing on the bottom of it."""
    frame = symbols()[name].frame
    height = min(box.h, box.w * frame.h / frame.w)
    canvas.draw_fitted(name, (box.centre[0], box.bottom - height / 2), height)


def draw_stripes(canvas: Canvas, strip: Box, look: StallLook) -> None:
    """Draw enough stripes of an awning to cover the top edge of a box."""
    first, last = math.floor(strip.x / _STRIPE_WIDTH), math.ceil(strip.right / _STRIPE_WIDTH)
    for number in range(first, last):
        corner = (number * _STRIPE_WIDTH, strip.y - 2)
        if look.light.is_dark and number % _STRIPES_PER_LANTERN == 1:
            canvas.draw_symbol("lantern", corner)
        canvas.draw_symbol(look.hem, corner, colour=look.stripes[number % len(look.stripes)])
