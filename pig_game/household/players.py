"""The people whom the game remembers, which of them sit at the table, and who starts."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import count

from pig_game.engine.names import name_key
from pig_game.engine.rules import PLAYERS
from pig_game.engine.seats import COLOURS, HATS, Seat
from pig_game.storage import people
from pig_game.storage.database import Database
from pig_game.storage.preferences import SEATS, STARTER, remember
from pig_game.text.names import NEW_PIGS, named


class Players:
    """Every seat has a name of its own. `starter` is None for a roll-off.

    While they are being chosen there can be too few seats for a game, and those are not stored.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._from_flag = False
        self._people = people.load(database)
        self.seats = named(SEATS.load(database))
        # The seats were stored last, and in an old store they may be all there is of someone.
        self._only_seated = {name_key(s.name): s for s in self.seats if not s.bot}
        self._people |= self._only_seated
        starter = STARTER.load(database)
        self.starter = starter if starter in range(len(self.seats)) else None

    @property
    def everyone(self) -> list[Seat]:
        """The people, by name. One who is seated is as they are at the table."""
        known = self._people | {name_key(s.name): s for s in self.seats if not s.bot}
        return [known[key] for key in sorted(known)]

    def find(self, name: str) -> Seat | None:
        seated = (
            seat for seat in self.seats if name_key(seat.name) == name_key(name) and not seat.bot
        )
        return next(seated, None) or self._people.get(name_key(name))

    def not_among(self, seats: Sequence[Seat]) -> list[Seat]:
        taken = {name_key(seat.name) for seat in seats}
        return [person for person in self.everyone if name_key(person.name) not in taken]

    def meet_newcomers(self) -> None:
        """Anyone who has since played under a new name."""
        self._people = people.load(self._database) | self._people

    def new_pig(self, beside: Sequence[Seat]) -> Seat:
        """In the least worn colour and hat, and called after the colour if nobody is."""
        others = [*self.everyone, *list(beside) * len(COLOURS)]
        colour = min(COLOURS, key=[seat.colour for seat in others].count)
        hat = min(HATS, key=[seat.hat for seat in others].count)
        taken = {name_key(seat.name) for seat in others}
        names = (f"{n} {k}" if k > 1 else n for k in count(1) for n in (colour.title(), *NEW_PIGS))
        return Seat(next(name for name in names if name_key(name) not in taken), colour, hat=hat)

    def computer_pig(self, bot: str, beside: Sequence[Seat]) -> Seat:
        colour = min(COLOURS, key=[seat.colour for seat in beside].count)
        # Records go by name, so it takes nobody's.
        return named([*beside, *self.not_among(beside), Seat("", colour, bot)])[-1]

    def seat_for_this_run(self, seats: Sequence[Seat]) -> None:
        """Neither these seats nor any change to them is stored."""
        self.seats, self.starter, self._from_flag = named(seats), None, True

    def seat_by_name(self, seats: Sequence[Seat]) -> None:
        """For this run. A known name brings its look, and never its helps."""
        seats = named(seats)
        known = [None if seat.bot else self._people.get(name_key(seat.name)) for seat in seats]
        worn = {person.colour for person in known if person}
        spare = (c for c in COLOURS[::-1] if c not in worn | {seat.colour for seat in seats})
        self.seat_for_this_run(
            [
                replace(seat, colour=person.colour, hat=person.hat, golden_dice=person.golden_dice)
                if person
                else Seat(
                    seat.name,
                    next(spare, seat.colour) if seat.colour in worn else seat.colour,
                    seat.bot,
                )
                for seat, person in zip(seats, known, strict=True)
            ]
        )

    def sit(self, seat: Seat) -> None:
        if len(self.seats) < PLAYERS[-1]:
            self._remember(seat.name, seat)
            self._set([*self.seats, seat])

    def find_company(self) -> Seat | None:
        """Seat computer pigs until there are enough for a game. Returns the last, if any."""
        company = None
        while len(self.seats) < PLAYERS[0]:
            self.sit(company := self.computer_pig("timid", self.seats))
        return company

    def stand_down(self, number: int) -> None:
        self._set([seat for place, seat in enumerate(self.seats) if place != number])

    def move(self, number: int, place: int) -> None:
        seats = list(self.seats)
        seats.insert(place, seats.pop(number))
        self._set(seats)

    def choose_starter(self, starter: int | None) -> None:
        self.starter = starter
        self._set(self.seats)

    def change(self, name: str, changed: Seat) -> None:
        """Seated or not. With a new name, their records stay under the old one."""
        if name_key(name) != name_key(changed.name) and not changed.bot:
            self._remember(name, None)
        self._remember(changed.name, changed)
        self.seats = tuple(changed if name_key(s.name) == name_key(name) else s for s in self.seats)
        self._set(self.seats)

    def change_for_good(self, name: str, changed: Callable[[Seat], Seat]) -> None:
        """Even under a flag. Someone who is not known stays so."""
        if self._from_flag:
            Players(self._database).change_for_good(name, changed)
        self.meet_newcomers()
        if person := self.find(name):
            self.change(name, changed(person))

    def rename(self, old: str, new: str) -> None:
        """For good, even under a flag. If the name is in use, the two become that one."""
        if self._from_flag:
            Players(self._database).rename(old, new)
        if person := self._people.get(name_key(new)) or self._people.get(name_key(old)):
            self._remember(old, None)
            self._remember(new, replace(person, name=new))
        is_seated = any(name_key(s.name) == name_key(new) != name_key(old) for s in self.seats)
        if is_seated:
            self._unseat(old)
        else:
            self.seats = tuple(
                replace(s, name=new) if name_key(s.name) == name_key(old) else s for s in self.seats
            )
            self._set(self.seats)

    def forget(self, name: str) -> None:
        """For good, even under a flag."""
        if self._from_flag:
            Players(self._database).forget(name)
        self._remember(name, None)
        self._unseat(name)

    def _unseat(self, name: str) -> None:
        """Company is found at once, or the seats that are stored would bring them back."""
        self._set([seat for seat in self.seats if name_key(seat.name) != name_key(name)])
        self.find_company()

    def _remember(self, name: str, person: Seat | None) -> None:
        if person and person.bot:
            return
        self._only_seated.pop(name_key(name), None)
        self._people.pop(name_key(name), None)
        if person:
            self._people[name_key(name)] = person
        if not self._from_flag:
            people.remember(self._database, name, person)

    def _set(self, seats: Sequence[Seat]) -> None:
        starter = None if self.starter is None else self.seats[self.starter]
        self.seats = tuple(seats)
        self.starter = self.seats.index(starter) if starter in self.seats else None
        if not self._from_flag:
            for person in list(self._only_seated.values()):
                self._remember(person.name, person)
            if len(seats) in PLAYERS:
                remember(self._database, SEATS.row(self.seats), STARTER.row(self.starter))
