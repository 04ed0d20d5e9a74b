"""This module reads the games that were left unfinished."""

from dataclasses import replace

from pig_game.household.titles import title_today
from pig_game.storage import games
from pig_game.storage.database import Database
from pig_game.storage.games import SavedGame
from pig_game.text.names import with_names_translated


class SavedGames:
    """Saved games are always read afresh, since another window may have played on in one."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def any(self) -> bool:
        """Return whether there is an unfinished game."""
        return bool(games.unfinished(self._database, most=1))

    def ids(self) -> list[int]:
        """Return the ids of the unfinished games, with the one last played first."""
        return games.unfinished(self._database)

    def latest(self) -> SavedGame | None:
        """Return the unfinished game that was played last, if there is one."""
        return _translated(games.latest(self._database))

    def load(self, game: int) -> SavedGame | None:
        return _translated(games.load(self._database, game))

    def delete(self, game: int) -> None:
        games.delete(self._database, game)


def _translated(saved: SavedGame | None) -> SavedGame | None:
    """Return the game in the language in use, whichever one it was played in."""
    if saved is None:
        return None
    title = title_today(saved.setup.variant, saved.setup.title)
    seats = with_names_translated(saved.setup.seats)
    return replace(saved, setup=replace(saved.setup, title=title, seats=seats))
