"""The people whom the game remembers, which of them sit at the table, and who starts."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import count

from pig_game.engine.ids import computer_id, person_id, pet_id
from pig_game.engine.names import name_key, tidy_name
from pig_game.engine.rules import PLAYERS
from pig_game.engine.seats import COLOURS, HATS, Seat
from pig_game.storage import lineup, people
from pig_game.storage.database import Database
from pig_game.storage.lineup import Lineup
from pig_game.storage.troubles import Refusal, Refused
from pig_game.text.names import (
    colour_name,
    default_name,
    has_its_usual_name,
    named,
    names_for_new_pigs,
)


class Players:
    """Every seat has a name and an id of its own. `starter` is None for a roll-off.

    While they are being chosen there can be too few seats for a game, and those are not stored.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._are_guests = False
        self._people = people.load(database)  # as they are stored
        self._changed_guests: dict[str, Seat] = {}
        self.seats: tuple[Seat, ...] = ()
        self.starter: int | None = None
        stored = lineup.load(database, self._people)
        self._seat(stored or Lineup([self._first_player("red"), self._first_player("blue")]))
        # Someone may have been forgotten while guests were seated, which stores no seats.
        while len(self.seats) < PLAYERS[0]:
            self.seats += (self.computer_pig("timid", self.seats),)

    @property
    def everyone(self) -> list[Seat]:
        """The people, in the order of their names."""
        return sorted(self._by_id.values(), key=lambda person: name_key(person.name))

    def get(self, player: str) -> Seat | None:
        """Return the person with that id. One who is seated is as they are at the table."""
        return self._by_id.get(player)

    def find(self, name: str) -> Seat | None:
        """Return the person with that name, in any letter case."""
        return next((one for one in self.everyone if name_key(one.name) == name_key(name)), None)

    def not_among(self, seats: Sequence[Seat]) -> list[Seat]:
        taken = {seat.id for seat in seats}
        return [person for person in self.everyone if person.id not in taken]

    def meet_newcomers(self) -> None:
        """Learn of anyone who has since played under a new name, here or in another window."""
        self._people = people.load(self._database) | self._people

    def new_pig(self, beside: Sequence[Seat]) -> Seat:
        """Make a person in the least worn colour and hat, called after the colour if nobody is."""
        self.meet_newcomers()
        others = [*self.everyone, *list(beside) * len(COLOURS)]
        colour = min(COLOURS, key=[seat.colour for seat in others].count)
        hat = min(HATS, key=[seat.hat for seat in others].count)
        taken = {name_key(seat.name) for seat in others}
        names = (
            f"{n} {k}" if k > 1 else n
            for k in count(1)
            for n in (colour_name(colour), *names_for_new_pigs())
        )
        name = next(name for name in names if name_key(name) not in taken)
        return self._identified(Seat(name, colour, hat=hat), others)

    def computer_pig(self, bot: str, beside: Sequence[Seat]) -> Seat:
        colour = min(COLOURS, key=[seat.colour for seat in beside].count)
        return self._identified(named([*beside, Seat("", colour, bot)])[-1], beside)

    def seat_guests(self, seats: Sequence[Seat]) -> None:
        """Neither these seats nor any change to them is stored."""
        identified: list[Seat] = []
        for seat in named(seats):
            identified.append(self._identified(seat, identified))
        self.seats, self.starter, self._are_guests = tuple(identified), None, True

    def sit(self, seat: Seat) -> None:
        if len(self.seats) < PLAYERS[-1]:
            self._remember(seat)
            self._set([*self.seats, seat])

    def find_company(self) -> Seat | None:
        """Seat computer pigs until there are enough for a game. Return the last, if any."""
        company = None
        while len(self.seats) < PLAYERS[0]:
            self.sit(company := self.computer_pig("timid", self.seats))
        return company

    def stand_down(self, number: int) -> None:
        if self.seats[number].id not in self._people:
            self._remember(self.seats[number])
        self._set([seat for place, seat in enumerate(self.seats) if place != number])

    def move(self, number: int, place: int) -> None:
        seats = list(self.seats)
        seats.insert(place, seats.pop(number))
        self._set(seats)

    def choose_starter(self, starter: int | None) -> None:
        self.starter = starter
        self._set(self.seats)

    def change(self, number: int, changed: Seat) -> None:
        """Change a seat. A computer pig with a new name begins a record of its own."""
        before = self.seats[number]
        if changed.bot and changed.name != before.name:
            changed = self._identified(changed, [seat for seat in self.seats if seat != before])
        self._remember(changed)
        self._replace(before.id, changed)

    def change_for_good(self, player: str, change: Callable[[Seat], Seat]) -> None:
        """Change a person, even while guests are seated. Someone who is not known stays so."""
        self.meet_newcomers()
        if player in self._people:
            people.remember(self._database, change(self._people[player]))
        self._change_in_memory(player, change)

    def rename(self, player: Seat, name: str) -> None:
        """Rename a player in every game, even while guests are seated. This raises `Refused`.

        A person who takes another person's name becomes that person.
        """
        name = tidy_name(name)
        if not name:
            raise Refused(Refusal.NO_NAME)
        self.meet_newcomers()
        renamed = replace(player, name=name)
        if player.bot:
            renamed = self._identified(renamed, beside=())
        elif namesake := self.find(name):
            renamed = replace(namesake, name=name)
        people.rename(self._database, player, renamed)
        self._change_in_memory(renamed.id, lambda seat: replace(seat, name=name))
        if renamed.id != player.id:
            if all(seat.id != renamed.id for seat in self.seats):
                self._replace(player.id, renamed)
            self._drop(player.id)
        self._set(self.seats)

    def clear_records(self, player: str) -> None:
        """Take away their finished games and their prizes. This raises `Refused`."""
        people.clear_records(self._database, player)
        self._change_in_memory(player, lambda person: replace(person, golden_dice=False))

    def forget(self, player: str) -> None:
        """Delete a person and their records, whoever is seated. This raises `Refused`."""
        people.forget(self._database, player)
        self._drop(player)

    @property
    def _by_id(self) -> dict[str, Seat]:
        seated = {seat.id: seat for seat in self.seats if not seat.bot}
        return self._people | self._changed_guests | seated

    def _first_player(self, colour: str) -> Seat:
        """Return one of the two who sit there until the family chooses who plays."""
        name = default_name(Seat("", colour))
        # They may have been renamed since.
        known = self._people.get(person_id(name)) or self._stored_as(name)
        return known or Seat(name, colour, id=person_id(name))

    def _stored_as(self, name: str) -> Seat | None:
        stored = self._people.values()
        return next((person for person in stored if name_key(person.name) == name_key(name)), None)

    def _identified(self, seat: Seat, beside: Sequence[Seat]) -> Seat:
        """Give the seat the id that goes with its name."""
        in_use = {*self._people, *(other.id for other in beside)}
        if not seat.bot:
            known = self._stored_as(seat.name)
            return replace(seat, id=known.id if known else person_id(seat.name, in_use))
        if has_its_usual_name(seat):
            return replace(seat, id=computer_id(seat.bot, in_use))
        return replace(seat, id=pet_id(seat.bot, seat.name))

    def _remember(self, seat: Seat) -> None:
        if seat.bot:
            return
        if self._are_guests:
            self._changed_guests[seat.id] = seat
        else:
            self._people[seat.id] = seat
            people.remember(self._database, seat)

    def _change_in_memory(self, player: str, change: Callable[[Seat], Seat]) -> None:
        for known in (self._people, self._changed_guests):
            if player in known:
                known[player] = change(known[player])
        self.seats = tuple(change(seat) if seat.id == player else seat for seat in self.seats)

    def _replace(self, player: str, other: Seat) -> None:
        """Put `other` in the player's seat, if they have one."""
        self.seats = tuple(other if seat.id == player else seat for seat in self.seats)
        self._set(self.seats)

    def _drop(self, player: str) -> None:
        self._people.pop(player, None)
        self._changed_guests.pop(player, None)
        self._set([seat for seat in self.seats if seat.id != player])
        self.find_company()

    def _set(self, seats: Sequence[Seat]) -> None:
        """Change the seats, keeping the same starter, and store them."""
        starter = None if self.starter is None else self.seats[self.starter].id
        self._seat(Lineup(seats, starter))
        if not self._are_guests and len(seats) in PLAYERS:
            lineup.save(self._database, Lineup(self.seats, starter))

    def _seat(self, chosen: Lineup) -> None:
        self.seats = named(chosen.seats)
        ids = [seat.id for seat in self.seats]
        self.starter = ids.index(chosen.starter) if chosen.starter in ids else None
