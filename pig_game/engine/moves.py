"""This module defines the moves. A `Reseat` move can be made by anyone at any time."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Roll:
    """The player to move rolls these faces."""

    faces: tuple[int, ...]


@dataclass(frozen=True)
class Hold:
    """The player to move banks the turn's points."""


@dataclass(frozen=True)
class RollTogether:
    """Everyone who is in rolls at once.

    `rolls` has the faces of each of them, in seat order, or else one roll that counts for all.
    """

    rolls: tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class HoldFor:
    """One of those who are playing together banks the points of their turn."""

    seat: int


@dataclass(frozen=True)
class Leave:
    """The player in this seat leaves the table."""

    seat: int


@dataclass(frozen=True)
class Join:
    """Someone takes a seat that was left, or a new one after the last."""

    seat: int


@dataclass(frozen=True)
class HandOver:
    """A computer pig takes over a seat. With no `bot`, the seat's owner takes it back."""

    seat: int
    bot: str | None


Reseat = Leave | Join | HandOver
Move = Roll | Hold | Reseat
TogetherMove = RollTogether | HoldFor | Reseat
AnyMove = Move | TogetherMove
