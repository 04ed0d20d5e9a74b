"""All that one family keeps, opened together."""

from pig_game.engine.seats import Setup, seated
from pig_game.household.news import News
from pig_game.household.players import Players
from pig_game.household.records import Records
from pig_game.household.saved_games import SavedGames
from pig_game.household.settings import Settings
from pig_game.household.variants import Variants
from pig_game.storage.database import Database

_CATCH_UP_EVERY = 3.0


class Household:
    def __init__(self, database: Database) -> None:
        self._database, self._until_catching_up = database, _CATCH_UP_EVERY
        self.folder = database.path.parent
        self.settings = Settings(database)
        self.players = Players(database)
        self.variants = Variants(database)
        self.records = Records(database, self.players)
        self.saved_games = SavedGames(database)
        self.news = News(database)

    def update(self, dt: float) -> None:
        """Saving that has failed is tried again every few seconds."""
        self._until_catching_up -= dt
        if self._until_catching_up <= 0:
            self._until_catching_up = _CATCH_UP_EVERY
            self._database.catch_up()

    def next_game(self) -> Setup:
        chosen, players = self.variants.chosen, self.players
        seats = seated(players.seats, chosen.rules)
        real_dice = self.settings.real_dice.value
        return Setup(
            chosen.title, chosen.rules, seats, players.starter, real_dice, variant=chosen.key
        )
