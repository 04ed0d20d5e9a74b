"""This module gives the rosettes for a game at one of the fair's stalls."""

from collections.abc import Sequence

from pig_game.engine.seats import Setup
from pig_game.engine.step import Step
from pig_game.fair.rosettes import PLAYER, Progress, Rosette, earned
from pig_game.fair.stall import Stall
from pig_game.fair.stalls import BY_KEY
from pig_game.play.analysis import Analysis
from pig_game.storage import games, rosettes
from pig_game.storage.database import Database
from pig_game.strategy.forecast import forecast
from pig_game.strategy.review import Review, review


class StallVisit:
    """A visit is one player's game at a stall. `won` is None until the game has been judged."""

    def __init__(self, database: Database, stall: Stall, player: str, origin: str) -> None:
        self._database = database
        self._player = player
        self._origin = origin
        self.stall = stall
        self.had_before = Progress(rosettes.load(database, player)).at(stall)
        self.won: list[Rosette] | None = None

    def finish(self, log: Sequence[Step]) -> None:
        """Store the rosettes that need no review."""
        self._award(earned(self.stall, log, None), judged=False)

    def judge(self, log: Sequence[Step], review: Review, advised: bool) -> None:
        """Store all the rosettes. Choices that the owl has helped with earn none."""
        self.won = earned(self.stall, log, None if advised else review)
        self._award(self.won, judged=True)

    def judge_when_reviewed(
        self, log: tuple[Step, ...], analysis: Analysis, advised: bool
    ) -> list[Rosette] | None:
        """Judge the game once, and return its rosettes, or None while there is no review."""
        if self.won is None:
            finished_review = analysis.review(log)
            if finished_review:
                self.judge(log, finished_review, advised)
        return self.won

    def _award(self, won: list[Rosette], judged: bool) -> None:
        kinds = tuple(kind.value for kind in won)
        winnings = rosettes.Winnings(self._origin, self._player, self.stall.key, kinds, judged)
        rosettes.award(self._database, winnings)


def visit_for(database: Database, setup: Setup, origin: str) -> StallVisit | None:
    """Return the visit that a game belongs to, or None if it is not played at a stall."""
    if setup.stall is None or setup.stall not in BY_KEY:
        return None
    return StallVisit(database, BY_KEY[setup.stall], setup.seats[PLAYER].id, origin)


def judge_interrupted_visits(database: Database) -> None:
    """Give the rosettes of any game that was killed between its last move and its review."""
    for saved in games.unjudged(database):
        setup = saved.setup
        if visit := visit_for(database, setup, saved.place.origin):
            log = setup.start(saved.moves).log
            visit.judge(log, review(forecast(setup.rules), log), setup.advised)
