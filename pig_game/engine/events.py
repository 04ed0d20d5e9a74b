"""This module defines the events that a move can cause, in the order that players see them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Rolled:
    """The dice have landed.

    `turn_total` includes them. It is 0 on a splat, and unchanged if a life saver is spent.
    """

    player: int
    faces: tuple[int, ...]
    turn_total: int


@dataclass(frozen=True)
class Scored:
    """A roll has added `points` to the turn total, which has become `turn_total`.

    A card that takes points away gives a `Scored` too, whose `points` are negative or 0.
    """

    player: int
    points: int
    turn_total: int
    multiplier: int = 1  # what the sum of the dice was multiplied by
    bonus: bool = False  # the points took the place of the sum
    must_roll: bool = False
    extra: int = 0  # the part of the points that a card added to the sum, or stole
    robbed: int | None = None  # the seat that was stolen from, even if its bank was empty

    @property
    def before(self) -> int:
        """This is the turn total before the roll."""
        return self.turn_total - self.points

    @property
    def special(self) -> bool:
        """This is true if a card made the points anything but the sum of the dice."""
        return self.bonus or self.multiplier > 1 or self.extra > 0 or self.takes_away

    @property
    def takes_away(self) -> bool:
        return self.points <= 0


@dataclass(frozen=True)
class Swapped:
    """The player and `rival` have swapped banks, which leaves these `scores`."""

    player: int
    rival: int
    scores: tuple[int, ...]


@dataclass(frozen=True)
class Dared:
    """The player has to do something silly."""

    player: int


@dataclass(frozen=True)
class SecondChance:
    """The first roll of a turn would have been a splat, and does not count."""

    player: int


@dataclass(frozen=True)
class Busted:
    """A roll has lost the turn's points."""

    player: int
    lost: int
    misses_a_turn: bool = False

    @property
    def stake(self) -> int:
        """This is the turn total that was lost."""
        return self.lost


@dataclass(frozen=True)
class Wiped:
    """A roll has lost the bank as well as the turn's points. `lost` is the two together."""

    player: int
    lost: int
    banked: int

    @property
    def stake(self) -> int:
        """This is the turn total that was lost, without the bank."""
        return self.lost - self.banked


@dataclass(frozen=True)
class Saved:
    """A life saver has been spent, on a roll that would have lost `spared`."""

    player: int
    spared: int


@dataclass(frozen=True)
class Banked:
    """The turn's points have gone into the player's bank."""

    player: int
    points: int


@dataclass(frozen=True)
class Won:
    """The game is over, and `player` has won it. A shared win has one for each winner."""

    player: int
    scores: tuple[int, ...]


@dataclass(frozen=True)
class TurnBegan:
    """The dice have passed to `player`."""

    player: int
    scores: tuple[int, ...]


@dataclass(frozen=True)
class RoundBegan:
    """Everyone begins a turn at once, in a game that is played all together."""

    round: int
    scores: tuple[int, ...]


@dataclass(frozen=True)
class Skipped:
    """The dice have passed over `player`, who had a turn to miss."""

    player: int


@dataclass(frozen=True)
class Left:
    """A player has left the table."""

    player: int


@dataclass(frozen=True)
class Joined:
    """A newcomer has sat down, or someone who had left has come back."""

    player: int
    scores: tuple[int, ...]


@dataclass(frozen=True)
class HandedOver:
    """A computer pig has taken over a seat. If `bot` is None, its owner has taken it back."""

    player: int
    bot: str | None


Reseated = Left | Joined | HandedOver
# An outcome is what a move came to.
Outcome = Scored | Swapped | Dared | SecondChance | Busted | Wiped | Saved | Banked | Won
Event = Rolled | Outcome | TurnBegan | Skipped | Reseated
AnyEvent = Event | RoundBegan
