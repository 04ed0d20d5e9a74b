"""This module draws the points at stake, as a tower of coins, sacks and chests to be counted."""

import cmath
import math
from functools import lru_cache
from typing import NamedTuple

from pig_game.ui import theme
from pig_game.ui.render.box import Box, Point, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.sprite import Sprite

_MOST_COINS = 40  # any more would reach the race track
_MOST_CHESTS = 9
_COINS_PER_PILE = 5
_COIN_OFFSETS = (0, 1.5, -1, 1, -1.5)  # keep a pile from looking too neat
_COIN_THICKNESS = 9.3
_PLATTER_THICKNESS = 12
_CONTAINER_HEIGHTS = {"sack": 33, "chest": 30}
_LARGEST_CONTAINER_SIZE = 1.8
_TIER_BOUNDS = Box(-80, -76, 160, 88)


class _Tier(NamedTuple):
    """A tier is one storey of the tower, on which everything is of one kind."""

    kind: str  # "coin", "sack" or "chest"
    quantity: int
    points_each: int
    on_platter: bool
    size: float = 1

    @property
    def platter_thickness(self) -> float:
        return _PLATTER_THICKNESS if self.on_platter else 0

    @property
    def height(self) -> float:
        if self.kind == "coin":
            return _COIN_THICKNESS * min(_COINS_PER_PILE, self.quantity) + self.platter_thickness
        return _CONTAINER_HEIGHTS[self.kind] * self.size + self.platter_thickness


def draw_tower(canvas: Canvas, points: int, foot: Point, sway: float, zoom: float = 1) -> None:
    """Draw a tower that leans by `sway` degrees, and by a little more at each tier.

    On a smaller one the sacks have no numbers, which would be too small to read.
    """
    x, y = foot
    if points >= 100:
        # Three chests abreast would hide the pig's ear.
        x += 12 * zoom
    for index, tier in enumerate(_tiers(points)):
        lean = sway * (0.5 + 0.5 * index)
        canvas.stamp(_sprite_of(canvas, tier, zoom), (x, y), angle=lean)
        rise = cmath.rect(tier.height * zoom, math.radians(lean - 90))
        x, y = x + rise.real, y + rise.imag


def top_of(points: int, foot: Point, zoom: float = 1) -> Point:
    """Return the top of a tower that stands upright."""
    return foot[0], foot[1] - zoom * sum(tier.height for tier in _tiers(points))


@lru_cache(maxsize=64)
def _tiers(points: int) -> tuple[_Tier, ...]:
    """Return the tiers from the bottom up. In a tall tower, tens and hundreds are packed away."""
    if points == 0:
        return (_Tier("coin", quantity=0, points_each=1, on_platter=True),)
    if points <= _MOST_COINS:
        return _coin_tiers(points)
    hundreds, tens, ones = points // 100, points // 10 % 10, points % 10
    if hundreds > _MOST_CHESTS:
        chests = [_Tier("chest", quantity=1, points_each=100 * hundreds, on_platter=True)]
    else:
        chests = _container_tiers("chest", hundreds, points_each=100, per_tier=3)
    if hundreds:
        sacks = _container_tiers("sack", tens, points_each=10, per_tier=3)
    else:
        # A few sacks are fat ones, so that more points never look like less.
        size = min(1.4, 4.25 / math.ceil(tens / 2) + 0.1)
        sacks = _container_tiers("sack", tens, points_each=10, per_tier=2, size=size)
    return (*chests, *sacks, *_coin_tiers(ones))


def _coin_tiers(coins: int) -> tuple[_Tier, ...]:
    """Return a platter for every ten coins, which stand on it in two piles."""
    quantities = _split(coins, per_tier=2 * _COINS_PER_PILE)
    return tuple(_Tier("coin", quantity, points_each=1, on_platter=True) for quantity in quantities)


def _container_tiers(
    kind: str, count: int, *, points_each: int, per_tier: int, size: float = 1
) -> list[_Tier]:
    """Return a stack of sacks or chests on a single platter."""
    return [
        _Tier(kind, quantity, points_each, on_platter=index == 0, size=size)
        for index, quantity in enumerate(_split(count, per_tier))
    ]


def _split(count: int, per_tier: int) -> list[int]:
    """Return how many things go on each tier, filling the lowest first."""
    return [min(per_tier, count - placed) for placed in range(0, count, per_tier)]


def _sprite_of(canvas: Canvas, tier: _Tier, zoom: float) -> Sprite:
    """Return a tier at this zoom. Shrinking it once is smoother than doing so in every frame."""
    if zoom == 1:
        return canvas.compose(_TIER_BOUNDS, _draw_tier, tier, True)
    bounds = Box(*(length * zoom for length in _TIER_BOUNDS))
    return canvas.compose(bounds, _draw_small_tier, tier, zoom)


def _draw_small_tier(canvas: Canvas, tier: _Tier, zoom: float) -> None:
    canvas.stamp(canvas.compose(_TIER_BOUNDS, _draw_tier, tier, False), (0, 0), zoom)


def _draw_tier(canvas: Canvas, tier: _Tier, is_numbered: bool) -> None:
    """Draw a tier with the middle of its base at 0,0."""
    if tier.on_platter:
        canvas.draw_symbol("platter", (0, -6), size=0.98 if tier.kind == "coin" else 1.15)
    if tier.kind == "coin":
        _draw_coins(canvas, tier.quantity, floor_y=-tier.platter_thickness)
    else:
        _draw_containers(canvas, tier, floor_y=-tier.platter_thickness, is_numbered=is_numbered)


def _draw_coins(canvas: Canvas, coins: int, floor_y: float) -> None:
    for index in range(coins):
        pile, level = divmod(index, _COINS_PER_PILE)
        x = -26 + 52 * pile + _COIN_OFFSETS[level]
        canvas.draw_symbol("flat-coin", (x, floor_y + 1 - level * _COIN_THICKNESS))


def _draw_containers(canvas: Canvas, tier: _Tier, floor_y: float, is_numbered: bool) -> None:
    """Draw a row of sacks or chests, each marked with its points."""
    size = _LARGEST_CONTAINER_SIZE if tier.points_each > 100 else tier.size
    zoom = size / _LARGEST_CONTAINER_SIZE
    for index in range(tier.quantity):
        x = (index - (tier.quantity - 1) / 2) * 47 * tier.size
        canvas.draw_symbol(tier.kind, (x, floor_y + 1), size=_LARGEST_CONTAINER_SIZE, zoom=zoom)
        if not is_numbered:
            continue
        label = around((x, floor_y - 12 * size), 42 * size, 22)
        canvas.text(str(tier.points_each), label, max(theme.SMALL, int(theme.SMALL * size)))
