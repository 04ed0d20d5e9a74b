"""A pig's head, put together from parts at one size, and shrunk for the rest."""

from enum import Enum
from functools import lru_cache
from typing import NamedTuple

import pygame

from pig_game.engine.seats import Seat
from pig_game.ui import theme
from pig_game.ui.render import art
from pig_game.ui.render.box import STAGE, Box, Point
from pig_game.ui.render.canvas import Canvas, SpriteCaches
from pig_game.ui.render.sprite import Sprite, clear

SIZE = 1.4

_WIDTH = 104
_ICON = 64
_SKINS = {
    "timid": ("#ffe0e6", "#ffb9c8"),
    "steady": ("#f3c9a5", "#dfa47a"),
    "greedy": ("#e2a08c", "#c47c68"),
    "expert": ("#c9bdd8", "#a999bf"),
}
_LOOKING = ("open-eyes", "pupils")
_BLINK_EVERY, _BLINK = 4.3, 0.16


class Mood(Enum):
    """The parts that make each face."""

    CALM = ("open-eyes", "smile")
    BLINKING = ("shut-eyes", "smile")
    HAPPY = ("happy-eyes", "grin")
    LAUGHING = ("happy-eyes", "laugh")
    GIGGLING = ("happy-eyes", "worried-brows", "grin")
    KEEN = ("open-eyes", "grin")
    GREEDY = ("open-eyes", "bold-brows", "tongue")
    TRYING = ("open-eyes", "bold-brows", "flat-mouth")
    WONDERING = ("open-eyes", "high-brows", "flat-mouth")
    UNEASY = ("open-eyes", "worried-brows", "flat-mouth")
    NERVOUS = ("eye-whites", "pupils", "wobbly-mouth", "sweat")
    TERRIFIED = ("eye-whites", "pupils", "high-brows", "teeth", "sweat", "more-sweat")
    AMAZED = ("eye-whites", "pupils", "high-brows", "gasp")
    SPLATTED = ("dizzy-eyes", "gasp")
    ASLEEP = ("shut-eyes", "gasp")


class Look(NamedTuple):
    """All that a pig's picture takes from its seat."""

    colour: str
    bot: str | None
    hat: str
    crowned: bool = False

    @property
    def skin(self) -> art.Skin | None:
        return _SKINS[self.bot] if self.bot else None

    @property
    def kit(self) -> theme.PlayerColours:
        return theme.PLAYER_COLOURS[self.colour]


def look_of(seat: Seat) -> Look:
    return Look(seat.colour, seat.bot, seat.hat, seat.crowned)


def blinking(mood: Mood, time: float, pig: int) -> Mood:
    """Each pig blinks in its own time."""
    shut = (time + 1.7 * (pig + 1)) % _BLINK_EVERY < _BLINK
    return Mood.BLINKING if shut and mood is Mood.CALM else mood


def head(
    canvas: Canvas, look: Look, mood: Mood, muddy: bool = False, gaze: Point = (0, 0)
) -> Sprite:
    """`gaze` moves the eyes by that much."""
    frame, names = _parts_of(look, mood, muddy)
    return canvas.compose(frame, _draw_parts, look, names, gaze)


@lru_cache(maxsize=256)
def _parts_of(look: Look, mood: Mood, muddy: bool) -> tuple[Box, tuple[str, ...]]:
    hat, marks = look.hat, (look.bot,) if look.bot else ()
    ears = "drooping-ears" if mood in (Mood.SPLATTED, Mood.GIGGLING, Mood.ASLEEP) else "ears"
    names = ("aerial",) * len(marks) + (ears, "head", "head-light", *marks)
    names += ("muddy",) * muddy + mood.value
    names = (hat, *names) if hat == "scarf" else (*names, hat)
    names += ("little-crown",) * look.crowned
    return Box(*(side * SIZE for side in art.frame_of(*names))), names


def draw_head(
    canvas: Canvas, seat: Seat, box: Box, mood: Mood = Mood.CALM, muddy: bool = False
) -> None:
    """As large as fits in the box, hat and all."""
    width = min(box.w * 0.8, box.h * 0.68)
    scarf = seat.hat == "scarf"
    lower = (0.03 if seat.bot else -0.06) if scarf else 0.18
    x, y = box.centre
    canvas.stamp(
        head(canvas, look_of(seat), mood, muddy), (x, y + width * lower), width / _WIDTH / SIZE
    )


def crown_height(seat: Seat) -> float:
    """How far above the middle of a standing pig's head a crown sits, on top of any tall hat."""
    hat = art.parts()[seat.hat].frame
    return 1.3 * max(44, -hat.y - 14) + 20


def icon(side: int = _ICON) -> pygame.Surface:
    canvas = Canvas(
        clear((side, side)), 0.5 / SIZE * side / _ICON, STAGE, SpriteCaches(STAGE.w * STAGE.h)
    )
    canvas.stamp(
        head(canvas, Look("red", None, "scarf"), Mood.HAPPY), (_ICON * SIZE, 0.88 * _ICON * SIZE)
    )
    canvas.finish()
    return canvas.surface


def _draw_parts(canvas: Canvas, look: Look, names: tuple[str, ...], gaze: Point) -> None:
    for name in names:
        at = gaze if name in _LOOKING else (0, 0)
        if name == look.hat:
            canvas.draw_symbol(name, at, SIZE, look.kit.colour)
        else:
            pink = name in ("ears", "drooping-ears", "head", "head-light")
            canvas.draw_symbol(name, at, SIZE, skin=look.skin if pink else None)
