"""The things that a move can cause, in the order that players see them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Rolled:
    """The dice have landed. `turn_total` includes them. It is 0 on a bust or a wipe, and as it
    was if a life saver is spent."""

    player: int
    faces: tuple[int, ...]
    turn_total: int


@dataclass(frozen=True)
class Scored:
    """`points` joined the turn total, which is now `turn_total`."""

    player: int
    points: int
    turn_total: int
    multiplier: int = 1
    bonus: bool = False
    must_roll: bool = False

    @property
    def before(self) -> int:
        return self.turn_total - self.points

    @property
    def special(self) -> bool:
        return self.bonus or self.multiplier > 1


@dataclass(frozen=True)
class Busted:
    player: int
    lost: int

    @property
    def stake(self) -> int:
        return self.lost


@dataclass(frozen=True)
class Wiped:
    """`lost` is the turn total plus `banked`."""

    player: int
    lost: int
    banked: int

    @property
    def stake(self) -> int:
        return self.lost - self.banked


@dataclass(frozen=True)
class Saved:
    """A life saver has been spent, on a roll that would have lost `spared`."""

    player: int
    spared: int


@dataclass(frozen=True)
class Banked:
    player: int
    points: int


@dataclass(frozen=True)
class Won:
    player: int
    scores: tuple[int, ...]


@dataclass(frozen=True)
class TurnBegan:
    player: int
    scores: tuple[int, ...]


@dataclass(frozen=True)
class Left:
    player: int


@dataclass(frozen=True)
class Joined:
    """A newcomer, or someone who had left and has come back."""

    player: int
    scores: tuple[int, ...]


@dataclass(frozen=True)
class HandedOver:
    """To a computer pig, or with None back to the seat's owner."""

    player: int
    bot: str | None


Reseated = Left | Joined | HandedOver
Outcome = Scored | Busted | Wiped | Saved | Banked | Won  # what a move came to
Event = Rolled | Outcome | TurnBegan | Reseated
