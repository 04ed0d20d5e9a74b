"""The points at stake, as a tower that can be counted."""

import cmath
import math
from functools import lru_cache
from typing import NamedTuple

from pig_game.ui import theme
from pig_game.ui.render.box import Box, Point, around
from pig_game.ui.render.canvas import Canvas

# More coins than this would reach the race track.
MOST_COINS = 40

_MOST_CHESTS = 9
_COIN_SIZE, _COIN_PITCH, _PLATTER = 1.0, 9.3, 12
_TIER_FRAME = Box(-80, -76, 160, 88)


class Tier(NamedTuple):
    kind: str  # coin, sack or chest
    many: int
    worth: int  # of each
    on_platter: bool
    size: float = 1

    @property
    def height(self) -> float:
        own = (
            _COIN_PITCH * min(5, self.many)
            if self.kind == "coin"
            else {"sack": 33, "chest": 30}[self.kind]
        )
        return own * self.size + _PLATTER * self.on_platter


@lru_cache(maxsize=64)
def tiers(points: int) -> tuple[Tier, ...]:
    """From the bottom up. A platter holds ten coins, in two piles of five."""
    if points <= MOST_COINS:
        return _rows("coin", points, 1, 10) or (Tier("coin", 0, 1, True),)
    hundreds, tens, ones = points // 100, points // 10 % 10, points % 10
    chests = _rows("chest", hundreds, 100, 3)
    if hundreds > _MOST_CHESTS:
        chests = (Tier("chest", 1, 100 * hundreds, True),)
    # A few sacks are fat ones, so that more points never look like less.
    sacks = _rows(
        "sack",
        tens,
        10,
        3 if hundreds else 2,
        1 if hundreds else min(1.4, 8.5 / (tens + tens % 2) + 0.1),
    )
    return chests + sacks + _rows("coin", ones, 1, 10)


def top_of(points: int, foot: Point) -> Point:
    return foot[0], foot[1] - sum(tier.height for tier in tiers(points))


def draw_tower(canvas: Canvas, points: int, foot: Point, sway: float) -> None:
    """`sway` is in degrees. Each tier leans a little more than the one below."""
    # Three abreast would hide an ear.
    at = complex(*foot) + 12 * (points >= 100)
    for number, tier in enumerate(tiers(points)):
        lean = sway * (0.5 + 0.5 * number)
        canvas.stamp(canvas.compose(_TIER_FRAME, _draw_tier, tier), (at.real, at.imag), angle=lean)
        at += cmath.rect(tier.height, math.radians(lean - 90))


def _rows(kind: str, count: int, worth: int, per_row: int, size: float = 1) -> tuple[Tier, ...]:
    return tuple(
        Tier(kind, min(per_row, count - done), worth, kind == "coin" or not done, size)
        for done in range(0, count, per_row)
    )


def _draw_tier(canvas: Canvas, tier: Tier) -> None:
    floor = -_PLATTER * tier.on_platter
    if tier.on_platter:
        canvas.draw_symbol("platter", (0, -6), 0.98 if tier.kind == "coin" else 1.15)
    for number in range(tier.many):
        if tier.kind == "coin":
            pile, up = divmod(number, 5)
            at = (-26 + 52 * pile + (0, 1.5, -1, 1, -1.5)[up], floor + 1 - up * _COIN_PITCH)
            canvas.draw_symbol("flat-coin", at, _COIN_SIZE)
        else:
            wide = tier.size + 0.8 * (tier.worth > 100)
            x = (number - (tier.many - 1) / 2) * 47 * tier.size
            canvas.draw_symbol(tier.kind, (x, floor + 1), 1.8, zoom=wide / 1.8)
            canvas.text(
                str(tier.worth),
                around((x, floor - 12 * wide), 42 * wide, 22),
                max(theme.SMALL, int(theme.SMALL * wide)),
            )
