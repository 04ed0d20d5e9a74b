"""This module defines the rectangles and points in which scenes are laid out."""

from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    """A box is a rectangle in stage units. Unlike a pygame Rect, it keeps fractions."""

    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    @property
    def transposed(self) -> "Box":
        """This is the same box with its x and y axes swapped."""
        return Box(self.y, self.x, self.h, self.w)

    def at(self, across: float, down: float) -> Point:
        """Return the point at these fractions of the width and the height."""
        return self.x + across * self.w, self.y + down * self.h

    def contains(self, point: Point) -> bool:
        """Return whether the point is inside the box."""
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        """Return the box with each side moved inwards, or outwards by a negative amount."""
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def cut_top(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        """Return a strip along the top, and the rest of the box."""
        strip = Box(self.x, self.y, self.w, height)
        rest = Box(self.x, self.y + height + gap, self.w, self.h - height - gap)
        return strip, rest

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        """Return a strip along the bottom, and the rest of the box."""
        rest, strip = self.cut_top(self.h - height - gap, gap)
        return strip, rest

    def cut_left(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        """Return a strip down the left, and the rest of the box."""
        strip = Box(self.x, self.y, width, self.h)
        rest = Box(self.x + width + gap, self.y, self.w - width - gap, self.h)
        return strip, rest

    def cut_right(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        """Return a strip down the right, and the rest of the box."""
        rest, strip = self.cut_left(self.w - width - gap, gap)
        return strip, rest

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        """Split the box into equal columns."""
        width = (self.w - gap * (count - 1)) / count
        return [Box(self.x + n * (width + gap), self.y, width, self.h) for n in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        """Split the box into equal rows."""
        height = (self.h - gap * (count - 1)) / count
        return [Box(self.x, self.y + n * (height + gap), self.w, height) for n in range(count)]

    def grid(self, columns: int, rows: int, gap: float = 0) -> list["Box"]:
        """Split the box into equal cells, listed row by row."""
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]


def around(centre: Point, width: float, height: float) -> Box:
    """Return a box of this size with its centre at a point."""
    return Box(centre[0] - width / 2, centre[1] - height / 2, width, height)


# Every scene is laid out on this, and it is scaled to fit the window.
STAGE = Box(0, 0, 1280, 720)
