"""This module puts a pig's head together from SVG symbols."""

from enum import Enum
from functools import lru_cache
from typing import NamedTuple

import pygame

from pig_game.engine.seats import Seat
from pig_game.ui import theme
from pig_game.ui.render import art
from pig_game.ui.render.box import STAGE, Box, Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.sprite import Sprite, transparent_surface
from pig_game.ui.render.sprite_cache import SpriteCaches
from pig_game.ui.render.sprite_source import SpriteSource

# A head is painted at this size and shrunk as needed, unless it is on a smaller standing pig.
SIZE = 1.4
# A standing pig's head is this many times the size of its body's parts.
STANDING_ENLARGEMENT = 1.3

_HEAD_WIDTH = 104
_ICON_PIXELS = 64
_BOT_SKINS = {
    "timid": ("#ffe0e6", "#ffb9c8"),
    "steady": ("#f3c9a5", "#dfa47a"),
    "greedy": ("#e2a08c", "#c47c68"),
    "expert": ("#c9bdd8", "#a999bf"),
}
_GAZING_PARTS = ("open-eyes", "pupils")
_SKIN_PARTS = ("ears", "drooping-ears", "head", "head-light")
_BLINK_INTERVAL_SECONDS = 4.3
_BLINK_SECONDS = 0.16


class Mood(Enum):
    """A mood lists the symbols that make its face."""

    CALM = ("open-eyes", "smile")
    BLINKING = ("shut-eyes", "smile")
    HAPPY = ("happy-eyes", "grin")
    LAUGHING = ("happy-eyes", "laugh")
    GIGGLING = ("happy-eyes", "worried-brows", "grin")
    KEEN = ("open-eyes", "grin")
    GREEDY = ("open-eyes", "bold-brows", "tongue")
    TRYING = ("open-eyes", "bold-brows", "flat-mouth")
    CROSS = ("open-eyes", "bold-brows", "gasp")
    WONDERING = ("open-eyes", "high-brows", "flat-mouth")
    UNEASY = ("open-eyes", "worried-brows", "flat-mouth")
    NERVOUS = ("eye-whites", "pupils", "wobbly-mouth", "sweat")
    TERRIFIED = ("eye-whites", "pupils", "high-brows", "teeth", "sweat", "more-sweat")
    AMAZED = ("eye-whites", "pupils", "high-brows", "gasp")
    SPLATTED = ("dizzy-eyes", "gasp")
    ASLEEP = ("shut-eyes", "gasp")


class Look(NamedTuple):
    """A look is all that a pig's picture takes from its seat."""

    colour: str
    bot: str | None
    hat: str
    crowned: bool = False

    @property
    def skin(self) -> art.Skin | None:
        return _BOT_SKINS[self.bot] if self.bot else None

    @property
    def colours(self) -> theme.PlayerColours:
        return theme.PLAYER_COLOURS[self.colour]


def look_of(seat: Seat) -> Look:
    return Look(seat.colour, seat.bot, seat.hat, seat.crowned)


def blinking(mood: Mood, time: float, pig: int) -> Mood:
    """Return the mood, or a blink if a calm pig is due one. Each pig blinks in its own time."""
    shut = (time + 1.7 * (pig + 1)) % _BLINK_INTERVAL_SECONDS < _BLINK_SECONDS
    return Mood.BLINKING if shut and mood is Mood.CALM else mood


def head(
    canvas: Canvas,
    look: Look,
    mood: Mood,
    muddy: bool = False,
    gaze: Point = (0, 0),
    size: float = SIZE,
) -> Sprite:
    """Return the sprite of a head, with its eyes moved by `gaze`."""
    frame, names = _parts_of(look, mood, muddy, size)
    return canvas.compose(frame, _draw_parts, look, names, gaze, size)


@lru_cache(maxsize=256)
def _parts_of(look: Look, mood: Mood, muddy: bool, size: float) -> tuple[Box, tuple[str, ...]]:
    """Return the frame of a head, and the names of its symbols from back to front."""
    names = []
    if look.hat == "scarf":
        names.append(look.hat)
    if look.bot:
        names.append("aerial")
    if mood in (Mood.SPLATTED, Mood.GIGGLING, Mood.ASLEEP):
        names.append("drooping-ears")
    else:
        names.append("ears")
    names += ["head", "head-light"]
    if look.bot:
        names.append(look.bot)
    if muddy:
        names.append("muddy")
    names += mood.value
    if look.hat != "scarf":
        names.append(look.hat)
    if look.crowned:
        names.append("little-crown")
    frame = Box(*(length * size for length in art.frame_of(*names)))
    return frame, tuple(names)


def draw_head(
    canvas: Canvas, seat: Seat, box: Box, mood: Mood = Mood.CALM, muddy: bool = False
) -> None:
    """Draw a head as large as fits in the box, hat and all."""
    width = min(box.w * 0.8, box.h * 0.68)
    # The head sits lower in the box to leave room for whatever is on top of it.
    if seat.hat != "scarf":
        drop = 0.18
    elif seat.bot:
        drop = 0.03
    else:
        drop = -0.06
    x, y = box.centre
    sprite = head(canvas, look_of(seat), mood, muddy)
    canvas.stamp(sprite, (x, y + width * drop), zoom=width / _HEAD_WIDTH / SIZE)


def crown_height(seat: Seat) -> float:
    """Return how far above the middle of a standing pig's head a crown sits, over any hat."""
    hat = art.symbols()[seat.hat].frame
    return STANDING_ENLARGEMENT * max(44, -hat.y - 14) + 20


def icon(side: int = _ICON_PIXELS) -> pygame.Surface:
    """Paint the window's icon, `side` pixels square."""
    sprites = SpriteSource(0.5 / SIZE * side / _ICON_PIXELS, SpriteCaches(STAGE.w * STAGE.h))
    canvas = Canvas(transparent_surface((side, side)), STAGE, sprites)
    sprite = head(canvas, Look(colour="red", bot=None, hat="scarf"), Mood.HAPPY)
    canvas.stamp(sprite, (_ICON_PIXELS * SIZE, 0.88 * _ICON_PIXELS * SIZE))
    canvas.finish()
    return canvas.surface


def _draw_parts(
    canvas: Canvas, look: Look, names: tuple[str, ...], gaze: Point, size: float
) -> None:
    for name in names:
        at = (gaze[0] * size / SIZE, gaze[1] * size / SIZE) if name in _GAZING_PARTS else (0, 0)
        if name == look.hat:
            canvas.draw_symbol(name, at, size, look.colours.colour)
        elif name in _SKIN_PARTS:
            canvas.draw_symbol(name, at, size, skin=look.skin)
        else:
            canvas.draw_symbol(name, at, size)
