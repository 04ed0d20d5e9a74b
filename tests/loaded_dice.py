"""Dice that a test hands to the game."""

from pig_game.engine.dice import seeded_dice


class LoadedDice:
    """They roll as the game's own do, except that a test can choose the next throw."""

    def __init__(self):
        self.next_throw = None

    def with_seed(self, seed):
        fair = seeded_dice(seed)

        def throw(move, count, sides):
            faces, self.next_throw = self.next_throw, None
            return faces or fair(move, count, sides)

        self.next_throw = None
        return throw
