"""The rosettes of one game at a stall."""

from collections.abc import Sequence

from pig_game.engine.step import Step
from pig_game.fair.rosettes import Progress, Rosette, earned
from pig_game.fair.stalls import Stall
from pig_game.storage import rosettes
from pig_game.storage.database import Database
from pig_game.strategy.review import Review


class StallVisit:
    def __init__(self, database: Database, stall: Stall, name: str) -> None:
        self._database, self.stall, self._name = database, stall, name
        self.had_before = Progress(rosettes.load(database, name)).at(stall)
        self.won: list[Rosette] | None = None  # until the review has been worked out

    def finish(self, log: Sequence[Step]) -> None:
        """Those that need no review are stored at once."""
        self._award(log, None)

    def judge(self, log: Sequence[Step], review: Review, advised: bool) -> None:
        self.won = self._award(log, None if advised else review)

    def _award(self, log: Sequence[Step], review: Review | None) -> list[Rosette]:
        won = earned(self.stall, log, review)
        rosettes.award(self._database, self._name, self.stall.key, (kind.value for kind in won))
        return won
