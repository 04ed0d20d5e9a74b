"""Whole pigs and their heads, put together from the parts in the art folder."""

from enum import Enum
from typing import NamedTuple

import pygame

from pig_game.engine.seats import Seat
from pig_game.ui import theme
from pig_game.ui.render import art
from pig_game.ui.render.art import Sprite
from pig_game.ui.render.box import Box, Point
from pig_game.ui.render.canvas import Canvas, remembered

_HEAD = Box(-74, -96, 148, 176)
_WHOLE = Box(-160, -108, 250, 236)
_FEET = (-40, 102)
_HEAD_WIDTH, _PIG_HEIGHT = 104, 160
_LEGS = (("far-leg", -70, 1), ("far-leg", 0, -1), ("leg", -90, -1), ("leg", -22, 1))
_SKINS = {
    "timid": ("#ffe0e6", "#ffb9c8"),
    "steady": ("#f3c9a5", "#dfa47a"),
    "greedy": ("#e2a08c", "#c47c68"),
    "expert": ("#c9bdd8", "#a999bf"),
}
_SWINGS = (14, 28, 14, -14, -28, -14)  # of the legs through a trot, in degrees
_ICON = 64
_BLINK_EVERY, _BLINK = 4.3, 0.16


class Mood(Enum):
    CALM = "open-eyes smile"
    BLINKING = "shut-eyes smile"
    HAPPY = "happy-eyes grin"
    UNEASY = "open-eyes worried-brows flat-mouth"
    NERVOUS = "wide-eyes wobbly-mouth sweat"
    AMAZED = "wide-eyes gasp"
    SAD = "muddy open-eyes worried-brows frown"
    DIZZY = "muddy dizzy-eyes gasp"


class Look(NamedTuple):
    colour: str
    bot: str | None
    mood: Mood


def blinking(mood: Mood, time: float, pig: int) -> Mood:
    """Each pig blinks in its own time."""
    shut = (time + 1.7 * (pig + 1)) % _BLINK_EVERY < _BLINK
    return Mood.BLINKING if shut and mood is Mood.CALM else mood


@remembered
def draw_head(canvas: Canvas, seat: Seat, box: Box, mood: Mood = Mood.CALM) -> None:
    """As large as fits in the box, hat and all."""
    size = round(min(box.w * 0.8, box.h * 0.68))
    x, y = box.centre
    worn_high = theme.KITS[seat.colour].accessory != "scarf" or seat.bot
    at = (x, y + size * (0.18 if worn_high else -0.06))
    if seat.bot and theme.KITS[seat.colour].accessory == "scarf":
        at = (x, y + size * 0.03)
    look = Look(seat.colour, seat.bot, mood)
    canvas.stamp(canvas.slow_sprite((*look[:2], size), paint_head, look, size), at)


@remembered
def draw_pig(
    canvas: Canvas,
    seat: Seat,
    feet: Point,
    height: float,
    mood: Mood = Mood.CALM,
    stride: int | None = None,
    tilt: int = 0,
    facing: int = 1,
    alpha: float = 1,
) -> None:
    """`stride` counts the steps of a trot, and is None for standing."""
    swing = 0 if stride is None else _SWINGS[stride % len(_SWINGS)]
    look = Look(seat.colour, seat.bot, mood)
    role = (*look[:2], height, alpha)
    canvas.stamp(
        canvas.slow_sprite(role, _paint_pig, look, height, swing, tilt, facing), feet, alpha
    )


def paint_head(scale: float, look: Look, width: float) -> Sprite:
    return art.trimmed(art.render(_coloured(_head(look), look), _HEAD, scale * width / _HEAD_WIDTH))


def _paint_pig(
    scale: float, look: Look, height: float, swing: int, tilt: int, facing: int
) -> Sprite:
    bounce = abs(swing) / 6
    legs = "".join(
        f'<g transform="translate({x} 64) rotate({swing * way:.1f})">{_shapes(leg)}</g>'
        for leg, x, way in _LEGS
    )
    pig = (
        f'<g transform="scale({facing} 1) translate({-_FEET[0]} {-_FEET[1]})">'
        f"{'' if tilt else _shapes('shadow')}"
        f'<g transform="translate(0 {-bounce:.1f}) rotate({tilt} -40 50)">'
        f"{legs}{_shapes('body')}{_head(look)}</g></g>"
    )
    frame = _WHOLE.moved(-_FEET[0], -_FEET[1])
    if facing < 0:
        frame = frame._replace(x=-frame.right)
    return art.trimmed(art.render(_coloured(pig, look), frame, scale * height / _PIG_HEIGHT))


def _head(look: Look) -> str:
    accessory = theme.KITS[look.colour].accessory
    ears = "drooping-ears" if look.mood in (Mood.SAD, Mood.DIZZY) else "ears"
    marks = [look.bot] if look.bot else []
    names = ["aerial"] * len(marks) + [ears, "head", *marks, *look.mood.value.split()]
    return _shapes(*([accessory, *names] if accessory == "scarf" else [*names, accessory]))


def _shapes(*names: str) -> str:
    return "".join(art.parts()[name].shapes for name in names)


def _coloured(shapes: str, look: Look) -> str:
    if look.bot:
        light, dark = _SKINS[look.bot]
        shapes = shapes.replace(theme.PINK, light).replace(theme.DARK_PINK, dark)
    return shapes.replace("currentColor", theme.KITS[look.colour].colour)


def icon() -> pygame.Surface:
    head = paint_head(1, Look("red", None, Mood.HAPPY), 0.75 * _ICON)
    picture = pygame.Surface((_ICON, _ICON), pygame.SRCALPHA)
    picture.blit(head.surface, (_ICON / 2 - head.x, 0.44 * _ICON - head.y))
    return picture
