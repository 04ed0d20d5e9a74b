"""This module keeps who sits at the table for the next game, and who starts."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from pig_game.engine.names import name_key, tidy_name
from pig_game.engine.rules import PLAYERS
from pig_game.engine.seats import Seat, with_distinct_names
from pig_game.household.new_pigs import new_computer_pig, new_person
from pig_game.household.roster import Roster, with_name
from pig_game.storage import lineup, people
from pig_game.storage.database import Database
from pig_game.storage.lineup import Lineup
from pig_game.storage.troubles import Refusal, Refused
from pig_game.text.names import named, with_names_translated

_FEWEST_SEATS = PLAYERS[0]
_MOST_SEATS = PLAYERS[-1]
_DEFAULT_COLOURS = ("red", "blue")
_COMPANY_BOT = "timid"


class Players:
    """This has the seats of the next game, and keeps them in step with the people in the roster.

    Every seat has a name and an id of its own. `starter` is None for a roll-off. While players are
    being chosen there can be too few seats for a game, and those are not stored.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._roster = Roster(database)
        self._are_guests = False
        self.seats: tuple[Seat, ...] = ()
        self.starter: int | None = None
        self._use(lineup.load(database, self._roster.stored) or self._default_lineup())
        # Someone may have been forgotten while guests were seated, which stores no seats.
        while len(self.seats) < _FEWEST_SEATS:
            self.seats += (self.computer_pig(_COMPANY_BOT, self.seats),)

    @property
    def everyone(self) -> list[Seat]:
        """This lists all the people, in the order of their names."""
        return sorted(self._people_by_id.values(), key=lambda person: name_key(person.name))

    def get(self, player: str) -> Seat | None:
        """Return the person with that id. One who is seated is as they are at the table."""
        return self._people_by_id.get(player)

    def find(self, name: str) -> Seat | None:
        """Return the person with that name, in any letter case."""
        return with_name(name, self.everyone)

    def not_among(self, seats: Sequence[Seat]) -> list[Seat]:
        """Return the people who have none of these seats."""
        taken = {seat.id for seat in seats}
        return [person for person in self.everyone if person.id not in taken]

    def meet_newcomers(self) -> None:
        """Learn of anyone who has since played under a new name, here or in another window."""
        self._roster.load_newcomers()

    def translate_names(self) -> None:
        """Put the names that the game gave into the language in use. This stores nothing."""
        self._roster.translate_names()
        self.seats = self._translated(self.seats)

    def new_pig(self, beside: Sequence[Seat]) -> Seat:
        """Make a new person to sit beside these seats, without seating them."""
        self.meet_newcomers()
        known = self.everyone
        return self._roster.with_id(new_person(known, beside), [*known, *beside])

    def computer_pig(self, bot: str, beside: Sequence[Seat]) -> Seat:
        """Make a computer pig to sit beside these seats, without seating it."""
        return self._roster.with_id(new_computer_pig(bot, beside), beside)

    def seat_guests(self, seats: Sequence[Seat]) -> None:
        """Use these seats for this run. Neither they nor any change to them is stored."""
        guests: list[Seat] = []
        for seat in named(seats):
            guests.append(self._roster.with_id(seat, guests))
        self.seats = tuple(guests)
        self.starter = None
        self._are_guests = True

    def sit(self, seat: Seat) -> None:
        """Add a seat at the end of the table, if there is room."""
        if len(self.seats) < _MOST_SEATS:
            self._remember(seat)
            self._set_seats([*self.seats, seat])

    def find_company(self) -> Seat | None:
        """Seat computer pigs until there are enough for a game. Return the last, if any."""
        company = None
        while len(self.seats) < _FEWEST_SEATS:
            company = self.computer_pig(_COMPANY_BOT, self.seats)
            self.sit(company)
        return company

    def unseat(self, number: int) -> None:
        """Take a seat away from the table, but remember its person."""
        seats = list(self.seats)
        seat = seats.pop(number)
        if seat.id not in self._roster.stored:
            self._remember(seat)
        self._set_seats(seats)

    def move(self, number: int, place: int) -> None:
        """Move a seat to another place in the order of play."""
        seats = list(self.seats)
        seats.insert(place, seats.pop(number))
        self._set_seats(seats)

    def choose_starter(self, starter: int | None) -> None:
        """Choose the seat that starts, or None for a roll-off."""
        self.starter = starter
        self._set_seats(self.seats)

    def change(self, number: int, changed: Seat) -> None:
        """Change a seat. A computer pig with a new name begins a record of its own."""
        before = self.seats[number]
        # A new name that the game did not give has been typed.
        if changed.name != before.name and changed.given_name == before.given_name:
            changed = changed.renamed(changed.name)
        if changed.bot and changed.name != before.name:
            others = [seat for seat in self.seats if seat != before]
            changed = self._roster.with_id(changed, others)
        self._remember(changed)
        self._replace_seat(before.id, changed)

    def change_for_good(self, player: str, change: Callable[[Seat], Seat]) -> None:
        """Change a person, even while guests are seated. Someone who is not known stays so."""
        self.meet_newcomers()
        if stored := self._roster.stored.get(player):
            people.remember(self._database, change(stored))
        self._change_in_memory(player, change)

    def rename(self, player: Seat, name: str) -> None:
        """Rename a player in every game, even while guests are seated. This raises `Refused`.

        A person who takes another person's name becomes that person.
        """
        name = tidy_name(name)
        if not name:
            raise Refused(Refusal.NO_NAME)
        self.meet_newcomers()
        renamed = self._renamed(player, name)
        people.rename(self._database, player, renamed)
        self._change_in_memory(renamed.id, lambda seat: seat.renamed(name))
        if renamed.id != player.id:
            if all(seat.id != renamed.id for seat in self.seats):
                self._replace_seat(player.id, renamed)
            self._drop(player.id)
        self._set_seats(self.seats)

    def clear_records(self, player: str) -> None:
        """Take away a player's finished games and their prizes. This raises `Refused`."""
        people.clear_records(self._database, player)
        self._change_in_memory(player, lambda person: replace(person, golden_dice=False))

    def forget(self, player: str) -> None:
        """Delete a person and their records, whoever is seated. This raises `Refused`."""
        people.forget(self._database, player)
        self._drop(player)

    @property
    def _people_by_id(self) -> dict[str, Seat]:
        seated = {seat.id: seat for seat in self.seats if not seat.bot}
        return self._roster.by_id | seated

    def _translated(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        """Translate the seats' names. A person's also keeps clear of those who have no seat."""
        people = self._roster.by_id | {seat.id: seat for seat in seats if not seat.bot}
        today = dict(zip(people, with_names_translated(list(people.values())), strict=True))
        translated = with_names_translated(seats)
        return with_distinct_names([seat if seat.bot else today[seat.id] for seat in translated])

    def _default_lineup(self) -> Lineup:
        return Lineup([self._roster.default_player(colour) for colour in _DEFAULT_COLOURS])

    def _renamed(self, player: Seat, name: str) -> Seat:
        """Return who the player becomes under this name."""
        if player.bot:
            return self._roster.with_id(replace(player, name=name), beside=())
        namesake = self.find(name)
        return (namesake or player).renamed(name)

    def _remember(self, seat: Seat) -> None:
        """Put the seat's person in the roster. Computer pigs are not kept there."""
        if seat.bot:
            return
        if self._are_guests:
            self._roster.remember_as_guest(seat)
        else:
            self._roster.remember(seat)

    def _change_in_memory(self, player: str, change: Callable[[Seat], Seat]) -> None:
        """Change a player in the roster and at the table, without writing to the database."""
        self._roster.change_in_memory(player, change)
        self.seats = tuple(change(seat) if seat.id == player else seat for seat in self.seats)

    def _replace_seat(self, player: str, other: Seat) -> None:
        """Put `other` in the player's seat, if they have one."""
        # This comes first, so that `other` starts if the player would have.
        self.seats = tuple(other if seat.id == player else seat for seat in self.seats)
        self._set_seats(self.seats)

    def _drop(self, player: str) -> None:
        """Take a player out of the roster and away from the table, and fill any gap."""
        self._roster.drop_from_memory(player)
        self._set_seats([seat for seat in self.seats if seat.id != player])
        self.find_company()

    def _set_seats(self, seats: Sequence[Seat]) -> None:
        """Change the seats, keeping the same player as starter, and store them."""
        starter = None if self.starter is None else self.seats[self.starter].id
        self._use(Lineup(seats, starter))
        if not self._are_guests and len(seats) in PLAYERS:
            lineup.save(self._database, Lineup(self.seats, starter))

    def _use(self, chosen: Lineup) -> None:
        """Take the seats and the starter from a line-up, without storing it."""
        self.seats = self._translated(named(chosen.seats))
        ids = [seat.id for seat in self.seats]
        self.starter = ids.index(chosen.starter) if chosen.starter in ids else None
