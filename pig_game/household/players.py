"""Who sits at the table, and who starts."""

from collections.abc import Sequence
from dataclasses import replace

from pig_game.engine.game import PLAYERS
from pig_game.engine.names import name_key, tidy_name, told_apart
from pig_game.engine.rules import Rules
from pig_game.engine.seats import COLOURS, Seat
from pig_game.storage.database import Database
from pig_game.storage.preferences import SEATS, STARTER, remember
from pig_game.text.names import default_name


class Players:
    """`seats` are as they were typed. `starter` is None for a roll-off."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._from_flag = False
        self.seats = SEATS.load(database)
        starter = STARTER.load(database)
        self.starter = starter if starter in range(len(self.seats)) else None

    def seat_for_this_run(self, seats: tuple[Seat, ...]) -> None:
        """Neither these seats nor any change to them is stored."""
        self.seats, self.starter, self._from_flag = seats, None, True

    def add(self) -> None:
        if len(self.seats) < PLAYERS[-1]:
            colour = next(c for c in COLOURS if all(seat.colour != c for seat in self.seats))
            self._set([*self.seats, Seat("", colour)], self.starter)

    def change(self, number: int, changed: Seat) -> None:
        """Taking another player's colour swaps the two."""
        given_up = self.seats[number].colour
        seats = [
            replace(s, colour=given_up) if s.colour == changed.colour else s for s in self.seats
        ]
        seats[number] = changed
        self._set(seats, self.starter)

    def remove(self, number: int) -> None:
        seats, starter = list(self.seats), self.starter
        if len(seats) > PLAYERS[0]:
            del seats[number]
            self._set(seats, None if starter in (None, number) else starter - (starter > number))

    def choose_starter(self, starter: int | None) -> None:
        self._set(self.seats, starter)

    def rename(self, old: str, new: str) -> None:
        self._set(_renamed(self.seats, old, new), self.starter)
        if self._from_flag:
            Players(self._database).rename(old, new)

    def _set(self, seats: Sequence[Seat], starter: int | None) -> None:
        self.seats, self.starter = tuple(seats), starter
        if not self._from_flag:
            remember(self._database, SEATS.row(self.seats), STARTER.row(starter))


def seated(seats: Sequence[Seat], rules: Rules) -> tuple[Seat, ...]:
    """The seats as they will play: each with a name of its own, and none already home."""
    return tuple(
        replace(seat, name=name, head_start=min(seat.head_start, rules.target - 1))
        for seat, name in zip(seats, _names(seats), strict=True)
    )


def _names(seats: Sequence[Seat]) -> list[str]:
    return told_apart(tidy_name(seat.name) or default_name(seat) for seat in seats)


def _renamed(seats: Sequence[Seat], old: str, new: str) -> tuple[Seat, ...]:
    return tuple(
        replace(seat, name=new) if name_key(name) == name_key(old) else seat
        for seat, name in zip(seats, _names(seats), strict=True)
    )
