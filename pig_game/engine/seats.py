"""Who is playing, under which rules, and who starts."""

import random
from collections.abc import Iterable
from dataclasses import dataclass, replace

from pig_game.engine.game import Game
from pig_game.engine.rules import Rules
from pig_game.engine.step import Move, Roll

COLOURS = ("red", "blue", "purple", "pink", "mint", "white", "black", "sky")
ROLL_OFF_SIDES = 6
BOTS = ("timid", "steady", "greedy", "expert")


@dataclass(frozen=True)
class Seat:
    name: str
    colour: str
    bot: str | None = None
    head_start: int = 0
    adds_up: bool = False


@dataclass(frozen=True)
class Setup:
    """All that is decided before the first roll. `first` is None until a roll-off settles it."""

    title: str
    rules: Rules
    seats: tuple[Seat, ...]
    first: int | None = None
    real_dice: bool = False

    def start(self, moves: Iterable[Move] = (), seed: int | None = None) -> Game:
        """A game with this set-up, played as far as `moves`."""
        head_starts = [seat.head_start for seat in self.seats]
        game = Game(self.rules, len(self.seats), self.first or 0, seed, head_starts=head_starts)
        for move in moves:
            if isinstance(move, Roll):
                game.roll(move.faces)
            else:
                game.hold()
        return game

    def rematch(self) -> "Setup":
        return replace(self, first=((self.first or 0) + 1) % len(self.seats))


def roll_off(players: int, dice: random.Random) -> list[dict[int, int]]:
    """Each round's faces by seat. Those tied for highest go on to the next round."""
    rounds = []
    rolling = list(range(players))
    while len(rolling) > 1:
        faces = {seat: dice.choice(range(1, ROLL_OFF_SIDES + 1)) for seat in rolling}
        rounds.append(faces)
        rolling = highest(faces)
    return rounds


def highest(faces: dict[int, int]) -> list[int]:
    return [seat for seat, face in faces.items() if face == max(faces.values())]
