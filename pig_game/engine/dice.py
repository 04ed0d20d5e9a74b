"""This module provides the game's own dice."""

import random
from collections.abc import Callable, Sequence

# This is given the number of the move, how many dice to throw and their sides. It returns faces.
Dice = Callable[[int, int, int], Sequence[int]]


def seeded_dice(seed: int) -> Dice:
    """Return dice whose faces depend only on the seed and the number of the move.

    Each move is seeded afresh, so that neither a refused move nor a saved game shifts later dice.
    """

    def throw(move: int, count: int, sides: int) -> list[int]:
        return random.Random(f"{seed}/{move}").choices(range(1, sides + 1), k=count)

    return throw
