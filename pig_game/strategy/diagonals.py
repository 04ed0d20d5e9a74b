"""The order in which a table by two scores is worked out."""

from functools import lru_cache
from typing import NamedTuple


class Diagonal(NamedTuple):
    """The scores that add up to `both`. Each runs from `low` to `high`."""

    both: int
    low: int
    high: int
    cells: slice  # of the flattened table


@lru_cache(maxsize=1)
def diagonals(size: int) -> list[Diagonal]:
    """From the highest down, since a turn that scores leads only to higher ones."""
    found = []
    for both in reversed(range(2 * size - 1)):
        low, high = max(0, both - size + 1), min(both, size - 1)
        cells = slice(both + low * (size - 1), both + high * (size - 1) + 1, max(1, size - 1))
        found.append(Diagonal(both, low, high, cells))
    return found
