"""This module knows who sits where in a game: stand-ins, the crown, newcomers and a rematch."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from pig_game.engine.ids import computer_id
from pig_game.engine.names import numbered_repeats
from pig_game.engine.seats import Seat, Setup, seated, with_spares
from pig_game.engine.state import Scoreboard, seats_in_play, stand_in
from pig_game.storage import trophies
from pig_game.storage.database import Database
from pig_game.text.names import named


class Seating:
    """A seating adds to the seats of one game what the records say about their players.

    `first_timers` are the seats of the people who have never finished a game.
    """

    def __init__(self, database: Database | None, seats: Sequence[Seat]) -> None:
        self._database = database
        self._seats = list(seats)
        self.first_timers = {
            number for number, seat in enumerate(seats) if self._is_first_timer(seat)
        }
        self._leader = _sole_leader(self.wins_today())
        # Every frame asks about two states: the one on screen, and the latest.
        self._with_stand_ins_and_crown = lru_cache(maxsize=2)(_with_stand_ins_and_crown)

    def wins_today(self) -> list[int]:
        """Return how many games each seat has won today."""
        if not self._database:
            return [0] * len(self._seats)
        return trophies.wins_today(self._database, [seat.id for seat in self._seats])

    def as_played(self, setup: Setup, state: Scoreboard) -> Setup:
        """Return the set-up with the state's stand-ins, and with a crown on today's leader."""
        crowned = None if state.winners else self._leader
        return self._with_stand_ins_and_crown(setup, state.stand_ins, crowned)

    def add(self, newcomer: Seat) -> Seat:
        """Seat someone who joins late, and return their seat, whose name nobody else has."""
        names = numbered_repeats(seat.name for seat in (*self._seats, newcomer))
        seat = replace(with_spares(newcomer, self._seats), name=names[-1], late=True)
        if self._is_first_timer(newcomer):
            self.first_timers.add(len(self._seats))
        self._seats.append(seat)
        return seat

    def _is_first_timer(self, seat: Seat) -> bool:
        if not self._database or seat.bot:
            return False
        return not trophies.has_finished_a_game(self._database, seat.id)


def rematch_of(setup: Setup, state: Scoreboard) -> Setup:
    """Return the set-up of another game for those who are still there.

    A computer pig that is standing in for someone plays as itself.
    """
    seats: list[Seat] = []
    for number in seats_in_play(state):
        seat = replace(setup.seats[number], late=False)
        if bot := stand_in(state, number):
            ids_in_use = [other.id for other in (*setup.seats, *seats)]
            seat = Seat("", seat.colour, bot, id=computer_id(bot, ids_in_use))
        seats.append(seat)
    return replace(setup, seats=seated(named(seats), setup.rules))


def _sole_leader(wins: list[int]) -> int | None:
    """Return the seat with the most wins, or None if they are shared."""
    most = max(wins)
    return wins.index(most) if wins.count(most) == 1 else None


def _with_stand_ins_and_crown(
    setup: Setup, stand_ins: tuple[tuple[int, str], ...], crowned: int | None
) -> Setup:
    bots = dict(stand_ins)
    seats = tuple(
        replace(seat, bot=bots.get(number, seat.bot), crowned=number == crowned)
        for number, seat in enumerate(setup.seats)
    )
    return replace(setup, seats=seats)
