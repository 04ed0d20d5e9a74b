"""This module defines the events that a move can cause, in the order that players see them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Rolled:
    """The dice have landed.

    `turn_total` includes them. It is 0 on a bust or a wipe, and unchanged if a life saver is spent.
    """

    player: int
    faces: tuple[int, ...]
    turn_total: int


@dataclass(frozen=True)
class Scored:
    """A roll has added `points` to the turn total, which has become `turn_total`."""

    player: int
    points: int
    turn_total: int
    multiplier: int = 1  # what the sum of the dice was multiplied by
    bonus: bool = False  # the points took the place of the sum
    must_roll: bool = False

    @property
    def before(self) -> int:
        """This is the turn total before the roll."""
        return self.turn_total - self.points

    @property
    def special(self) -> bool:
        """This is true if a card replaced or multiplied the sum of the dice."""
        return self.bonus or self.multiplier > 1


@dataclass(frozen=True)
class Busted:
    """A roll has lost the turn's points."""

    player: int
    lost: int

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
    """The game is over, and `player` has won it."""

    player: int
    scores: tuple[int, ...]


@dataclass(frozen=True)
class TurnBegan:
    """The dice have passed to `player`."""

    player: int
    scores: tuple[int, ...]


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
Outcome = Scored | Busted | Wiped | Saved | Banked | Won  # what a move came to
Event = Rolled | Outcome | TurnBegan | Reseated
