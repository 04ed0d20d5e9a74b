"""Tally marks in fives. A count too large for its box is tied into bundles."""

import math
from functools import lru_cache
from typing import NamedTuple

from pig_game.ui import theme
from pig_game.ui.render.box import Box, Point, around
from pig_game.ui.render.canvas import Canvas

GATE = 5

_SLOT = (47, 33)
_ZOOMS = (1.0, 0.87, 0.75, 0.66)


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
        for zoom in (_ZOOMS[:2] if bundles and not merged else _ZOOMS)
    )
    return next((way for way in ways if way.fits(count)), Layout(box, _ZOOMS[-1], (100, 10), True))


def draw_tallies(canvas: Canvas, layout: Layout, count: int, colour: str) -> None:
    if not layout.fits(count):
        layout = lay_out(layout.box, count)
    for number, worth in enumerate(layout.groups(count)):
        at, mark = layout.slot(number), f"tally-{worth}" if worth <= GATE else "tally-bundle"
        canvas.draw_symbol(mark, at, colour=colour, zoom=layout.zoom)
        if worth > GATE:
            canvas.text(str(worth), around(at, _SLOT[0] * layout.zoom - 4, 20), theme.SMALL)
