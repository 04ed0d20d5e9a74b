"""The games that were left unfinished."""

from pig_game.storage import games
from pig_game.storage.database import Database
from pig_game.storage.games import SavedGame


class SavedGames:
    """Always read afresh: another window may have moved in a game, or finished it."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def any(self) -> bool:
        return bool(games.unfinished(self._database, most=1))

    def ids(self) -> list[int]:
        """The one last played comes first."""
        return games.unfinished(self._database)

    def latest(self) -> SavedGame | None:
        return games.latest(self._database)

    def load(self, game: int) -> SavedGame | None:
        return games.load(self._database, game)

    def delete(self, game: int) -> None:
        games.delete(self._database, game)
