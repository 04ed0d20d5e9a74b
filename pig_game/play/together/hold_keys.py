"""This module keeps the key, or the pad, with which each person holds."""

from collections.abc import Hashable
from typing import NamedTuple

from pig_game.engine.seats import Seat


class HoldKey(NamedTuple):
    """A hold key is one key of the keyboard, or a whole pad. `name` is what its cap shows."""

    id: Hashable
    name: str


class HoldKeys:
    """These are the keys that people have claimed, which last through a rematch.

    They are kept by colour, since no two players share one and a rematch may renumber the seats.
    `uses_the_mouse` is true once the table has chosen to skip the claiming.
    """

    def __init__(self) -> None:
        self.uses_the_mouse = False
        self._by_colour: dict[str, HoldKey] = {}

    @property
    def are_chosen(self) -> bool:
        """This is true once someone has claimed a key, or the table has chosen the mouse."""
        return self.uses_the_mouse or bool(self._by_colour)

    def of(self, seat: Seat) -> HoldKey | None:
        """Return the key that a seat's owner has claimed, if any."""
        return self._by_colour.get(seat.colour)

    def owner(self, key_id: Hashable, seats: tuple[Seat, ...]) -> int | None:
        """Return the seat that has claimed a key, if any has."""
        for number, seat in enumerate(seats):
            key = self.of(seat)
            if key and key.id == key_id:
                return number
        return None

    def claim(self, seat: Seat, key: HoldKey) -> None:
        self._by_colour[seat.colour] = key

    def release(self, key_id: Hashable) -> None:
        """Take a key from its owner, who will be asked for another."""
        self._by_colour = {
            colour: key for colour, key in self._by_colour.items() if key.id != key_id
        }

    def release_all(self) -> None:
        """Have everyone asked for a key again."""
        self.uses_the_mouse = False
        self._by_colour = {}

    def kept_for(self, seats: tuple[Seat, ...]) -> "HoldKeys":
        """Return the keys for a rematch, without any that a newcomer could inherit."""
        kept = HoldKeys()
        kept.uses_the_mouse = self.uses_the_mouse
        for seat in seats:
            if not seat.bot and (key := self.of(seat)):
                kept.claim(seat, key)
        return kept
