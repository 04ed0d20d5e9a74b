"""This module reads the records that the trophies and the fair show."""

from dataclasses import replace

from pig_game.engine.seats import COLOURS, Seat
from pig_game.fair.rosettes import Progress
from pig_game.household.players import Players
from pig_game.household.titles import title_today
from pig_game.storage import rosettes, trophies
from pig_game.storage.database import Database
from pig_game.storage.trophies import Record, Rivalry
from pig_game.text.names import name_today


class Records:
    """The records are the results of finished games.

    A `player` is an id. A `variant` is a key, and None stands for them all.
    """

    def __init__(self, database: Database, players: Players) -> None:
        self._database = database
        self._players = players

    def variants_played(self) -> dict[str, str]:
        """Return the title of each variant that has been played, by its key."""
        stored = trophies.variants_played(self._database)
        titles = {variant: title_today(variant, title) for variant, title in stored.items()}
        return dict(sorted(titles.items(), key=lambda entry: entry[1].casefold()))

    def standings(self, variant: str | None = None) -> list[Record]:
        """Return each player's record."""
        return [
            replace(record, name=self._name_today(record.player, record.name))
            for record in trophies.records(self._database, variant)
        ]

    def rivalries(self, player: str, variant: str | None = None) -> list[Rivalry]:
        """Return how the player has done against each of their opponents."""
        return [
            replace(rivalry, rival=self._name_today(rivalry.rival_id, rivalry.rival))
            for rivalry in trophies.rivalries(self._database, player, variant)
        ]

    def has_played(self, player: str) -> bool:
        return trophies.has_played(self._database, player)

    def seat_of(self, record: Record) -> Seat:
        """Return the record's player as they look today."""
        person = self._players.get(record.player)
        return person or Seat(record.name, record.colour, record.bot, id=record.player)

    def progress(self, player: str) -> Progress:
        """Return how far the player has come at the fair."""
        return Progress(rosettes.load(self._database, player))

    def _name_today(self, player: str, stored_name: str) -> str:
        """Return a player's name in the language in use."""
        person = self._players.get(player)
        if person and person.given_name:
            return person.name
        return name_today(Seat(stored_name, COLOURS[0], id=player))
