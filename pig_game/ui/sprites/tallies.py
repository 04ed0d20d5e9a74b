"""This module draws tally marks in fives. A count too large for its box is tied in bundles."""

import math
from functools import lru_cache
from typing import NamedTuple

from pig_game.ui import theme
from pig_game.ui.render.box import Box, Point, around
from pig_game.ui.render.canvas import Canvas

_MARKS_PER_GROUP = 5
_SLOT_WIDTH = 47
_SLOT_HEIGHT = 33
_ZOOMS = (1.0, 0.87, 0.75, 0.66)


class Layout(NamedTuple):
    """A layout is a grid of slots in a box, and the sizes of bundle that may fill them."""

    box: Box
    zoom: float
    bundles: tuple[int, ...]
    merged: bool  # If so, one bundle holds all the hundreds, and one holds all the tens.

    @property
    def columns(self) -> int:
        return int(self.box.w / (_SLOT_WIDTH * self.zoom))

    def slot(self, number: int) -> Point:
        """Return the centre of a slot."""
        row, column = divmod(number, self.columns)
        width = _SLOT_WIDTH * self.zoom
        height = _SLOT_HEIGHT * self.zoom
        return self.box.x + (column + 0.5) * width, self.box.y + (row + 0.5) * height

    def groups(self, count: int) -> list[int]:
        """Return the worth of each bundle or group of marks. They add up to `count`."""
        groups = []
        for bundle in self.bundles:
            many, count = divmod(count, bundle)
            if not self.merged:
                groups += [bundle] * many
            elif many:
                groups.append(bundle * many)
        fives, ones = divmod(count, _MARKS_PER_GROUP)
        groups += [_MARKS_PER_GROUP] * fives
        if ones:
            groups.append(ones)
        return groups

    def fits(self, count: int) -> bool:
        rows = math.ceil(len(self.groups(count)) / self.columns)
        return rows * _SLOT_HEIGHT * self.zoom <= self.box.h + 1


@lru_cache(maxsize=32)
def lay_out(box: Box, count: int) -> Layout:
    """Return the plainest layout in which `count` fits, or else the most compact."""
    layouts = [Layout(box, zoom, bundles=(), merged=False) for zoom in _ZOOMS]
    layouts += [Layout(box, zoom, bundles=(100,), merged=False) for zoom in _ZOOMS[:2]]
    layouts += [Layout(box, zoom, bundles=(100, 10), merged=False) for zoom in _ZOOMS[:2]]
    layouts += [Layout(box, zoom, bundles=(100, 10), merged=True) for zoom in _ZOOMS]
    for layout in layouts:
        if layout.fits(count):
            return layout
    return layouts[-1]


def draw_tallies(canvas: Canvas, layout: Layout, count: int, colour: str) -> None:
    """Draw a count as tally marks, in a more compact layout if it does not fit this one."""
    if not layout.fits(count):
        layout = lay_out(layout.box, count)
    for number, worth in enumerate(layout.groups(count)):
        at = layout.slot(number)
        if worth <= _MARKS_PER_GROUP:
            canvas.draw_symbol(f"tally-{worth}", at, colour=colour, zoom=layout.zoom)
        else:
            canvas.draw_symbol("tally-bundle", at, colour=colour, zoom=layout.zoom)
            canvas.text(str(worth), around(at, _SLOT_WIDTH * layout.zoom - 4, 20), theme.SMALL)
