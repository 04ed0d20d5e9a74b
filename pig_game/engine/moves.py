"""All that can be done in a game. The last three can be done by anyone at any time."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Roll:
    faces: tuple[int, ...]


@dataclass(frozen=True)
class Hold:
    pass


@dataclass(frozen=True)
class Leave:
    seat: int


@dataclass(frozen=True)
class Join:
    """A seat that was left, or the one after the last."""

    seat: int


@dataclass(frozen=True)
class HandOver:
    """With no `bot`, the seat's owner takes it back."""

    seat: int
    bot: str | None


Reseat = Leave | Join | HandOver
Move = Roll | Hold | Reseat
