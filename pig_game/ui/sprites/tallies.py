"""Tally marks in fives. A count too large for its box is tied into bundles."""

import math
from functools import lru_cache
from typing import NamedTuple

from pig_game.ui import theme
from pig_game.ui.render import art
from pig_game.ui.render.art import Sprite
from pig_game.ui.render.box import Box, Point, around
from pig_game.ui.render.canvas import Canvas, remembered

GATE = 5

_SLOT = (47, 33)
_ZOOMS = (1.25, 1.0, 0.83, 0.7)
_STROKES = ((-14, -11, -15, 12), (-5, -12, -5, 11), (4, -11, 3, 12), (13, -12, 13, 11))
_CROSS = (-19, 7, 18, -7)


class Layout(NamedTuple):
    box: Box
    zoom: float
    bundles: tuple[int, ...]
    merged: bool  # one bundle for all the hundreds, and one for all the tens

    @property
    def columns(self) -> int:
        return int(self.box.w / (_SLOT[0] * self.zoom))

    def slot(self, number: int) -> Point:
        row, column = divmod(number, self.columns)
        width, height = (side * self.zoom for side in _SLOT)
        return self.box.x + (column + 0.5) * width, self.box.y + (row + 0.5) * height

    def groups(self, count: int) -> list[int]:
        """The worth of each group of marks. They add up to `count`."""
        groups = []
        for bundle in self.bundles:
            many, count = divmod(count, bundle)
            groups += [many * bundle] * bool(many) if self.merged else [bundle] * many
        return groups + [GATE] * (count // GATE) + [count % GATE] * bool(count % GATE)

    def fits(self, count: int) -> bool:
        rows = math.ceil(len(self.groups(count)) / self.columns)
        return rows * _SLOT[1] * self.zoom <= self.box.h + 1


@lru_cache(maxsize=32)
def lay_out(box: Box, count: int) -> Layout:
    """The plainest way to show `count`."""
    ways = (
        Layout(box, zoom, bundles, merged)
        for bundles, merged in (((), False), ((100,), False), ((100, 10), False), ((100, 10), True))
        for zoom in _ZOOMS
    )
    return next((way for way in ways if way.fits(count)), Layout(box, _ZOOMS[-1], (100, 10), True))


@remembered
def draw_tallies(
    canvas: Canvas, layout: Layout, count: int, colour: str, drop: float = 0, alpha: float = 1
) -> Point:
    """Returns where the last mark is."""
    if not layout.fits(count):
        layout = lay_out(layout.box, count)
    x, y = layout.slot(0)
    for number, worth in enumerate(layout.groups(count)):
        x, y = layout.slot(number)
        at = (x, y + drop)
        canvas.stamp(canvas.sprite(_paint_group, min(worth, 10), colour, layout.zoom), at, alpha)
        if worth > GATE:
            label = around(at, _SLOT[0] * layout.zoom - 4, 18)
            canvas.text(str(worth), label, theme.SMALLEST, alpha=alpha)
    return x, y


def _paint_group(scale: float, worth: int, colour: str, zoom: float) -> Sprite:
    strokes = (*_STROKES, _CROSS)[:worth]
    band = ""
    if worth > GATE:
        strokes = tuple((x, -14, x, 14) for x in range(-15, 16, 6))
        band = f'<rect x="-21.5" y="-10" width="43" height="20" rx="5" fill="{theme.CREAM}"/>'
    path = "".join("M{} {}L{} {}".format(*stroke) for stroke in strokes)
    shapes = (
        f'<g stroke="{colour}" stroke-width="2"><path d="{path}" stroke-width="3.4"/>{band}</g>'
    )
    return art.render(shapes, around((0, 0), *_SLOT), scale * zoom)
