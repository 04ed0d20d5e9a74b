"""The hall of fame."""

from dataclasses import replace

from pig_game.engine.seats import Seat
from pig_game.fair.rosettes import Progress
from pig_game.household.players import Players
from pig_game.storage import fame, people, rosettes
from pig_game.storage.database import Database
from pig_game.storage.fame import Record, Rivalry


class Records:
    """A `variant` is a key, and None stands for them all."""

    def __init__(self, database: Database, players: Players) -> None:
        self._database, self._players = database, players

    def variants_played(self) -> dict[str, str]:
        return fame.variants_played(self._database)

    def standings(self, variant: str | None = None) -> list[Record]:
        return fame.records(self._database, variant)

    def rivalries(self, name: str, variant: str | None = None) -> list[Rivalry]:
        return fame.rivalries(self._database, name, variant)

    def knows(self, name: str) -> bool:
        return fame.is_known(self._database, name)

    def seat_of(self, record: Record) -> Seat:
        """As they look today."""
        person = None if record.bot else self._players.find(record.name)
        return person or Seat(record.name, record.colour, record.bot)

    def progress(self, name: str) -> Progress:
        """At the fair."""
        return Progress(rosettes.load(self._database, name))

    def rename(self, old: str, new: str) -> None:
        """In every game, and at the table too. Raises `Refused`."""
        people.rename(self._database, old, new)
        self._players.rename(old, new)

    def clear(self, name: str) -> None:
        """Their finished games and their rosettes. They themselves stay. Raises `Refused`."""
        people.clear_records(self._database, name)
        self._players.change_for_good(name, lambda person: replace(person, golden_dice=False))

    def forget(self, name: str) -> None:
        """Their records, and themselves. Raises `Refused`."""
        people.clear_records(self._database, name, in_every_game=True)
        self._players.forget(name)
