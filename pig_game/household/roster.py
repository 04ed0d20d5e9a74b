"""This module remembers the people who have played, and gives each seat its id."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from pig_game.engine.ids import computer_id, person_id, pet_id
from pig_game.engine.names import name_key
from pig_game.engine.seats import Seat
from pig_game.storage import people
from pig_game.storage.database import Database
from pig_game.text.names import default_name, has_its_usual_name


class Roster:
    """A roster has every person by their id, whether or not they are at the table.

    `stored` has them as they are in the database. A guest's changes last only for this run.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self.stored = people.load(database)
        self._guests: dict[str, Seat] = {}

    @property
    def by_id(self) -> dict[str, Seat]:
        """This has everyone as they are in this run."""
        return self.stored | self._guests

    def load_newcomers(self) -> None:
        """Learn of anyone who has since played under a new name, here or in another window."""
        self.stored = people.load(self._database) | self.stored

    def remember(self, person: Seat) -> None:
        """Store a person, who may be new or changed."""
        self.stored[person.id] = person
        people.remember(self._database, person)

    def remember_as_guest(self, person: Seat) -> None:
        """Keep a person for this run only."""
        self._guests[person.id] = person

    def change_in_memory(self, player: str, change: Callable[[Seat], Seat]) -> None:
        """Change the person with that id, without writing to the database."""
        for known in (self.stored, self._guests):
            if player in known:
                known[player] = change(known[player])

    def drop_from_memory(self, player: str) -> None:
        """Forget the person with that id, without writing to the database."""
        self.stored.pop(player, None)
        self._guests.pop(player, None)

    def default_player(self, colour: str) -> Seat:
        """Return the person who sits in this colour until the family chooses who plays."""
        name = default_name(Seat("", colour))
        # The id stays the same after a rename, and in any language.
        player = person_id(colour)
        known = self.stored.get(player) or with_name(name, self.stored.values())
        return known or Seat(name, colour, id=player)

    def with_id(self, seat: Seat, beside: Sequence[Seat]) -> Seat:
        """Return the seat with the id that goes with its name. A new id is one that nobody has."""
        in_use = {*self.stored, *(other.id for other in beside)}
        if not seat.bot:
            known = with_name(seat.name, self.stored.values())
            return replace(seat, id=known.id if known else person_id(seat.name, in_use))
        if has_its_usual_name(seat):
            return replace(seat, id=computer_id(seat.bot, in_use))
        return replace(seat, id=pet_id(seat.bot, seat.name))


def with_name(name: str, seats: Iterable[Seat]) -> Seat | None:
    """Return the first of the seats that has the name, in any letter case."""
    wanted = name_key(name)
    return next((seat for seat in seats if name_key(seat.name) == wanted), None)
