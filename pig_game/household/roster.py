"""This module remembers the people who have played, and gives each seat its id."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from pig_game.engine.ids import computer_id, person_id, pet_id
from pig_game.engine.names import name_key
from pig_game.engine.seats import Seat
from pig_game.storage import people
from pig_game.storage.database import Database
from pig_game.text.names import after_its_colour, has_its_usual_name, with_names_translated


class Roster:
    """A roster has every person by their id, whether or not they are at the table.

    `stored` has them as they are in the database. A guest's changes last only for this run.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self.stored = people.load(database)
        self._guests: dict[str, Seat] = {}
        self.translate_names()

    @property
    def by_id(self) -> dict[str, Seat]:
        """This has everyone as they are in this run."""
        return self.stored | self._guests

    def load_newcomers(self) -> None:
        """Learn of anyone who has since played under a new name, here or in another window."""
        self.stored = people.load(self._database) | self.stored
        self.translate_names()

    def translate_names(self) -> None:
        """Put the names that the game gave into the language in use, in memory only."""
        for known in (self.stored, self._guests):
            known.update(zip(list(known), with_names_translated(list(known.values())), strict=True))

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
        # The id stays the same after a rename, and in any language.
        pig = after_its_colour(Seat("", colour, id=person_id(colour)))
        return self.stored.get(pig.id) or with_name(pig.given_name, self.stored.values()) or pig

    def with_id(self, seat: Seat, beside: Sequence[Seat]) -> Seat:
        """Return the seat with the id that goes with its name. A new id is one that nobody has."""
        in_use = {*self.stored, *(other.id for other in beside)}
        if not seat.bot:
            name = seat.given_name or seat.name
            known = with_name(name, self.stored.values())
            return replace(seat, id=known.id if known else person_id(name, in_use))
        if has_its_usual_name(seat):
            return replace(seat, id=computer_id(seat.bot, in_use))
        return replace(seat, id=pet_id(seat.bot, seat.name))


def with_name(name: str, seats: Iterable[Seat]) -> Seat | None:
    """Return the first of the seats that has the name, in any letter case.

    A name that the game gave is known in English too, so that a flag works in every language.
    """
    wanted = name_key(name)
    for seat in seats:
        if name_key(seat.name) == wanted:
            return seat
        if seat.given_name and name_key(seat.given_name) == wanted:
            return seat
    return None


def namesake_of(pig: Seat, seats: Sequence[Seat]) -> Seat | None:
    """Return a seat that has the name which the game gave this pig, here or in English."""
    return with_name(pig.name, seats) or with_name(pig.given_name, seats)
