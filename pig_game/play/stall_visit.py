"""The rosettes of one game at a stall."""

from collections.abc import Sequence

from pig_game.engine.step import Step
from pig_game.fair.rosettes import PLAYER, Progress, Rosette, earned
from pig_game.fair.stalls import BY_KEY, Stall
from pig_game.storage import games, rosettes
from pig_game.storage.database import Database
from pig_game.strategy.forecast import forecast
from pig_game.strategy.review import Review, review


class StallVisit:
    def __init__(self, database: Database, stall: Stall, player: str, origin: str) -> None:
        self._database, self.stall = database, stall
        self._player, self._origin = player, origin
        self.had_before = Progress(rosettes.load(database, player)).at(stall)
        self.won: list[Rosette] | None = None  # until the review has been worked out

    def finish(self, log: Sequence[Step]) -> None:
        """Store the rosettes that need no review."""
        self._award(earned(self.stall, log, None), judged=False)

    def judge(self, log: Sequence[Step], review: Review, advised: bool) -> None:
        """Store all the rosettes. Choices that the owl has helped with earn none."""
        self.won = earned(self.stall, log, None if advised else review)
        self._award(self.won, judged=True)

    def _award(self, won: list[Rosette], judged: bool) -> None:
        kinds = tuple(kind.value for kind in won)
        winnings = rosettes.Winnings(self._origin, self._player, self.stall.key, kinds, judged)
        rosettes.award(self._database, winnings)


def judge_interrupted_visits(database: Database) -> None:
    """Give the rosettes of any game that was killed between its last move and its review."""
    for saved in games.unjudged(database):
        setup = saved.setup
        if stall := BY_KEY.get(setup.stall or ""):
            log = setup.start(saved.moves).log
            visit = StallVisit(database, stall, setup.seats[PLAYER].id, saved.place.origin)
            visit.judge(log, review(forecast(setup.rules), log), setup.advised)
