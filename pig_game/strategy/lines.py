"""The orders in which a table by their score and mine is worked out.

Both go from the highest scores down, since a turn that scores leads only to higher ones.
"""

from functools import lru_cache
from typing import NamedTuple


class Line(NamedTuple):
    """Pairs of scores that are worked out together. Theirs runs from `low` to `high`."""

    number: int  # each point that I score leads to the next line
    end: int  # the first line on which I have won with all of them
    low: int
    high: int
    cells: slice  # of the flattened table


@lru_cache(maxsize=1)
def diagonals(size: int) -> list[Line]:
    """On each, the two scores add up to the same."""
    found = []
    for both in reversed(range(2 * size - 1)):
        low, high = max(0, both - size + 1), min(both, size - 1)
        cells = slice(both + low * (size - 1), both + high * (size - 1) + 1, max(1, size - 1))
        found.append(Line(both, size + high, low, high, cells))
    return found


def columns(size: int) -> list[Line]:
    """On each, my score is the same."""
    return [
        Line(mine, size, 0, size - 1, slice(mine, None, size)) for mine in reversed(range(size))
    ]
