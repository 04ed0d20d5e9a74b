"""This module opens all that one family keeps."""

from pig_game.engine.seats import Setup, seated
from pig_game.household.news import News
from pig_game.household.players import Players
from pig_game.household.records import Records
from pig_game.household.saved_games import SavedGames
from pig_game.household.settings import Settings
from pig_game.household.variants import Variants
from pig_game.storage.database import Database

_RETRY_SAVING_SECONDS = 3.0


class Household:
    """A household is one family's settings, players, variants, records, games and news."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._seconds_until_retry = _RETRY_SAVING_SECONDS
        self.folder = database.path.parent
        self.settings = Settings(database)
        self.players = Players(database)
        self.variants = Variants(database)
        self.records = Records(database, self.players)
        self.saved_games = SavedGames(database)
        self.news = News(database)

    def update(self, dt: float) -> None:
        """Try again, every few seconds, any saving that has failed."""
        self._seconds_until_retry -= dt
        if self._seconds_until_retry <= 0:
            self._seconds_until_retry = _RETRY_SAVING_SECONDS
            self._database.catch_up()

    def translate_names(self) -> None:
        """Put the names that the game gave into the language in use. This stores nothing."""
        self.players.translate_names()
        self.variants.translate_title()

    def next_game(self) -> Setup:
        """Return the set-up of a game with the chosen variant and players."""
        variant = self.variants.chosen
        return Setup(
            variant.title,
            variant.rules,
            seats=seated(self.players.seats, variant.rules),
            first=self.players.starter,
            real_dice=self.settings.real_dice.value,
            variant=variant.key,
            together=self.settings.together.value,
            one_roll=self.settings.one_roll.value,
        )
